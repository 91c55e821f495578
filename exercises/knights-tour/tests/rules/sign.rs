//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const JUMP: &str = "jump";
pub const NO_TOUR: &str = "no-tour";
pub const OBLONG: &str = "oblong";
pub const OUTSIDE: &str = "outside";
pub const REVISIT: &str = "revisit";
pub const UNFINISHED_TOUR: &str = "unfinished-tour";
pub const WRONG_START: &str = "wrong-start";
