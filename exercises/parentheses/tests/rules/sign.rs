//! The signs of wrong answers and the traits of inputs that these rules use.

pub const LONG: &str = "long";
pub const STRAY: &str = "stray";
pub const UNBALANCED: &str = "unbalanced";
pub const WRONG_LENGTH: &str = "wrong-length";
