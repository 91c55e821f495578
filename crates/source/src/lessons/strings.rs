//! Lessons on `String`, `&str` and `char`.

use super::type_names::strip_references;
use super::{ErrorContext, Lesson};

/// A string that is indexed by an integer.
pub fn explain_string_indexing(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    (error.mentions("`str` cannot be indexed") || error.mentions("`String` cannot be indexed"))
        .then_some(())?;
    (!error.mentions("Range")).then_some(())?;
    let open_bracket = context.code.enclosing_brackets(context.error_tokens.start).next()?;
    let name = context
        .code
        .operand_before(open_bracket)
        .map_or("text", |operand| context.code.slice(operand));
    let text = format!(
        "`{name}` is UTF-8, in which a character takes one to four bytes, so it has no n-th place. \
         Collect its characters once, before the search, and index, count and change those:"
    );
    let example = format!(
        "let letters: Vec<char> = {name}.chars().collect();\nletters[{}]",
        context.error_text()
    );
    let caution = "`.chars().nth(i)` would walk the text from its start each time.";
    Some(Lesson::new("indexing-text", text, example).with_caution(
        context,
        ".chars().nth()",
        caution,
    ))
}

/// A mismatch among `String`, `&str`, `char` and `u8`.
pub fn explain_string_mismatch(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    let make_lesson = |fix: &str, example: String| {
        let introduction = "Rust has three kinds of text: a `String` is owned and can grow, a `&str` such \
            as \"ab\" is a view, and a `char` such as 'a' is one character.";
        Some(Lesson::new("kinds-of-text", format!("{introduction} {fix}"), example))
    };
    let is_char_list =
        |type_name: &str| type_name.contains("Vec<char>") || type_name.contains("[char]");
    let needs_collecting =
        |(expected, found): (&str, &str)| expected.contains("String") && is_char_list(found);
    if context.conflicting_types().is_some_and(needs_collecting) || error.mentions("`[char]: Join")
    {
        return make_lesson(
            "A list of `char` is none of them, until it is collected:",
            "letters.iter().collect::<String>()".into(),
        );
    } else if error.message.starts_with("cannot subtract `char`") {
        return make_lesson(
            "A `char` is no number. For a digit's value, or a letter's place:",
            "digit.to_digit(10).unwrap() as usize\n(letter as u8 - b'a') as usize".into(),
        );
    } else if error.has_code(&["E0368"])
        && error
            .quoted_names()
            .last()
            .is_some_and(|name| ["String", "str"].contains(&strip_references(name)))
    {
        return make_lesson(
            "A `String` or a `&mut String` grows by:",
            "text.push('a');\ntext.push_str(\"ab\");".into(),
        );
    }
    if error.mentions("character literal may only contain one") {
        return make_lesson("Text takes double quotes.", String::new());
    }
    let (expected, found) = context.conflicting_types()?;
    let is_text = |type_name| ["String", "str", "char"].contains(&strip_references(type_name));
    let is_text_or_byte = |type_name| is_text(type_name) || type_name == "u8";
    let is_list_of_text = |type_name: &str| {
        ["<&str>", "<String>", "[&str]", "[String]"]
            .iter()
            .any(|list_type| type_name.contains(list_type))
    };
    if is_list_of_text(expected)
        && is_list_of_text(found)
        && expected.contains("String") != found.contains("String")
    {
        return make_lesson(
            "A list of one is no list of another. Convert each piece:",
            "list.iter().map(|piece| piece.to_string()).collect()".into(),
        );
    }
    (is_text_or_byte(expected) && is_text_or_byte(found) && (is_text(expected) || is_text(found)))
        .then_some(())?;
    let value = context.error_operand();
    match (strip_references(expected), strip_references(found)) {
        ("char", "char") => None,
        _ if error.message.starts_with("cannot add") => make_lesson(
            "To join any of them into a new `String`:",
            "format!(\"{left}{right}\")".into(),
        ),
        _ if !error.has_code(&["E0308"]) => {
            make_lesson("Only two of the same kind can be compared.", String::new())
        }
        ("char", "u8") => make_lesson("A `u8` is a byte:", format!("{value} as char")),
        ("u8", _) => make_lesson("A `u8` is a byte, which is written:", "b'a'".into()),
        ("char", _) => make_lesson(
            "A `char` is wanted here. For a `String`, the two are:",
            "text.push('a');\ntext.push_str(\"ab\");".into(),
        ),
        ("String", _) if !expected.starts_with('&') => make_lesson(
            "This must be a `String` of its own:",
            format!("{}.to_string()", context.error_text().strip_prefix('&').unwrap_or(&value)),
        ),
        ("str", "char") => make_lesson(
            "A `&str` is wanted here. To add a `char` to a `String`:",
            "text.push('a');\nformat!(\"{text}{letter}\")".into(),
        ),
        ("str", _) => make_lesson("A view is wanted here:", format!("&{value}")),
        _ => None,
    }
}
