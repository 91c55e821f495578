//! Fixes that edit code away from the error: a parameter, a declaration or the end of a function.
//!
//! Each generator returns alternative edit sets, or `None` if it does not apply.

use kata_source::lessons::ErrorContext;
use kata_source::text_edit::TextEdit;
use kata_source::tokens::{Function, Parameter, PatternMatch, TokenizedCode};

use super::edit::{EditSet, insert_after_previous, insert_before, replace_token, replace_tokens};
use crate::integer_types::INTEGER_TYPES;

/// Returns the edits for the lesson `lesson_id` that are more likely than any at the error itself.
pub fn propose_preferred_edits(context: &ErrorContext, lesson_id: &str) -> Vec<EditSet> {
    match lesson_id {
        "moved-values" => {
            borrow_moved_argument(context).or_else(|| replace_alias_by_index(context))
        }
        "missing-values" => split_in_place_call(context),
        "recording-the-path" => make_result_items_owned(context),
        "shared-data" => make_mutable(context),
        "held-borrows" => {
            let mut groups = [copy_borrowed_value(context), replace_alias_by_index(context)];
            if context.error.has_code(&["E0499"]) {
                groups.reverse();
            }
            Some(groups.into_iter().flatten().flatten().collect())
        }
        "number-types" => use_signed_addition(context),
        "lending" => make_parameter_a_reference(context),
        "callbacks" => borrow_callback(context),
        "arguments" => add_missing_arguments(context),
        "reserved-words" => rename_reserved_word(context),
        _ => None,
    }
    .unwrap_or_default()
}

/// Returns the edits for the lesson `lesson_id` to try after those at the error itself.
pub fn propose_fallback_edits(context: &ErrorContext, lesson_id: &str) -> Vec<EditSet> {
    match lesson_id {
        "number-types" => change_integer_types(context),
        "negative-numbers" => use_signed_addition(context),
        "missing-values" => add_return_value(context),
        "indexing-text" => collect_string_chars(context),
        "run-time-lengths" | "habits" => replace_empty_arrays(context),
        "lifetimes" => add_shared_lifetime(context),
        _ => None,
    }
    .unwrap_or_default()
}

/// Returns the expected and the found integer type, however deeply they are nested in other types.
pub fn find_conflicting_integer_types<'a>(
    context: &ErrorContext<'a>,
) -> Option<(&'a str, &'a str)> {
    let extract_integer_type = |type_text: &'a str| {
        let mut names = type_text.split(|c: char| !c.is_alphanumeric());
        names.rfind(|name| INTEGER_TYPES.contains(name)).unwrap_or("char")
    };
    let (expected, found) = match context.error.quoted_names()[..] {
        [_, index_type] if context.error.mentions("cannot be indexed") => ("usize", index_type),
        _ => context.conflicting_types()?,
    };
    Some((extract_integer_type(expected), extract_integer_type(found)))
}

/// Gives the solution's entry point the visibility, name and types of the first function of `stub`.
pub fn restore_signature(code: &TokenizedCode, stub: &str) -> Option<EditSet> {
    let expected = TokenizedCode::new(stub).functions().into_iter().next()?;
    let is_public = |function: &Function| code.token_before(function.keyword_index) == "pub";
    let top_level_functions = || {
        (code.functions().into_iter())
            .filter(|function| code.enclosing_brackets(function.keyword_index).next().is_none())
    };
    let actual = (top_level_functions().find(|function| function.name == expected.name))
        .or_else(|| top_level_functions().find(is_public))
        .filter(|function| function.parameters.len() == expected.parameters.len())?;
    let keywords = if is_public(&actual) { "fn" } else { "pub fn" };
    let head = actual.keyword_index..actual.keyword_index + 2;
    let mut edits = vec![replace_tokens(code, head, format!("{keywords} {}", expected.name))];
    for (parameter, expected_parameter) in actual.parameters.iter().zip(&expected.parameters) {
        if parameter.type_text != expected_parameter.type_text {
            let type_tokens = parameter.type_start..parameter.tokens.end;
            edits.push(replace_tokens(code, type_tokens, expected_parameter.type_text));
        }
    }
    if actual.return_type != expected.return_type {
        let tail = actual.close_paren..actual.body.start;
        edits.push(replace_tokens(code, tail, format!(") -> {}", expected.return_type)));
    }
    Some(edits)
}

