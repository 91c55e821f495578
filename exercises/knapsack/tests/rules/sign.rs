//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::GAVE_UP;

pub const EMPTY_LOAD: &str = "empty-load";
pub const NO_SUCH_ITEM: &str = "no-such-item";
pub const NOT_BEST: &str = "not-best";
pub const TAKEN_TWICE: &str = "taken-twice";
pub const TOO_HEAVY: &str = "too-heavy";
