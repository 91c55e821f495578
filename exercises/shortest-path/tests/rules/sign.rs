//! The signs of wrong answers and the traits of inputs that these rules use.

pub use kata_judge::sign::*;

pub const BACKWARDS: &str = "backwards";
pub const DETOUR: &str = "detour";
pub const DIAGONAL: &str = "diagonal";
pub const JUMP: &str = "jump";
pub const NO_PATH: &str = "no-path";
pub const OBLONG: &str = "oblong";
pub const OUTSIDE: &str = "outside";
pub const WALL: &str = "wall";
pub const WRONG_END: &str = "wrong-end";
pub const WRONG_START: &str = "wrong-start";