/// Returns a newline followed by the indentation of the line that the token at `index` is on.
fn indented_newline(code: &TokenizedCode, index: usize) -> String {
    let preceding_text = &code.text[..code.byte_range(index..index).start];
    let line = preceding_text.rsplit('\n').next().unwrap_or_default();
    format!("\n{}", &line[..line.len() - line.trim_start().len()])
}

fn prepend_statement(code: &TokenizedCode, function: &Function, statement: &str) -> TextEdit {
    let first_token = function.body.start + 1;
    insert_after_previous(code, first_token, indented_newline(code, first_token) + statement)
}

fn set_parameter_type(code: &TokenizedCode, parameter: &Parameter, type_text: &str) -> TextEdit {
    replace_tokens(code, parameter.tokens.clone(), format!("{}: {type_text}", parameter.name))
}

/// Replaces the `matched` tokens with the expansion of `template`.
fn replace_match(code: &TokenizedCode, matched: &PatternMatch, template: &str) -> TextEdit {
    replace_tokens(code, matched.tokens.clone(), matched.expand(template))
}

/// Removes a leading `&` or `&mut` from a type or an expression.
fn strip_reference(text: &str) -> &str {
    text.trim_start_matches('&').trim_start_matches("mut ")
}

/// Makes a by-value parameter a reference, and borrows the argument in each call.
fn borrow_moved_argument(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let moved = context.labelled_tokens("moved here").unwrap_or(context.error_tokens.clone());
    let (function, parameter) = (context.callee_parameter_at(moved.start))
        .filter(|(_, parameter)| !parameter.type_text.starts_with('&'))?;
    let (code, body) = (context.code, function.body.clone());
    let is_for_parameter = |index: usize| {
        context
            .callee_parameter_at(index)
            .is_some_and(|(_, other)| other.tokens == parameter.tokens)
    };
    let add_borrows = |borrow: &str| {
        (code.find_calls(function.name).into_iter().flat_map(|call| call.arguments))
            .filter(|argument| {
                is_for_parameter(argument.start) && code.token(argument.start) != "&"
            })
            .filter(|argument| {
                !body.contains(&argument.start) || code.slice(argument.clone()) != parameter.name
            })
            .map(|argument| insert_before(code, argument.start, borrow))
            .chain([set_parameter_type(
                code,
                &parameter,
                &format!("{borrow}{}", parameter.type_text),
            )])
            .collect()
    };
    let is_mutated = context.is_mutated_in(parameter.name, body.clone());
    let borrow_prefixes = if is_mutated { ["&mut ", "&"] } else { ["&", "&mut "] };
    Some(borrow_prefixes.map(add_borrows).into())
}

/// Changes the type of a by-value parameter that is passed a reference.
fn make_parameter_a_reference(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let (_, parameter) = context.callee_parameter_at(context.error_tokens.start)?;
    let (_, found) = (context.conflicting_types())
        .filter(|(expected, found)| !expected.starts_with('&') && found.starts_with('&'))?;
    let borrow = if found.starts_with("&mut") { "&mut " } else { "&" };
    let types = [found.to_owned(), format!("{borrow}{}", parameter.type_text)];
    Some(
        (types.iter().filter(|type_text| !type_text.contains('_')))
            .map(|type_text| vec![set_parameter_type(context.code, &parameter, type_text)])
            .collect(),
    )
}

