//! Solutions of Exact Cover. The teaching solution is `lib.rs`, which can be pasted into the exercise.

#[path = "lib.rs"]
mod teaching;
pub use teaching::*;

pub mod dancing_links;
pub mod fastest;

#[path = "../trace.rs"]
pub mod trace;
