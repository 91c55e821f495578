//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const EMPTY_CLAUSE: &str = "empty-clause";
pub const FALSE_CLAUSE: &str = "false-clause";
pub const WRONG_LENGTH: &str = "wrong-length";
