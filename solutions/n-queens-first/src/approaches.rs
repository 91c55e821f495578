//! Solutions of First Board. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod most_constrained;

#[path = "../trace.rs"]
pub mod trace;
