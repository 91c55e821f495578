//! Solutions of Permutations II. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod next_in_order;

#[path = "../trace.rs"]
pub mod trace;
