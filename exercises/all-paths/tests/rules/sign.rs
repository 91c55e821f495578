//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const BACKWARDS: &str = "backwards";
pub const GOAL_LEADS_ON: &str = "goal-leads-on";
pub const GOES_DOWN: &str = "goes-down";
pub const NO_EDGE: &str = "no-edge";
pub const WRONG_END: &str = "wrong-end";
pub const WRONG_START: &str = "wrong-start";
