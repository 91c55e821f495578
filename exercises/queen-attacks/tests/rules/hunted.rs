//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // Lines that a key of 19 bits, or one taken modulo 1,000,003, does not tell apart.
    "is_safe (0,524289) (1,1)",
    "is_safe stairs 6 (999999,1)",
    // The squares of the two distances are equal in 32 bits.
    "attacks (253923,16383) (384995,540671)",
];
