//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const BLOCKED: &str = "blocked";
pub const TOO_WIDE: &str = "too-wide";
