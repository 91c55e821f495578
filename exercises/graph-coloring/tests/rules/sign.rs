//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const CLASH: &str = "clash";
pub const GAP: &str = "gap";
pub const WRONG_LENGTH: &str = "wrong-length";
