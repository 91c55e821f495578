//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // A common divisor does not settle it, and a memo's key needs every bit of a candidate.
    "[15,9,27,18] 105",
    "[1,129] 130",
];
