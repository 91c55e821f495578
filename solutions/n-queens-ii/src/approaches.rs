//! Solutions of N-Queens II. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

// Each is a step up from the one before. The blank lines keep rustfmt from sorting them.
pub mod bitmask;

pub mod mirror;

pub mod fastest;

pub mod parallel;

#[path = "../trace.rs"]
pub mod trace;
