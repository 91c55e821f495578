//! The names of the signs that the domains set, together with those of [`crate::sign`].

pub use crate::sign::*;

// Set by `items`.

/// An entry has an item that is not in the input.
pub const FOREIGN: &str = "foreign";
/// An entry has an item more often than the input does.
pub const REUSED: &str = "reused";

// Set by `sums`.

/// A combination is empty.
pub const BLANK: &str = "blank";
/// Every missing combination uses some number twice.
pub const NEEDS_A_REPEAT: &str = "needs-a-repeat";
/// Every missing combination is a single number.
pub const NEEDS_ONE_NUMBER: &str = "needs-one-number";
/// A combination's sum exceeds the target.
pub const OVER: &str = "over";
/// A combination's sum is less than the target.
pub const UNDER: &str = "under";

// Set by `placement`.

/// A queen's column is out of range.
pub const OFF_THE_BOARD: &str = "off-the-board";
/// The placement has more than `n` queens.
pub const TOO_LONG: &str = "too-long";
/// The placement has fewer than `n` queens.
pub const TOO_SHORT: &str = "too-short";

// Set by `queens`.

/// Two queens attack each other.
pub const ATTACK: &str = "attack";
/// Two queens share a `\` diagonal.
pub const FALLING: &str = "falling";
/// Two queens share a `/` diagonal.
pub const RISING: &str = "rising";

// Set by `sudoku`.

/// Two equal digits share a row, a column or a box.
pub const CLASH: &str = "clash";
/// A given digit was replaced by another.
pub const GIVEN_CHANGED: &str = "given-changed";
/// A given digit was erased.
pub const GIVEN_ERASED: &str = "given-erased";
/// A cell holds a number over 9.
pub const NOT_A_DIGIT: &str = "not-a-digit";
/// A cell is still empty.
pub const UNFILLED: &str = "unfilled";

// Set by `queens` and `sudoku`, whose symptoms also print these names.

/// Two queens or equal digits share a row.
pub const ROW: &str = "row";
/// Two queens or equal digits share a column.
pub const COLUMN: &str = "column";
/// Two equal digits share a box.
pub const BOX: &str = "box";
