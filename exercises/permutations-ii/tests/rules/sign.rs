//! The signs of wrong answers and the traits of inputs that these rules use.

pub const SHORT: &str = "short";
