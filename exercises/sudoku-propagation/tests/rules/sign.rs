//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::domain::sign::*;

pub const CHOICE: &str = "choice";
pub const JUST_ONE: &str = "just-one";
pub const NONE_EXPECTED: &str = "none-expected";
pub const OVER_LIMIT: &str = "over-limit";
