//! Lessons on borrowing, mutability and lifetimes.

use super::{ErrorContext, Lesson};

/// A borrow that conflicts with an earlier one that is still live.
pub fn explain_borrow_conflict(context: &ErrorContext) -> Option<Lesson> {
    let (error, code) = (context.error, context.code);
    error.has_code(&["E0499", "E0500", "E0501", "E0502", "E0503", "E0506"]).then_some(())?;
    let make_lesson =
        |text: String, example: &str| Some(Lesson::new("held-borrows", text, example));
    let first_borrow = context.first_borrow()?;
    let (borrow_tokens, line) =
        (code.tokens_in(&first_borrow.bytes), context.line_of(first_borrow));
    let name = code.slice(borrow_tokens.clone()).trim_start_matches('&').trim_start_matches("mut ");
    let statement = code.outer_statement_start(borrow_tokens.start);
    let statement_has = |token| {
        code.siblings(statement)
            .take_while(|&index| code.token(index) != ";")
            .any(|index| code.token(index) == token)
    };
    if statement_has("entry") {
        let text = format!(
            "An entry holds `{name}` until it is filled, and the recursive call needs `{name}` \
             meanwhile. Look up, search and store in three steps:"
        );
        let example = format!(
            "if let Some(known) = {name}.get(&key) {{ return known.clone(); }}\nlet answer = ...;\n{name}.insert(key, answer.clone());"
        );
        return make_lesson(text, &example);
    } else if first_borrow.label.contains("mutable borrow")
        && !first_borrow.label.contains("immutable")
        && (statement_has("for") || statement_has("let"))
        && line != context.line_of(error.primary_span()?)
    {
        let text = format!(
            "Line {line} borrows part of `{name}` for changing, and still holds it here. Keep the \
             position and no reference, and index anew at each use:"
        );
        let example = format!(
            "for i in 0..{name}.len() {{\n    {name}[i] ...    // choose\n    ...    // explore\n    {name}[i] ...    // un-choose\n}}"
        );
        return make_lesson(text, &example);
    } else if code.token(statement) == "for" {
        let text = format!(
            "The loop at line {line} holds on to `{name}` for as long as it runs, and its body may \
             change it. Loop over positions, or over a copy:"
        );
        let example = format!("for each in {name}.clone()");
        let is_indexable = code
            .declared_type(name, borrow_tokens.start)
            .is_none_or(|type_name| !type_name.contains("Set") && !type_name.contains("Map"));
        return match is_indexable {
            true => make_lesson(text, &format!("for i in 0..{name}.len()\n{example}")),
            false => make_lesson(text.replace("over positions, or ", ""), &example),
        };
    } else if statement_has("swap") {
        let text = "Two places of one list cannot both be lent for changing. The list can swap them itself:";
        return make_lesson(
            text.into(),
            &format!(
                "{}.swap(i, j)",
                code.token(
                    code.indices()
                        .skip(borrow_tokens.start)
                        .find(|&index| code.is_identifier(index))?
                )
            ),
        );
    } else if line == context.line_of(error.primary_span()?)
        && code.enclosing_call(borrow_tokens.start).is_some()
    {
        let text = format!(
            "This call is lent `{name}`, and another of its arguments uses it too. Work that argument out first:"
        );
        return make_lesson(text, "let value = ...;    // a copy, and no reference");
    }
    let text = format!(
        "Line {line} borrows `{name}`, and that loan is still in use after this change. Nothing may \
         change what is on loan. Take a copy of the value there, and keep no reference across the \
         change:"
    );
    make_lesson(
        text,
        "let value = list[i];            // a number or a char\nlet value = list[i].clone();    // anything else",
    )
}

/// A mutation through a `&` reference, or an attempt to resize a slice.
pub fn explain_immutable_reference(context: &ErrorContext) -> Option<Lesson> {
    let (error, code, function) = (context.error, context.code, context.enclosing_function()?);
    let resizing_methods = [
        "push", "pop", "insert", "remove", "truncate", "extend", "clear", "push_str", "retain",
        "dedup",
    ];
    let cannot_resize = error.has_code(&["E0599"])
        && resizing_methods.contains(&context.error_text())
        && ["`&[", "`&mut [", "`&str", "`&mut str"]
            .iter()
            .any(|type_name| error.message.contains(type_name));
    let is_behind_shared_reference =
        error.has_code(&["E0596", "E0594"]) && error.mentions("behind a `&` reference");
    let name = match (cannot_resize, is_behind_shared_reference) {
        (true, _) => code.token_before(context.error_tokens.start - 1),
        (_, true) => {
            code.token(context.error_tokens.clone().find(|&index| code.is_identifier(index))?)
        }
        _ => return None,
    };
    if error.mentions("this call clones the reference") {
        let text = format!(
            "`clone` on a slice copies only the reference, so `{name}` is still for reading only. For a list of your own:"
        );
        return Some(Lesson::new("shared-data", text, format!("let mut {name} = ....to_vec();")));
    }
    let type_name = code.declared_type(name, context.error_tokens.start).unwrap_or("&[_]");
    let referent = type_name.trim_start_matches('&').trim_start_matches("mut ");
    let problem = match cannot_resize {
        true => format!("`{name}` is a view of a fixed length, so it cannot grow or shrink."),
        false => format!("`{name}` is lent with `&`, which is for reading only."),
    };
    let make_lesson =
        |fix: &str, example| Lesson::new("shared-data", format!("{problem} {fix}"), example);
    if function.parameter(name).is_none()
        || context.entry_points.iter().any(|entry_point| entry_point == function.name)
    {
        let copy_method = if referent == "str" { "to_string" } else { "to_vec" };
        let example = format!("let mut {name} = {name}.{copy_method}();");
        function.parameter(name)?;
        let caution = format!(
            "Keep the signature of `{}` as it is, whatever the compiler suggests: the tests call it.",
            function.name
        );
        return Some(make_lesson("Work on a copy of your own:", example).with_caution(
            context,
            "consider changing",
            caution,
        ));
    }
    let example = match referent.strip_circumfix('[', ']') {
        _ if name == "self" => "&mut self".to_owned(),
        Some(element_type) if cannot_resize => format!("{name}: &mut Vec<{element_type}>"),
        _ if referent == "str" => format!("{name}: &mut String"),
        _ => format!("{name}: &mut {referent}"),
    };
    Some(make_lesson(
        &format!("Have `{}` take it for changing, from a caller that owns it:", function.name),
        example,
    ))
}

