//! Inputs on which a program that passed every other case went wrong.

pub const INPUTS: &[&str] = &[
    // A load that fills the knapsack exactly is not the best.
    "[(1,1),(2,2),(2,2),(4,3),(4,1),(5,3),(4,1),(6,4)] 19",
    // Two partial loads have the same weight, or the same value, and only one leads to the best.
    "[(25,25),(18,19),(9,6),(7,5)] 34",
    "[(1000000000,499999999),(1000000000,499999998),(999999999,3),(999999998,500000000),(499999999,500000000),(3,499999999),(2,500000000),(1,1)] \
     3500000001",
];
