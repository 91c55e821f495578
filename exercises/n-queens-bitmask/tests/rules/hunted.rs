//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // Alike in a mirror, with the middle of the top row blocked.
    "5 (0,2) (1,2)",
    // Alike in a mirror in the top and bottom rows alone.
    "5 (4,4) (4,0) (1,0)",
];
