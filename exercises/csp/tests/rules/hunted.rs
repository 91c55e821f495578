//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // Two states have domains of the same sizes, and only one is a dead end.
    "0,1 0,2 2,1 1,0,2; 1 2: 0,2 2,1; 2 3: 1,2 2,0 2,1; 3 0: 0,1 1,0 2,0 2,1; 3 1: 0,2 1,2 2,0 \
     0,0",
    // An `f32` takes these values for one.
    "16777217 -33554432; 0 1: 16777217,-33554431",
];
