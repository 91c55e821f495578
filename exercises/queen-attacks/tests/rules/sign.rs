//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::domain::sign::*;

pub const FALSE_ALARM: &str = "false-alarm";
pub const LONE_QUEEN: &str = "lone-queen";
