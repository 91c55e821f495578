//! The signs of wrong answers and the traits of inputs that these rules use.

pub const HAS_A_ZERO: &str = "has-a-zero";
pub const HAS_THREE_DIGITS: &str = "has-three-digits";
pub const LEADING_ZERO: &str = "leading-zero";
pub const LEFT_OVER: &str = "left-over";
pub const MISSPELLED: &str = "misspelled";
pub const NOT_FOUR: &str = "not-four";
pub const STRAY_DOT: &str = "stray-dot";
pub const TOO_LARGE: &str = "too-large";
pub const TOO_LONG: &str = "too-long";