/// Makes shared data mutable: with an owned copy, or by changing the parameter to `&mut`.
fn make_mutable(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let (code, function) = (context.code, context.enclosing_function()?);
    let error_start = context.error_tokens.start;
    let name = match code.token_before(error_start) {
        "." => code.token_before(error_start - 1),
        _ => code.token(context.error_tokens.clone().find(|&index| code.is_identifier(index))?),
    };
    if let Some(declaration) = code.find_declaration(name, error_start) {
        let clone = code.find_matches("= $a.clone();", declaration..declaration + 2).pop()?;
        return Some(vec![vec![replace_match(code, &clone, "= $a.to_vec();")]]);
    }
    let parameter = function.parameter(name).filter(|parameter| parameter.name != "self")?;
    let referent = strip_reference(parameter.type_text);
    let method = if referent == "str" { "to_string" } else { "to_vec" };
    let local_copy =
        vec![prepend_statement(code, &function, &format!("let mut {name} = {name}.{method}();"))];
    if context.entry_points.iter().any(|entry_point| entry_point == function.name) {
        return Some(vec![local_copy]);
    }
    let growable_type = match referent.strip_circumfix('[', ']') {
        Some(item_type) if context.error.has_code(&["E0599"]) => format!("Vec<{item_type}>"),
        _ => referent.replace("str", "String"),
    };
    let mutable_parameter = set_parameter_type(code, parameter, &format!("&mut {growable_type}"));
    Some(vec![vec![mutable_parameter], local_copy])
}

/// Ends the first of two conflicting borrows by copying the value, or by evaluating it earlier.
fn copy_borrowed_value(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let code = context.code;
    let borrow = code.tokens_in(&context.first_borrow()?.bytes);
    let statement_start = code.outer_statement_start(borrow.start);
    let name = strip_reference(code.slice(borrow.clone()));
    let mut edit_sets = Vec::new();
    if let Some(loop_head) = code.match_at("for $$p in $$e {", statement_start) {
        let iterable = loop_head.expand("$e");
        let collection = strip_reference(&iterable);
        let copies = [
            iterable.replacen(name, &format!("{name}.clone()"), 1),
            iterable.replacen(name, &format!("{name}.to_vec()"), 1),
            format!("{collection}.clone()"),
            format!("{collection}.collect::<Vec<_>>()"),
        ];
        edit_sets.extend(copies.map(|copy| {
            let text = loop_head.expand("for $p in ") + &copy + " {";
            vec![replace_tokens(code, loop_head.tokens.clone(), text)]
        }));
    } else if let Some(binding) = code.match_at("let $$p = $$e;", statement_start) {
        let initializer = binding.expand("$e");
        let value = strip_reference(&initializer);
        let copies = [
            format!("{value}.clone()"),
            format!("{value}.cloned()"),
            format!("&{value}.clone()"),
            format!("{value}.to_owned()"),
        ];
        edit_sets.extend(copies.map(|copy| {
            let text = binding.expand("let $p = ") + &copy + ";";
            vec![replace_tokens(code, binding.tokens.clone(), text)]
        }));
    }
    // An argument that is evaluated in a preceding `let` holds no borrow during the call.
    for token_index in [context.error_tokens.start, borrow.start] {
        let enclosing_calls =
            ([token_index].into_iter().chain(code.enclosing_brackets(token_index)))
                .take_while(|&index| code.token(index) != "{")
                .filter_map(|index| code.enclosing_call(index));
        for (call, argument_index) in enclosing_calls {
            let argument = call.arguments[argument_index].clone();
            let argument_text = code.slice(argument.clone());
            let (initializer, new_argument) = match argument_text.strip_prefix('&') {
                Some(referent) => (format!("{referent}.to_owned()"), "&value"),
                None => (argument_text.to_owned(), "value"),
            };
            let start = code.outer_statement_start(token_index);
            let binding = format!("let value = {initializer};{}", indented_newline(code, start));
            edit_sets.push(vec![
                insert_before(code, start, binding),
                replace_tokens(code, argument, new_argument),
            ]);
        }
    }
    Some(edit_sets)
}

