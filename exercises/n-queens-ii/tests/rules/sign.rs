//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const EVEN: &str = "even";
pub const EVERY_ORDER: &str = "every-order";
pub const FACTOR_OF_TWO: &str = "factor-of-two";
pub const JUST_ONE: &str = "just-one";
pub const MULTIPLE: &str = "multiple";
pub const ODD: &str = "odd";
pub const OFF_BY_ONE: &str = "off-by-one";
pub const ONE: &str = "one";
pub const POSSIBLE: &str = "possible";
pub const ZERO: &str = "zero";
