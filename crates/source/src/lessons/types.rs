//! Lessons on type errors other than those between numbers or between strings.

use super::type_names::{is_numeric_type, strip_references};
use super::{ErrorContext, Lesson};

const ITERATOR_TYPES: [&str; 12] = [
    "Chars<",
    "Iter<",
    "IntoIter<",
    "Map<",
    "Filter<",
    "Rev<",
    "Range<",
    "RangeInclusive<",
    "Cloned<",
    "Copied<",
    "Skip<",
    "Take<",
];

/// A call with the wrong number or order of arguments.
pub fn explain_argument_list(context: &ErrorContext) -> Option<Lesson> {
    let (error, code) = (context.error, context.code);
    let is_misordered =
        error.mentions("swap these arguments") || error.mentions("reorder these arguments");
    (error.has_code(&["E0061"]) || is_misordered).then_some(())?;
    let name = code.slice(code.tokens_in(&error.primary_span()?.bytes)).rsplit("::").next()?;
    let function = code.functions().into_iter().find(|function| function.name == name)?;
    let names =
        function.parameters.iter().map(|parameter| parameter.name).filter(|name| *name != "self");
    let text = format!(
        "Rust has no optional or named arguments. Every call of `{name}` gives all of these, in this order:"
    );
    Some(Lesson::new(
        "arguments",
        text,
        format!("{name}({})", names.collect::<Vec<_>>().join(", ")),
    ))
}

/// `()` where a value is expected, or a value where `()` is expected.
pub fn explain_missing_value(context: &ErrorContext) -> Option<Lesson> {
    let (error, code, function) = (context.error, context.code, context.enclosing_function()?);
    let make_lesson =
        |text: String, example: String| Some(Lesson::new("missing-values", text, example));
    let (name, return_type) = (function.name, function.return_type);
    if error.has_code(&["E0069"]) {
        return make_lesson(
            format!("`{name}` returns a `{return_type}`, so every `return` needs one."),
            String::new(),
        );
    }
    if let Some(call) = context.in_place_call() {
        let text = format!(
            "`{}` changes its list in place and returns nothing, so `{}` is `()`. Make it a step of its own:",
            call.expand("$m"),
            call.expand("$a")
        );
        return make_lesson(text, call.expand("let mut $a = $b;\n$a.$m(...);"));
    }
    let (expected, found) = context.conflicting_types()?;
    let callee_name = code
        .matching_bracket(context.error_tokens.end.checked_sub(1)?)
        .map_or("", |open_bracket| code.token_before(open_bracket));
    let callee = code
        .functions()
        .into_iter()
        .find(|function| function.name == callee_name && function.return_type.is_empty());
    if error.mentions("modifies its receiver in-place") {
        let text = format!(
            "`{callee_name}` changes its list in place and returns nothing. Make it a step of its own:"
        );
        make_lesson(text, format!("let mut next = list.clone();\nnext.{callee_name}(...);"))
    } else if let Some(callee) = callee.filter(|_| found == "()") {
        let text = format!(
            "`{callee_name}` returns nothing, since its signature names no type. Rust does not infer one:"
        );
        make_lesson(text, format!("fn {}(...) -> {expected}", callee.name))
    } else if error.mentions("remove this semicolon") {
        make_lesson(
            format!(
                "The last expression of a block is its value, unless a `;` follows it. Without that `;`, this gives its `{expected}`."
            ),
            String::new(),
        )
    } else if (found == "()" || error.has_code(&["E0317"]))
        && !return_type.is_empty()
        && (error.mentions("return") || error.has_code(&["E0317"]))
    {
        let text = format!(
            "There is a way through `{name}` that ends without a `{return_type}`: a loop may run out, and \
             an `if` may be false. End it with the answer for that case, such as when no choice \
             worked, with no `;` after it."
        );
        make_lesson(text, String::new())
    } else if expected == "()"
        && return_type.is_empty()
        && (code.token_before(context.error_tokens.start) == "return"
            || error.mentions("return type"))
    {
        make_lesson(
            format!("`{name}` returns a value, so its signature must name the type:"),
            format!("fn {name}(...) -> {found}"),
        )
    } else if expected == "()" && error.mentions("meant to return this value") {
        let text = format!(
            "Only the very last expression of `{name}` is returned unasked. To leave from anywhere else, say so:"
        );
        make_lesson(text, format!("return {};", context.error_text()))
    } else {
        None
    }
}