/// Writes `list[i]` for each use of a variable that is an alias of that item.
fn replace_alias_by_index(context: &ErrorContext) -> Option<Vec<EditSet>> {
    const INDEX_LOOP: &str = "for position in 0..$l.len() {";
    /// The pattern that binds the alias `$v`, its replacement, and the replacement of each use.
    const RULES: [(&str, &str, &str); 6] = [
        ("for ($i, $v) in $l.iter_mut().enumerate() {", "for $i in 0..$l.len() {", "$l[$i]"),
        ("for $v in $l.iter_mut() {", INDEX_LOOP, "$l[position]"),
        ("for $v in &mut $l {", INDEX_LOOP, "$l[position]"),
        ("let $v = &mut $l;", "", "$l"),
        ("let mut $v = $l;", "", "$l"),
        ("let $v = $l;", "", "$l"),
    ];
    let code = context.code;
    let borrow = code.tokens_in(&context.first_borrow()?.bytes);
    let statement_start = code.outer_statement_start(borrow.start);
    let (binding, binding_template, use_template) =
        RULES.into_iter().find_map(|(pattern, binding_template, use_template)| {
            Some((code.match_at(pattern, statement_start)?, binding_template, use_template))
        })?;
    let scope_start = binding.tokens.end;
    let scope = scope_start..code.next_sibling(code.enclosing_brackets(scope_start).next()?);
    // A `*` after an operand is a multiplication.
    let is_dereferenced = |index: usize| {
        code.token_before(index) == "*"
            && !code.is_identifier(index - 2)
            && ![")", "]"].contains(&code.token_before(index - 1))
    };
    let edits = scope
        .filter(|&index| Some(code.token(index)) == binding.capture("v") && code.is_variable(index))
        .map(|index| {
            let tokens = index - usize::from(is_dereferenced(index))..index + 1;
            replace_tokens(code, tokens, binding.expand(use_template))
        })
        .chain([replace_match(code, &binding, binding_template)]);
    Some(vec![edits.collect()])
}

/// Splits `let a = b.sort();` into a binding and a call of the in-place method.
fn split_in_place_call(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let (code, call) = (context.code, context.in_place_call()?);
    let newline = indented_newline(code, call.tokens.start);
    let split_call = |conversion: &str| {
        vec![replace_match(
            code,
            &call,
            &format!("let mut $a = $b{conversion};{newline}$a.$m($c);"),
        )]
    };
    Some(["", ".to_vec()"].map(split_call).into())
}

/// Changes each type that is a list of references to lists into a list of lists.
fn make_result_items_owned(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let code = context.code;
    let edits = (["Vec<&[$t]>", "Vec<&Vec<$t>>", "Vec<&mut Vec<$t>>"].into_iter())
        .flat_map(|pattern| code.find_matches(pattern, code.indices()))
        .map(|matched| replace_match(code, &matched, "Vec<Vec<$t>>"));
    Some(vec![edits.collect()])
}

/// Passes a callback as `&mut impl` or `&mut dyn`, and stops borrowing it again in each call.
fn borrow_callback(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let (code, (function, callback)) = (context.code, context.callback_parameter()?);
    let callback_type = strip_reference(callback.type_text);
    let borrow_removals: EditSet = (["&mut ", "&"].into_iter())
        .flat_map(|borrow| {
            code.find_matches(&format!("{borrow}{}", callback.name), function.body.clone())
        })
        .map(|matched| replace_tokens(code, matched.tokens, callback.name))
        .collect();
    let with_type = |type_text: String| {
        let parameter = set_parameter_type(code, &callback, &format!("&mut {type_text}"));
        [parameter].into_iter().chain(borrow_removals.iter().cloned()).collect()
    };
    Some([callback_type.to_owned(), callback_type.replace("impl", "dyn")].map(with_type).into())
}

