//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const BUT_FIRST: &str = "but-first";
pub const BUT_LAST: &str = "but-last";
pub const CASE: &str = "case";
pub const DIAGONAL: &str = "diagonal";
pub const ENDS_BOXED_IN: &str = "ends-boxed-in";
pub const FILLS_THE_GRID: &str = "fills-the-grid";
pub const FOUND_AT_ONCE: &str = "found-at-once";
pub const HAS_RIVAL: &str = "has-rival";
pub const INVENTED: &str = "invented";
pub const JUMP: &str = "jump";
pub const MISSED: &str = "missed";
pub const NEEDS_DOWN: &str = "needs-down";
pub const NEEDS_FAR_EDGE: &str = "needs-far-edge";
pub const NEEDS_LEFT: &str = "needs-left";
pub const NEEDS_NEAR_EDGE: &str = "needs-near-edge";
pub const NEEDS_RIGHT: &str = "needs-right";
pub const NEEDS_TURN: &str = "needs-turn";
pub const NEEDS_UP: &str = "needs-up";
pub const NOT_FIRST_START: &str = "not-first-start";
pub const NOT_LAST_CELL: &str = "not-last-cell";
pub const NOT_LAST_START: &str = "not-last-start";
pub const NOT_SQUARE: &str = "not-square";
pub const ONE_CELL: &str = "one-cell";
pub const ONE_LETTER: &str = "one-letter";
pub const ONE_LINE: &str = "one-line";
pub const RARE_LETTERS: &str = "rare-letters";
pub const REUSE: &str = "reuse";
pub const STARTS_AT_FAR_EDGE: &str = "starts-at-far-edge";
pub const STARTS_AT_NEAR_EDGE: &str = "starts-at-near-edge";
pub const WRAP: &str = "wrap";
pub const WRONG_LETTER: &str = "wrong-letter";
