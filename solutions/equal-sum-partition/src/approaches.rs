//! Solutions of Equal-Sum Partition. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod group_by_group;

#[path = "../trace.rs"]
pub mod trace;
