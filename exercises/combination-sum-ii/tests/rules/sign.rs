//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::domain::sign::*;

pub const OFF_TARGET: &str = "off-target";
