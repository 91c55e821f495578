//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const BROKEN: &str = "broken";
pub const OUTSIDE: &str = "outside";
pub const SHARED_PAIR: &str = "shared-pair";
pub const WRONG_LENGTH: &str = "wrong-length";
