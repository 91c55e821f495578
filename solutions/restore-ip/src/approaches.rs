//! Solutions of Restore IP Addresses. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod three_loops;

#[path = "../trace.rs"]
pub mod trace;
