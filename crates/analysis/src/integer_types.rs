//! The integer types that instrumentation and compile fixes recognize by name.

/// The primitive integer types of at most 64 bits.
pub const INTEGER_TYPES: [&str; 10] =
    ["u8", "u16", "u32", "u64", "usize", "i8", "i16", "i32", "i64", "isize"];
