//! Solutions of Lamps. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

#[path = "../trace.rs"]
pub mod trace;
