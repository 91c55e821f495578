//! Generates the expressions that convert between a kata's types and LeetCode's.

const INTEGER_TYPES: [&str; 7] = ["u8", "u32", "u64", "usize", "i32", "i64", "isize"];

/// An expression of `to_type`, made from the expression `value` of `from_type`. It is `None` if no
/// conversion is known.
pub fn generate_conversion(value: &str, from_type: &str, to_type: &str) -> Option<String> {
    let normalize = |text: &str| text.replace("&mut ", "&").replace(char::is_whitespace, "");
    let (from_type, to_type) = (&*normalize(from_type), &*normalize(to_type));
    if from_type == to_type {
        return Some(value.to_owned());
    } else if INTEGER_TYPES.contains(&from_type) && INTEGER_TYPES.contains(&to_type) {
        return Some(format!("{value} as {to_type}"));
    } else if from_type == "&str" && to_type == "String" {
        return Some(format!("{value}.to_string()"));
    }
    let to_element = parse_vec_element(to_type)?;
    let (method, pattern, from_element) = match from_type.strip_circumfix("&[", "]") {
        Some(element) if element == to_element => return Some(format!("{value}.to_vec()")),
        Some(element) => match parse_vec_element(element) {
            Some(inner) => ("iter", "each", format!("&[{inner}]")),
            None => ("iter", "&each", element.to_owned()),
        },
        None => ("into_iter", "each", parse_vec_element(from_type)?.to_owned()),
    };
    let element = generate_conversion("each", &from_element, to_element)?;
    Some(format!("{value}.{method}().map(|{pattern}| {element}).collect()"))
}

/// The `T` of `Vec<T>`.
fn parse_vec_element(type_text: &str) -> Option<&str> {
    type_text.strip_circumfix("Vec<", ">")
}
