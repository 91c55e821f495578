//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // Wide options, and two states that differ only in items far apart.
    "33: [18,23,29,21,32,8,27,11,10,30] [16,15,25,20,19,4,1,17,31,7,9,2] [28,3,13,22,5] \
     [0,26,6,24,12,14] [30,29,24,5,6,11,28,27,22,13,26,0,8,14,12,23,3,10] \
     [20,9,19,2,31,15,4,1,32,16,25,17,7] [21,0,18]",
];
