//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const INVENTED: &str = "invented";
pub const LONGER_WORD_LOST: &str = "longer-word-lost";
pub const NEEDS_A_CELL_TWICE: &str = "needs-a-cell-twice";
pub const SHORTER_WORD_LOST: &str = "shorter-word-lost";
pub const UNLISTED: &str = "unlisted";
