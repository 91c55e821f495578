//! Lessons on moved values.

use super::{ErrorContext, Lesson};

const MOVE_ERROR_CODES: [&str; 3] = ["E0382", "E0505", "E0507"];

/// A closure parameter that a recursive call moves, or wraps in another reference at each level.
pub fn explain_callback_passing(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    let is_infinite_instantiation = error.mentions("recursion limit")
        && (error.mentions("closure") || error.mentions("&mut &mut"));
    let is_moved = error.has_code(&["E0382"])
        && (error.mentions("has type `impl Fn") || error.mentions("has type `F`"));
    (is_infinite_instantiation || is_moved).then_some(())?;
    let (_, callback) = context.callback_parameter()?;
    let (name, type_name) = (callback.name, callback.type_text.trim_start_matches("&mut "));
    let problem = match is_infinite_instantiation {
        true => format!(
            "Each level passes on a new reference to `{name}`, so each level has a new type of \
             callback, and the compiler would have to build the function for ever."
        ),
        false => {
            format!("The first recursive call takes `{name}` away, and the next needs it too.")
        }
    };
    let text = format!("{problem} Borrow it once, at the top, and pass on that same reference:");
    let example =
        format!("{name}: &mut {type_name}    // the parameter\n{name}    // in the recursive call");
    let caution = format!("`&mut {name}` alone would give each level a new type of callback.");
    let lesson =
        Lesson::new("callbacks", text, example).with_caution(context, "mutably borrowing", caution);
    Some(lesson.with_caution(
        context,
        "increasing the recursion limit",
        "No `recursion_limit` is high enough.",
    ))
}

/// A path that is moved or borrowed into the results, where it must be cloned.
pub fn explain_recorded_path(context: &ErrorContext) -> Option<Lesson> {
    let (error, code) = (context.error, context.code);
    let is_list = |type_name: &str| type_name.starts_with("Vec<") || type_name == "String";
    let is_list_of_references = |(expected, found): (&str, &str)| {
        expected.starts_with("Vec<Vec<") && found.starts_with("Vec<&")
    };
    if context.conflicting_types().is_some_and(is_list_of_references)
        || (context.error_text() == "clone"
            && error.mentions("found for mutable reference `&mut ["))
    {
        let text = "An answer must be a `Vec` of its own, and this is only a view of the path, which \
            the search goes on changing. Copy it when you record it:";
        return Some(Lesson::new("recording-the-path", text, "answers.push(path.to_vec())"));
    }
    let (argument, copy_method) = match context.conflicting_types() {
        Some((expected, found)) if is_list(expected) && found.starts_with('&') => {
            let referent = found.trim_start_matches('&').trim_start_matches("mut ");
            let copy_method = match expected {
                "String" if found.contains("&mut String") => "clone",
                "String" => return None,
                _ if referent.starts_with('[') => "to_vec",
                _ if referent.starts_with("Vec<") => "clone",
                _ => return None,
            };
            (context.error_tokens.clone(), copy_method)
        }
        _ if error.has_code(&MOVE_ERROR_CODES) => {
            (context.labelled_tokens("moved here").unwrap_or(context.error_tokens.clone()), "clone")
        }
        _ => return None,
    };
    let (call, _) = code.enclosing_call(argument.start)?;
    let method = code.token(call.name_index);
    ["push", "insert", "push_back", "Some"].contains(&method).then_some(())?;
    let path = code.slice(argument).trim_start_matches(['&', '*']).trim_start_matches("mut ");
    let callee = code.slice(code.operand_before(call.name_index + 1)?);
    let text = format!(
        "What `{callee}` is given, it keeps, but the search still needs `{path}`. Give it a copy of \
         `{path}` as it is at this moment:"
    );
    let leading_arguments = if call.arguments.len() > 1 { "..., " } else { "" };
    Some(Lesson::new(
        "recording-the-path",
        text,
        format!("{callee}({leading_arguments}{path}.{copy_method}())"),
    ))
}

/// A use after a move, or a move out of a borrow.
pub fn explain_moved_value(context: &ErrorContext) -> Option<Lesson> {
    let (error, code) = (context.error, context.code);
    error.has_code(&MOVE_ERROR_CODES).then_some(())?;
    let make_lesson =
        |text: String, example: String| Some(Lesson::new("moved-values", text, example));
    let moved = context.labelled_tokens("moved here").or(context.labelled_tokens("moved due to"));
    let moved = moved.unwrap_or(context.error_tokens.clone());
    let name =
        if error.has_code(&["E0507"]) { context.error_text() } else { context.borrowed_name() };
    if error.mentions("implicit call to `.into_iter()`") {
        let text = format!(
            "A `for` loop uses up what it is given, and `{name}` is needed again. Loop over a loan:"
        );
        return make_lesson(text, format!("for each in {name}.iter()"));
    } else if error.mentions("usage in operator") {
        let text = format!(
            "`+` uses up the `String` on its left, and the next branch needs `{name}` too. Build a new one:"
        );
        return make_lesson(text, format!("format!(\"{{}}{{}}\", {name}, more)"));
    }
    let Some((function, parameter)) =
        context.callee_parameter_at(moved.start).filter(|_| !error.has_code(&["E0507"]))
    else {
        let text = format!(
            "Using `{name}` as a value takes it away from its owner, which still needs it. Lend it, \
             or copy it where you need one of your own:"
        );
        return make_lesson(text, format!("&{name}\n{name}.clone()"));
    };
    let (callee, parameter_name, type_name) = (function.name, parameter.name, parameter.type_text);
    let is_mutated = context.is_mutated_in(parameter_name, function.body.clone());
    let borrow_prefix = if is_mutated { "&mut " } else { "&" };
    let text = format!(
        "Passing `{name}` by value gives it away to `{callee}`, so it is gone when the call returns. \
         Lend it instead, and every call shares the one `{name}`:"
    );
    let example = format!(
        "fn {callee}(..., {parameter_name}: {borrow_prefix}{type_name})\n{callee}(..., {borrow_prefix}{name})    // in the first call only"
    );
    let is_undone = code
        .find_calls("pop")
        .iter()
        .any(|call| code.token_before(call.name_index - 1) == parameter_name);
    let caution = match (is_mutated, is_undone) {
        (true, false) => format!(
            "A clone would compile, but whatever `{callee}` adds to its copy is lost when it returns. \
             That suits a path, which is then never undone, and not the answers."
        ),
        _ => "A clone would compile, but copies it anew for every call.".to_owned(),
    };
    Some(make_lesson(text, example)?.with_caution(context, "consider cloning", caution))
}
