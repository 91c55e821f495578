//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // Long clauses that differ only in a sign or in their last literal, or repeat a variable.
    "3: [2] [3,-3,1,-2] [-3] [3,3,1,-2]",
    "2: [2] [1,-2,1,1,1,1,1,1,-1] [-1]",
    "2: [2,2,2,1] [2,-1,2,2,2] [1]",
    // A clause is watched anew after a conflict, and must still be seen to fail.
    "13: [-1,9] [8,13] [11,7] [-5,-8] [-12,-5] [5,-10] [-12,5] [1,-11] [-6,-4] [-11,-2] [1,-11] [5,1] \
     [-4,-13] [11,-10] [-11,5] [-5,-6] [-11,11] [12,4,-7] [-1,-9,6]",
];
