//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::domain::sign::*;

pub const STRAY: &str = "stray";
pub const WRONG_LENGTH: &str = "wrong-length";
