//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // A dead end is remembered by less than all its sums: by their set, or by their xor.
    "[1,18,11,2,2,3,14,5,19,10,7,17,5] 6",
    "[12,13,10,16,9,17,9,15,14,16,20,17] 4",
    // There are as many equal items as groups, and two of them must go together.
    "[5,5,5,5,4,4,4,4,2,2] 4",
    // Most ways to fill the first groups spoil the last, so starting afresh seldom gets through.
    "[10,2,19,3,3,11,9,5,14,9,12,9,8,3,6,18,2,17,8,1,6,7,9,9] 10",
];
