//! Solutions of Add Operators. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod evaluated_afterwards;

#[path = "../trace.rs"]
pub mod trace;