/// Inserts the missing arguments at each possible position, starting from the last.
fn add_missing_arguments(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let code = context.code;
    let callee_tokens = code.tokens_in(&context.error.primary_span()?.bytes);
    let call = code.call_at(callee_tokens.end.checked_sub(1)?)?;
    let callee_name = code.token(call.name_index);
    let callee = code.functions().into_iter().find(|function| function.name == callee_name)?;
    let parameters: Vec<_> =
        callee.parameters.iter().filter(|parameter| parameter.name != "self").collect();
    let arguments: Vec<&str> =
        call.arguments.iter().map(|argument| code.slice(argument.clone())).collect();
    let missing_count = parameters.len().checked_sub(arguments.len()).filter(|&count| count > 0)?;
    let guess_argument = |parameter: &&Parameter| match parameter.type_text {
        _ if context.is_local(parameter.name, call.name_index) => parameter.name.to_owned(),
        type_text if type_text.starts_with("&mut") => "&mut Default::default()".into(),
        type_text if INTEGER_TYPES.contains(&type_text) => "0".into(),
        _ => "Default::default()".into(),
    };
    let insert_at = |position: usize| {
        let missing = parameters[position..position + missing_count].iter().map(guess_argument);
        let missing = missing.collect::<Vec<String>>().join(", ");
        let all = [&arguments[..position], &[missing.as_str()], &arguments[position..]].concat();
        vec![replace_tokens(code, call.name_index + 2..call.close_paren, all.join(", "))]
    };
    Some((0..=arguments.len()).rev().map(insert_at).collect())
}

/// Appends `_` to each occurrence of a keyword that is used as an identifier.
fn rename_reserved_word(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let (code, keyword) = (context.code, context.error_text());
    let uses = code.indices().filter(|&index| code.token(index) == keyword);
    Some(vec![uses.map(|index| replace_token(code, index, format!("{keyword}_"))).collect()])
}

/// Computes a difference in the expected type, or replaces one integer type with the other.
fn change_integer_types(context: &ErrorContext) -> Option<Vec<EditSet>> {
    const MAX_SINGLE_REPLACEMENTS: usize = 4;
    let (code, (expected, found)) = (context.code, find_conflicting_integer_types(context)?);
    let mut edit_sets = Vec::new();
    let name = code.token(context.error_tokens.clone().find(|&index| code.is_identifier(index))?);
    if let Some(declaration) = code.find_declaration(name, context.error_tokens.start) {
        let semicolon = code.siblings(declaration).find(|&index| code.token(index) == ";")?;
        let template = format!("= $a as {expected} - $b as {expected};");
        let difference = code.find_matches("= $a - $b;", declaration..semicolon).pop();
        edit_sets.extend(difference.map(|matched| vec![replace_match(code, &matched, &template)]));
    }
    let is_in_entry_signature = |index| {
        code.enclosing_function(index).is_some_and(|function| {
            index < function.body.start
                && context.entry_points.iter().any(|name| name == function.name)
        })
    };
    for (old_type, new_type) in [(found, expected), (expected, found)] {
        let replacements: EditSet = (code.indices())
            .filter(|&index| code.token(index) == old_type && code.token_before(index) != "as")
            .filter(|&index| !is_in_entry_signature(index))
            .map(|index| replace_token(code, index, new_type))
            .collect();
        edit_sets.push(replacements.clone());
        edit_sets
            .extend(replacements.into_iter().take(MAX_SINGLE_REPLACEMENTS).map(|edit| vec![edit]));
    }
    Some(edit_sets)
}

/// Uses `wrapping_add_signed` for each `row + delta` whose `delta` comes from a loop over pairs.
fn use_signed_addition(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let code = context.code;
    let deltas: Vec<&str> = (["for ($a, $b) in", "for &($a, $b) in"].into_iter())
        .flat_map(|pattern| code.find_matches(pattern, code.indices()))
        .flat_map(|loop_head| [loop_head.capture("a"), loop_head.capture("b")])
        .flatten()
        .collect();
    let edits = (code.find_matches("$a + $b", code.indices()).into_iter())
        .filter(|sum| sum.capture("b").is_some_and(|addend| deltas.contains(&addend)))
        .map(|sum| replace_match(code, &sum, "$a.wrapping_add_signed($b as isize)"));
    Some(vec![edits.collect()])
}

