//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const EXTRA_ITEM: &str = "extra-item";
pub const GROUP_COUNT: &str = "group-count";
pub const LOST_ITEM: &str = "lost-item";
pub const NO_PARTITION: &str = "no-partition";
pub const UNEQUAL: &str = "unequal";
