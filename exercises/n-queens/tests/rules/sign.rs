//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::domain::sign::*;

pub const EXTRA_QUEENS: &str = "extra-queens";
pub const EXTRA_ROWS: &str = "extra-rows";
pub const FEW_QUEENS: &str = "few-queens";
pub const MALFORMED: &str = "malformed";
pub const ROW_COUNT: &str = "row-count";
