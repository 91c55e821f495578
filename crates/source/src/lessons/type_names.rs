//! Inspects type names as they appear in rustc's messages.

const NUMERIC_TYPES: &str =
    "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize f32 f64 integer {integer}";

/// `type_name` without its leading `&` and `&mut`.
pub fn strip_references(type_name: &str) -> &str {
    type_name
        .rsplit(['&', ' '])
        .next()
        .filter(|_| !type_name.contains(['<', '(', '[']))
        .unwrap_or_else(|| type_name.trim_start_matches('&').trim_start_matches("mut "))
}

/// Whether `type_name` is a primitive numeric type, or rustc's name for an integer literal's type.
pub fn is_numeric_type(type_name: &str) -> bool {
    NUMERIC_TYPES.split(' ').any(|number| number == type_name)
}
