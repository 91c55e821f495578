//! Lessons on numeric types.

use super::type_names::{is_numeric_type, strip_references};
use super::{ErrorContext, Lesson};

/// Negation or `abs` on an unsigned integer.
pub fn explain_negative_unsigned(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    if error.has_code(&["E0599"]) && context.error_text() == "abs" && error.mentions("type `u") {
        let text = "An unsigned number is never negative, so it has no `abs`, and a subtraction \
            that goes below zero panics. Ask for the distance directly:";
        return Some(Lesson::new("negative-numbers", text, "a.abs_diff(b)"));
    }
    let is_negated = error.has_code(&["E0600"])
        && error.quoted_names().contains(&"-")
        && error.mentions("type `u");
    (is_negated || error.has_code(&["E0277"]) && error.mentions(": Neg`")).then_some(())?;
    let text = format!(
        "`{}` is negative, but here it has to be unsigned, as every index and length is. For \"none \
         yet\", use an `Option`, or keep only what is chosen so far. For a step back, let it fail:",
        context.error_text()
    );
    let example = "let mut chosen: Vec<Option<usize>> = vec![None; n];\nrow.checked_add_signed(-1)    // None above the top row";
    let caution = "An `isize` here would only move the error to where the number is used.";
    Some(Lesson::new("negative-numbers", text, example).with_caution(
        context,
        "can be negative",
        caution,
    ))
}

/// Two different numeric types, or an index that is not a `usize`.
pub fn explain_numeric_mismatch(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    let make_lesson =
        |text: String, example: String| Some(Lesson::new("number-types", text, example));
    if let [_, index_type] = error.quoted_names()[..]
        && error.mentions("cannot be indexed by")
        && (is_numeric_type(index_type)
            || index_type.starts_with("Range")
            || index_type.contains("::Range"))
    {
        let text = format!(
            "An index is a `usize`, and `{}` is of the type `{index_type}`. Rust converts no number \
             unasked. Convert it where you index, once you know that it is not negative:",
            context.error_text()
        );
        let example = if is_numeric_type(index_type) {
            format!("[{} as usize]", context.error_operand())
        } else {
            "[start as usize..end as usize]".into()
        };
        return make_lesson(text, example);
    } else if error.has_code(&["E0689"]) {
        let text =
            "Rust cannot yet tell which type of number this is. Say so where it is declared:";
        return make_lesson(text.into(), "let step: i32 = ...;".into());
    }
    let (expected, found) = context.conflicting_types()?;
    fn element_type(type_name: &str) -> &str {
        strip_references(
            type_name.trim_end_matches(['>', ']']).rsplit(['<', '[']).next().unwrap_or(type_name),
        )
    }
    let (expected_element, found_element) = (element_type(expected), element_type(found));
    let is_literal = |type_name: &str| type_name.contains("integer");
    (is_numeric_type(expected_element)
        && is_numeric_type(found_element)
        && expected_element != found_element
        && !is_literal(expected_element)
        && !is_literal(found_element))
    .then_some(())?;
    (expected.matches(['<', '[']).count() == found.matches(['<', '[']).count()).then_some(())?;
    let problem = format!(
        "`{expected_element}` and `{found_element}` are different types, and Rust converts no number unasked."
    );
    let operator = context.error_tokens.start.saturating_sub(1);
    if expected_element == "usize"
        && found_element.starts_with('i')
        && context.code.token(operator) == "+"
        && let Some(start) = context.code.operand_before(operator)
    {
        let (start, step) = (context.code.slice(start), context.error_operand());
        let text = format!("{problem} `{step}` may be negative, so add it in a way that can fail:");
        return make_lesson(
            text,
            format!("{start}.checked_add_signed({step} as isize)    // None below zero"),
        );
    }
    if is_numeric_type(expected) && is_numeric_type(found) && error.has_code(&["E0308"]) {
        let text = format!(
            "{problem} Give both one type where they are declared, or convert here. If a \
             difference may be negative, convert to a signed type before you subtract."
        );
        return make_lesson(text, format!("{} as {expected_element}", context.error_operand()));
    }
    let text = format!(
        "{problem} Give both one type where they are declared, or convert each number as it is made:"
    );
    make_lesson(text, format!("number as {expected_element}"))
}
