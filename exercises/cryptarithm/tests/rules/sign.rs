//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const LEADING_ZERO: &str = "leading-zero";
pub const MANY_ADDENDS: &str = "many-addends";
pub const NO_DIGIT: &str = "no-digit";
pub const NOT_DECIMAL: &str = "not-decimal";
pub const OVERFLOWS_THE_TOTAL: &str = "overflows-the-total";
pub const SHARED: &str = "shared";
pub const SHORT_TOTAL: &str = "short-total";
pub const WRONG_LETTERS: &str = "wrong-letters";
pub const WRONG_SUM: &str = "wrong-sum";
