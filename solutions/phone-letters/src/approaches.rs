//! Solutions of Phone Letters. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod level_by_level;

#[path = "../trace.rs"]
pub mod trace;