/// An `Option` that is used as its contents, or the reverse.
pub fn explain_option_mismatch(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    let is_option = |type_name: &str| strip_references(type_name).starts_with("Option<");
    let is_used_as_value = error
        .has_code(&["E0369", "E0599", "E0608", "E0614", "E0600", "E0604", "E0605"])
        && error.quoted_names().into_iter().any(is_option);
    match context.conflicting_types() {
        Some((expected, found))
            if is_option(expected) && error.mentions("wrapping the expression in `Some`") =>
        {
            let text = format!(
                "An `Option` is wanted here, which is `None` or `Some` of a value. A bare `{found}` is neither:"
            );
            return Some(Lesson::new("options", text, format!("Some({})", context.error_text())));
        }
        Some((expected, found)) if is_option(found) && !is_option(expected) && expected != "()" => {
        }
        _ if is_used_as_value => {}
        _ => return None,
    }
    let text = "This is an `Option`, since there may be nothing: no such key, no last item, no \
        answer. Take the value out, and decide what happens when there is none:";
    let option = if error.has_code(&["E0308"]) { context.error_text() } else { "..." };
    Some(Lesson::new("options", text, format!("if let Some(value) = {option} {{ ... }}")))
}

/// A reference where a value is expected.
pub fn explain_missing_dereference(context: &ErrorContext) -> Option<Lesson> {
    let (error, code) = (context.error, context.code);
    let is_scalar = |type_name: &str| {
        is_numeric_type(strip_references(type_name))
            || ["bool", "char"].contains(&strip_references(type_name))
    };
    let reference_depth = |type_name: &str| type_name.matches('&').count();
    let is_assignment = error.has_code(&["E0368"]) && error.mentions("type `&");
    let is_index = error.mentions("cannot be indexed by `&")
        || (error.has_code(&["E0606"]) && error.mentions("casting `&"));
    let has_reference_mismatch = context.conflicting_types().is_some_and(|(expected, found)| {
        is_scalar(expected)
            && is_scalar(found)
            && (reference_depth(expected) != reference_depth(found) || expected.starts_with("&mut"))
    });
    let is_collected = error.mentions("cannot be built from an iterator over elements of type `&");
    if let Some((expected, found)) = context
        .conflicting_types()
        .filter(|(expected, _)| !is_scalar(expected) && error.has_code(&["E0308"]))
        && !expected.starts_with('&')
        && found.starts_with('&')
        && (strip_references(found) == expected || error.mentions("conversion method"))
    {
        let text = format!(
            "`{}` is a reference, and a `{expected}` of its own is wanted here. Copy what it points to:",
            context.error_text()
        );
        return Some(Lesson::new(
            "references",
            text,
            format!("{}.to_owned()", context.error_operand()),
        ));
    }
    if is_collected {
        let text =
            "`iter` gives references to the items, and the list is to hold the items themselves:";
        return Some(Lesson::new("references", text, "list.iter().cloned().collect()"));
    }
    (is_assignment
        || is_index
        || has_reference_mismatch
        || error.mentions("dereferencing here to assign"))
    .then_some(())?;
    let start = code.statement_start(context.error_tokens.start);
    let name = code.token(start);
    if code.declared_type(name, start).is_some_and(|type_name| type_name.starts_with("&mut"))
        && code.token(start + 1) != "."
        && code.token(start + 1) != "["
    {
        let text = format!(
            "`{name}` is a reference to the caller's value. To read or change the value itself, put `*` before it:"
        );
        let example = if is_assignment {
            format!("*{}", context.error_text())
        } else {
            format!("*{name} = ...;")
        };
        return Some(Lesson::new("references", text, example));
    }
    let text = "One of these is a reference to a value, and not the value. `iter`, `get` and `last` \
        all give references. Follow it with `*`, or take the value where the variable is made:";
    Some(Lesson::new("references", text, "*item\nfor &item in list.iter()"))
}

