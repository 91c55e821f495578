//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const HAS_NO_COVER: &str = "has-no-cover";
pub const ITEM_IN_NO_OPTION: &str = "item-in-no-option";
