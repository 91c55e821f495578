//! Solutions of N-Queens. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod board_scan;
pub mod flags;

#[path = "../trace.rs"]
pub mod trace;
