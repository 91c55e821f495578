//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::domain::sign::*;

pub const CHOICE: &str = "choice";
pub const COMPLETED: &str = "completed";
pub const FULL: &str = "full";
pub const GUESS_LEFT: &str = "guess-left";
pub const LAST_ROW_OPEN: &str = "last-row-open";
pub const MANY_EMPTY: &str = "many-empty";
pub const MISCOPIED: &str = "miscopied";
pub const MISSED: &str = "missed";
pub const NEEDS_1: &str = "needs-1";
pub const NEEDS_9: &str = "needs-9";
pub const ONE_EMPTY: &str = "one-empty";
pub const SEVERAL_EMPTY: &str = "several-empty";
pub const UNSOLVABLE: &str = "unsolvable";
pub const UNTOUCHED: &str = "untouched";
