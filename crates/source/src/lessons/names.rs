//! Lessons on name resolution errors.

use std::ops::Range;

use super::{ErrorContext, Lesson, join_with_and};
use crate::tokens::Parameter;

/// A longer signature is printed with one parameter per line.
const MAX_SIGNATURE_WIDTH: usize = 74;
const COLLECTION_TYPES: [&str; 6] =
    ["HashMap", "HashSet", "BTreeMap", "BTreeSet", "VecDeque", "BinaryHeap"];

/// A `fn` that uses a local variable of another function.
pub fn explain_outer_variable(context: &ErrorContext) -> Option<Lesson> {
    let ((names, call), function) = (context.outer_variables()?, context.enclosing_function()?);
    let text = format!(
        "A `fn` sees only its own parameters, even inside another function, so `{}` cannot see {}. \
         Make {} a parameter, and pass it in every call:",
        function.name,
        format_name_list(&names),
        if names.len() == 1 { "it" } else { "each" },
    );
    let example = format_signature(
        context,
        (function.name, function.return_type),
        &function.parameters,
        &names,
        function.body,
        call,
    );
    let caution =
        "Do not take the compiler's advice to use a closure: a closure cannot call itself.";
    let lesson = Lesson::new("outer-variables", text, example);
    let is_recursive = context.code.find_calls(function.name).iter().any(|call| {
        context
            .code
            .enclosing_function(call.name_index)
            .is_some_and(|caller| caller.keyword_index == function.keyword_index)
    });
    Some(if is_recursive { lesson.with_caution(context, "closure form", caution) } else { lesson })
}

/// A closure that calls itself.
pub fn explain_recursive_closure(context: &ErrorContext) -> Option<Lesson> {
    let closure = context.recursive_closure()?;
    let (name, captures) = (closure.name, context.captured_variables(&closure));
    let capture_advice = match captures[..] {
        [] => String::new(),
        _ => {
            format!(
                " A `fn` sees no outer variable, so pass {} in every call.",
                format_name_list(&captures)
            )
        }
    };
    let text = format!(
        "A closure cannot call itself: the name `{name}` exists only after its `let` has ended. \
         Write it as a `fn`, which may stay where it is.{capture_advice}"
    );
    let index = closure.statement.start;
    let example = format_signature(
        context,
        (name, closure.return_type),
        &closure.parameters,
        &captures,
        closure.body,
        index,
    );
    Some(Lesson::new("recursive-closures", text, example))
}

fn format_name_list(names: &[&str]) -> String {
    join_with_and(names.iter().map(|name| format!("`{name}`")))
}

/// `fn name(...)` with `parameters`, and one more for each of `added_variables`, which are in scope
/// at the token `index`. One that `body` mutates is passed by `&mut`.
fn format_signature(
    context: &ErrorContext,
    (name, return_type): (&str, &str),
    parameters: &[Parameter],
    added_variables: &[&str],
    body: Range<usize>,
    index: usize,
) -> String {
    let code = context.code;
    let format_parameter = |name: &&str| {
        let initializer = code
            .find_declaration(name, index)
            .map_or("", |declaration| code.token(declaration + 2));
        let type_name = code.declared_type(name, index).unwrap_or(match initializer {
            "vec" | "Vec" => "Vec<_>",
            "HashSet" => "HashSet<_>",
            "HashMap" => "HashMap<_, _>",
            "String" => "String",
            "true" | "false" => "bool",
            _ => "_",
        });
        let borrow_prefix = match type_name.starts_with(char::is_uppercase) {
            _ if type_name.starts_with('&') => "",
            _ if context.is_mutated_in(name, body.clone()) => "&mut ",
            true => "&",
            false => "",
        };
        format!("{name}: {borrow_prefix}{type_name}")
    };
    let existing =
        parameters.iter().map(|parameter| code.slice(parameter.tokens.clone()).to_owned());
    let parameter_texts: Vec<String> =
        existing.chain(added_variables.iter().map(format_parameter)).collect();
    let has_incomplete_type = parameter_texts
        .iter()
        .any(|text| text.contains("<_") || text.ends_with(" _") || !text.contains(':'));
    let reminder =
        if has_incomplete_type { "\n// Every parameter needs its whole type." } else { "" };
    let arrow = if return_type.is_empty() { String::new() } else { format!(" -> {return_type}") };
    match format!("fn {name}({}){arrow}", parameter_texts.join(", ")) {
        line if line.len() <= MAX_SIGNATURE_WIDTH => line + reminder,
        _ => format!("fn {name}(\n    {},\n){arrow}{reminder}", parameter_texts.join(",\n    ")),
    }
}

