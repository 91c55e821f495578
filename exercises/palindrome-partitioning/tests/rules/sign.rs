//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const CHARS_LOST: &str = "chars-lost";
pub const EMPTY_PIECE: &str = "empty-piece";
pub const NEEDS_A_LONG_PIECE: &str = "needs-a-long-piece";
pub const NEEDS_THE_WHOLE: &str = "needs-the-whole";
pub const NO_PALINDROME: &str = "no-palindrome";
pub const NON_ASCII: &str = "non-ascii";
pub const OTHER_CHARS: &str = "other-chars";
pub const OUT_OF_ORDER: &str = "out-of-order";
pub const PUNCTUATION: &str = "punctuation";
pub const TOO_LONG: &str = "too-long";
pub const UNFINISHED_TEXT: &str = "unfinished-text";
