//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const LATE_KEYS: &str = "late-keys";
pub const WRONG_KEY: &str = "wrong-key";
pub const WRONG_LENGTH: &str = "wrong-length";