/// An iterator that is used as a collection, or the reverse.
pub fn explain_iterator_mismatch(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    let is_iterator = |type_name: &str| {
        let outer_type =
            type_name.split_inclusive('<').next().and_then(|path| path.rsplit("::").next());
        outer_type.is_some_and(|name| ITERATOR_TYPES.contains(&name))
    };
    let problem = "An iterator is no list: it only hands out items, one at a time, when asked.";
    let make_lesson = |fix: &str, example: String| {
        Some(Lesson::new("iterators", format!("{problem} {fix}"), example))
    };
    if error.has_code(&["E0369"])
        && error.mentions("`==`")
        && error.quoted_names().into_iter().any(is_iterator)
    {
        return make_lesson("To compare two, item by item:", "left.eq(right)".into());
    } else if error.has_code(&["E0608"]) && error.quoted_names().into_iter().any(is_iterator) {
        return make_lesson(
            "Gather them before you index:",
            "let list: Vec<_> = ....collect();".into(),
        );
    } else if error.has_code(&["E0599", "E0277"]) && error.mentions("is not an iterator") {
        let text = "Only an iterator can be mapped, filtered or looped over. A list gives one with \
            `iter`, a text with `chars`, and a count as a range:";
        return Some(Lesson::new("iterators", text, "list.iter()\ntext.chars()\n0..n"));
    }
    if error.mentions("cannot be built from")
        && error.quoted_names().last().is_some_and(|name| is_iterator(name))
    {
        return make_lesson(
            "Each inner one must be gathered too:",
            "rows.map(|row| row.iter()....collect()).collect()".into(),
        );
    }
    let (expected, found) = context.conflicting_types()?;
    (is_iterator(found) && (expected.starts_with("Vec<") || expected == "String")).then_some(())?;
    make_lesson(
        &format!("Gather them into the `{expected}`:"),
        if context.error_text().contains('\n') {
            "....collect()".into()
        } else {
            format!("{}.collect()", context.error_operand())
        },
    )
}

/// An array where a `Vec` is needed.
pub fn explain_array_length(context: &ErrorContext) -> Option<Lesson> {
    let code = context.code;
    let is_array =
        |type_name: &str| strip_references(type_name).starts_with('[') && type_name.contains(';');
    let has_no_push = context.error.mentions("found for array")
        && ["push", "pop"].contains(&context.error_text());
    if has_no_push
        || context
            .conflicting_types()
            .is_some_and(|(expected, found)| expected.contains("Vec<") && is_array(found))
    {
        let text = "Square brackets alone make an array, whose length is fixed for good. A list \
            that can grow is a `Vec`:";
        return Some(Lesson::new("run-time-lengths", text, "let mut list = vec![];"));
    }
    let open_bracket = code
        .enclosing_brackets(context.error_tokens.start)
        .find(|&index| code.token(index) == "[")
        .filter(|_| context.error.has_code(&["E0435"]))?;
    let text = format!(
        "An array's length is fixed when the program is compiled, and `{}` is known only when it runs. That takes a `Vec`:",
        context.error_text()
    );
    Some(Lesson::new(
        "run-time-lengths",
        text,
        format!("vec!{}", code.slice(open_bracket..code.next_sibling(open_bracket))),
    ))
}

/// A variable whose type cannot be inferred.
pub fn explain_type_inference(context: &ErrorContext) -> Option<Lesson> {
    let is_variable = context.code.find_declaration(context.error_text(), context.error_tokens.end)
        == Some(context.error_tokens.start);
    (context.error.has_code(&["E0282", "E0283"]) && is_variable).then_some(())?;
    let name = context.error_text();
    let text = format!(
        "Rust cannot tell the type of `{name}` from its first uses. `sum`, `collect` and an empty \
         `Vec` can each make many types, so name the one you mean:"
    );
    let type_name = if context.error.mentions("Sum<") { "u32" } else { "Vec<...>" };
    Some(Lesson::new("unknown-types", text, format!("let {name}: {type_name} = ...;")))
}

/// A user-defined type that lacks a derivable trait.
pub fn explain_missing_derive(context: &ErrorContext) -> Option<Lesson> {
    let suggestion = context.error.messages().find(|message| {
        message.starts_with("consider annotating") && message.contains("#[derive")
    })?;
    let [name, attribute] = suggestion.split('`').skip(1).step_by(2).collect::<Vec<_>>()[..] else {
        return None;
    };
    let text = format!(
        "A type of your own can be copied, compared or used as a key only once it asks to be. Above `{name}`, write:"
    );
    Some(Lesson::new("derived-traits", text, attribute))
}