/// A mismatch between a value and a reference, or between `&` and `&mut`.
pub fn explain_missing_borrow(context: &ErrorContext) -> Option<Lesson> {
    let (error, code) = (context.error, context.code);
    let make_lesson = |text: String, example: String| Some(Lesson::new("lending", text, example));
    if error.has_code(&["E0596"])
        && (error.mentions("already a mutable borrow") || error.mentions("removing `&mut`"))
    {
        let name = context.borrowed_name();
        let text = format!(
            "`{name}` is a `&mut` already. Only its owner writes `&mut`; the recursive call passes it on as it is:"
        );
        let callee = code
            .enclosing_call(context.error_tokens.start)
            .map_or("search", |(call, _)| code.token(call.name_index));
        return make_lesson(text, format!("{callee}(..., {name})"));
    }
    if let [type_name] = error.quoted_names()[..]
        && error.mentions("cannot be known at compilation time")
        && (type_name == "str" || type_name.starts_with('['))
    {
        let text = format!(
            "A `{type_name}` may have any length, so no variable can hold one. It is always lent:"
        );
        return make_lesson(text, format!("&{type_name}"));
    }
    let (expected, found) = context.conflicting_types().filter(|_| error.has_code(&["E0308"]))?;
    let name = context.error_text().trim_start_matches('&');
    let operand = if context.code.is_operand(&context.error_tokens)
        || context.error_text().starts_with('&')
    {
        name.to_owned()
    } else {
        format!("({name})")
    };
    if error.mentions("differ in mutability")
        || (expected.starts_with("&mut") && error.mentions("mutably borrowing"))
    {
        let is_owner = !found.starts_with('&') || context.error_text().starts_with('&');
        let text = format!(
            "What is called here may change `{name}`, and the caller must say so. That takes a variable that is `let mut`, and:"
        );
        let example = if is_owner {
            format!("&mut {operand}")
        } else {
            format!("let mut {name} = {name}.to_vec();\n&mut {name}")
        };
        return make_lesson(text, example);
    } else if expected.starts_with('&') && error.mentions("consider borrowing") {
        return make_lesson(
            format!(
                "This takes a loan of `{name}`, and not the value itself. Rust never lends an argument unasked:"
            ),
            format!("&{operand}"),
        );
    }
    let (function, parameter) = context.callee_parameter_at(context.error_tokens.start)?;
    let is_compound_type = expected.starts_with(|first: char| first.is_uppercase() || first == '[');
    (is_compound_type && found.starts_with('&')).then_some(())?;
    let type_name = found.trim_start_matches('&').trim_start_matches("mut ");
    let type_name = if type_name.contains('_') { parameter.type_text } else { type_name };
    let (borrow_prefix, reason) = match found.starts_with("&mut") {
        true => ("&mut ", "Changes to a copy would be lost, so let it take the loan"),
        false => ("&", "Let it take the loan, which every call can share"),
    };
    let text = format!(
        "`{}` wants a value of its own for `{}`, and this is only a loan. {reason}:",
        function.name, parameter.name
    );
    make_lesson(text, format!("{}: {borrow_prefix}{type_name}", parameter.name))
}

/// A mutation of a variable that is not declared `mut`.
pub fn explain_missing_mut(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    (error.has_code(&["E0384"])
        || (error.has_code(&["E0594", "E0596"]) && error.mentions("not declared as mutable")))
    .then_some(())?;
    let name = context.borrowed_name().split(['.', '[']).next()?;
    let function = context.enclosing_function()?;
    let is_parameter = context.code.find_declaration(name, context.error_tokens.start).is_none();
    let problem =
        format!("A variable can change only if it is declared with `mut`, and `{name}` is not.");
    Some(match function.parameter(name).filter(|_| is_parameter) {
        Some(parameter) => {
            let text = format!("{problem} It is a parameter, so decide who is to see the change:");
            let type_name = parameter.type_text;
            let example = format!(
                "mut {name}: {type_name}     // this call alone\n{name}: &mut {type_name}    // its caller too"
            );
            Lesson::new("missing-mut", text, example)
        }
        None => Lesson::new("missing-mut", problem, format!("let mut {name} = ...;")),
    })
}

/// A reference that outlives its referent, or needs a lifetime annotation.
pub fn explain_lifetime(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    if error.has_code(&["E0597", "E0515", "E0716"]) {
        let text = "A reference is kept for longer than the value that it points to, which ends with \
            its block or its call. Keep the value itself: a `String` or a `Vec`, and no `&`.";
        return Some(Lesson::new("lifetimes", text, ""));
    }
    (error.has_code(&["E0106", "E0621", "E0521"])
        || error.mentions("lifetime may not live long enough"))
    .then_some(())?;
    let text = "A reference is stored for later, so Rust must know what it was borrowed from. Give \
        the source and the store one lifetime, or store copies (`String`, `Vec`) and need none:";
    Some(Lesson::new("lifetimes", text, "fn search<'a>(text: &'a str, path: &mut Vec<&'a str>)"))
}
