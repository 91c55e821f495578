//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const HUGE: &str = "huge";
pub const NOTHING_TO_MAKE: &str = "nothing-to-make";
pub const SEVERAL: &str = "several";