/// A method, associated function or field that is used without `self.` or `Self::`.
pub fn explain_method_path(context: &ErrorContext) -> Option<Lesson> {
    let (error, function, name) =
        (context.error, context.enclosing_function()?, context.error_text());
    let make_lesson = |text: String, example: String| Some(Lesson::new("methods", text, example));
    if error.has_code(&["E0424"]) && function.owner.is_some() {
        let text = format!(
            "`{}` has no `self` among its parameters, so there is no object here. Call a function \
             of the same `impl` through `Self`, or take `&mut self` first:",
            function.name
        );
        return make_lesson(text, "Self::helper(...)".into());
    }
    let is_unresolved = error.has_code(&["E0425", "E0423"]);
    let callee = context
        .code
        .functions()
        .into_iter()
        .find(|function| function.name == name && function.owner.is_some());
    if let Some(callee) =
        callee.filter(|_| is_unresolved || error.mentions("this is an associated function"))
    {
        let (reason, path) = match callee.parameter("self") {
            Some(_) => ("takes `self`, so it is called on an object", "self."),
            None if function.owner == callee.owner => {
                ("takes no `self`, so it is called through its type", "Self::")
            }
            None => return None,
        };
        let text =
            format!("A function of an `impl` is never found by its bare name. `{name}` {reason}:");
        return make_lesson(text, format!("{path}{name}(...)"));
    }
    (is_unresolved && error.mentions("available field")).then_some(())?;
    make_lesson(
        format!("`{name}` is a field, and a method must say whose:"),
        format!("self.{name}"),
    )
}

/// A mutable global variable.
pub fn explain_global_variable(context: &ErrorContext) -> Option<Lesson> {
    let phrases = ["mutable static", "immutable static item", "for global variables"];
    phrases.iter().any(|phrase| context.error.mentions(phrase)).then_some(())?;
    let text = "Rust has no global variable that plain code may change. Let the function that the \
        tests call own the variable, and lend it to every call of the search:";
    let example = "let mut count = 0;\nsearch(..., &mut count);\n\nfn search(..., count: &mut u64) { *count += 1; }";
    let caution = "Neither `unsafe` nor a `static` is the way out: the tests call your function many \
        times, and a global keeps its value from one call to the next.";
    Some(Lesson { caution: Some(caution.into()), ..Lesson::new("global-variables", text, example) })
}

/// A standard collection that is not imported.
pub fn explain_missing_import(context: &ErrorContext) -> Option<Lesson> {
    let name = context.error_text();
    (context.error.has_code(&["E0412", "E0425", "E0433"]) && COLLECTION_TYPES.contains(&name))
        .then_some(())?;
    let text =
        format!("Of the collections, only `Vec` comes unasked. For `{name}`, begin the file with:");
    Some(Lesson::new("imports", text, format!("use std::collections::{name};")))
}

/// A use of a crate other than `std`.
pub fn explain_external_crate(context: &ErrorContext) -> Option<Lesson> {
    let error = context.error;
    let name = error
        .messages()
        .find_map(|message| message.split_once("crate `").or(message.split_once("crate for `")));
    let name = name?.1.split('`').next()?;
    let is_typo = error.mentions("similar") || error.mentions("consider importing");
    (error.has_code(&["E0432", "E0433", "E0463"]) && !is_typo).then_some(())?;
    let text = format!(
        "{} If it is a file of your own, declare it with `mod {name};`.",
        kata_core::describe_forbidden_crate(name)
    );
    Some(Lesson::new("only-std", text, ""))
}

/// A module or included file that cannot be read.
pub fn explain_missing_module(context: &ErrorContext) -> Option<Lesson> {
    let text = match context.error.quoted_names()[..] {
        [name] if context.error.has_code(&["E0583"]) => format!(
            "`mod {name};` stands for the file `{name}.rs`, in the same folder as this one. Put it \
             there, and hand it in with the rest."
        ),
        _ if context.error.message.starts_with("couldn't read") => {
            kata_core::FORBIDDEN_INCLUDE_MESSAGE.to_owned()
        }
        _ => return None,
    };
    Some(Lesson::new("modules", text, ""))
}

/// A keyword that is used as an identifier.
pub fn explain_reserved_word(context: &ErrorContext) -> Option<Lesson> {
    let (error, word) = (context.error, context.error_text());
    let is_keyword_error = error.mentions("found reserved keyword")
        || error.mentions("expected identifier, found keyword");
    let is_likely_name =
        ["gen", "try", "box", "final", "type", "move", "match", "ref"].contains(&word);
    (is_keyword_error && is_likely_name).then_some(())?;
    let text = format!("`{word}` is a word that Rust keeps for itself. Choose another name.");
    Some(Lesson::new("reserved-words", text, ""))
}
