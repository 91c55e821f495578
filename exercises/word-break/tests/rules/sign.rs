//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::domain::sign::*;

pub const MISSPELLED: &str = "misspelled";
pub const NO_WORD: &str = "no-word";
pub const STRAY_SPACE: &str = "stray-space";
pub const UNFINISHED_TEXT: &str = "unfinished-text";
