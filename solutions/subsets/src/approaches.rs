//! Solutions of Subsets. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod bitmask;
pub mod include_exclude;

#[path = "../trace.rs"]
pub mod trace;
