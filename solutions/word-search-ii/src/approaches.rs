//! Solutions of Word Search II. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod sorted_list;

#[path = "../trace.rs"]
pub mod trace;