/// Adds a missing return type, `else` branch or tail expression.
fn add_return_value(context: &ErrorContext) -> Option<Vec<EditSet>> {
    const MAX_VARIABLES_TRIED: usize = 3;
    let (code, function) = (context.code, context.enclosing_function()?);
    let (expected, found) = context.conflicting_types()?;
    let error_end = context.error_tokens.end;
    let callee_name =
        code.matching_bracket(error_end.checked_sub(1)?).map(|open| code.token_before(open));
    let producer = (code.functions().into_iter().find(|other| Some(other.name) == callee_name))
        .unwrap_or(function.clone());
    if producer.return_type.is_empty() {
        let arrow = format!(" -> {}", if expected == "()" { found } else { expected });
        return Some(vec![vec![insert_after_previous(code, producer.close_paren + 1, arrow)]]);
    }
    let mut values = match function.return_type {
        "bool" => vec!["false", "true"],
        type_text if type_text.starts_with("Option") => vec!["None"],
        type_text if INTEGER_TYPES.contains(&type_text) => vec!["0"],
        _ => Vec::new(),
    };
    let bindings = code.find_matches("let mut $a", function.body.clone());
    values.extend(
        bindings.iter().filter_map(|binding| binding.capture("a")).take(MAX_VARIABLES_TRIED),
    );
    let needs_else = context.error.has_code(&["E0317"]) && code.token_before(error_end - 1) != ";";
    let add_value = |value: &str| {
        if needs_else {
            return insert_after_previous(code, error_end, format!(" else {{ {value} }}"));
        }
        let line = indented_newline(code, function.body.start + 1) + value;
        insert_after_previous(code, function.body.end - 1, line)
    };
    Some(values.into_iter().map(|value| vec![add_value(value)]).collect())
}

/// Collects an indexed string parameter into a `Vec<char>`, under a new name or shadowing it.
fn collect_string_chars(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let (code, function) = (context.code, context.enclosing_function()?);
    let open_bracket = code.enclosing_brackets(context.error_tokens.start).next()?;
    let name = function.parameter(code.token_before(open_bracket))?.name;
    let bind_chars = |variable: &str| {
        let statement = format!("let {variable}: Vec<char> = {name}.chars().collect();");
        prepend_statement(code, &function, &statement)
    };
    let mut with_new_name = vec![bind_chars("letters")];
    for pattern in [format!("{name}["), format!("{name}.len()")] {
        let uses = code.find_matches(&pattern, function.body.clone()).into_iter();
        with_new_name
            .extend(uses.map(|matched| replace_token(code, matched.tokens.start, "letters")));
    }
    Some(vec![with_new_name, vec![bind_chars(name)]])
}

/// Changes each `= []` to `= vec![]`.
fn replace_empty_arrays(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let code = context.code;
    let arrays = code.find_matches("= []", code.indices()).into_iter();
    Some(vec![arrays.map(|array| replace_tokens(code, array.tokens, "= vec![]")).collect()])
}

/// Gives the same named lifetime to every shared reference in the signature.
fn add_shared_lifetime(context: &ErrorContext) -> Option<Vec<EditSet>> {
    let (code, function) = (context.code, context.enclosing_function()?);
    let edits = (function.keyword_index..function.body.start)
        .filter(|&index| {
            code.token(index) == "&" && !["mut", "self"].contains(&code.token(index + 1))
        })
        .map(|index| insert_after_previous(code, index + 1, "'a "))
        .chain([insert_after_previous(code, function.keyword_index + 2, "<'a>")]);
    Some(vec![edits.collect()])
}
