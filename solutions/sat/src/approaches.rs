//! Solutions of SAT Solver. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod clause_learning;

#[path = "../trace.rs"]
pub mod trace;
