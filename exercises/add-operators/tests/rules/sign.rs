//! The signs of wrong answers and the traits of inputs that these rules use.

pub const FOREIGN: &str = "foreign";
pub const HAS_A_LONG_NUMBER: &str = "has-a-long-number";
pub const HAS_A_PRODUCT: &str = "has-a-product";
pub const HAS_A_ZERO: &str = "has-a-zero";
pub const LEADING_ZERO: &str = "leading-zero";
pub const MISSPELLED: &str = "misspelled";
pub const STRAY_OPERATOR: &str = "stray-operator";
pub const TOO_LONG: &str = "too-long";
pub const WRONG_VALUE: &str = "wrong-value";
