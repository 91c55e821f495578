//! Inserts call logging into a solution. Line numbers are preserved, so panics keep their location.

use std::path::Path;

use kata_source::ast::{Declarations, Function, Program, byte_range};
use kata_source::text_edit::{TextEdit, apply_edits};
use kata_trace::Limits;
use syn::{Attribute, FnArg, Pat, ReturnType, Type};

use super::variables::{LoggedVariable, TypeDefinitions, list_logged_variables};

/// How much is logged. The rewrite has no type information, so a higher level may not compile.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LogDetail {
    /// Like `EntryAndExit`, and also derives `Debug` for the solution's types.
    WithDerivedDebug,
    /// The arguments on entry and on exit, and the return value.
    EntryAndExit,
    /// The arguments on entry, which needs no borrow that outlives the logging.
    EntryOnly,
}

impl LogDetail {
    /// All levels, the highest first.
    pub const DESCENDING: [Self; 3] = [Self::WithDerivedDebug, Self::EntryAndExit, Self::EntryOnly];
}

/// A function whose calls are logged.
pub struct LoggedFunction {
    /// Its identifier.
    pub name: String,
    /// The line on which it starts.
    pub line: usize,
    /// The variables of an entry event, in order.
    pub variables: Vec<LoggedVariable>,
}

/// Returns the text of `program` with each recursive function logging to `log_path`, and those
/// functions in the order of their indices in the log.
///
/// With `exits_when_full`, the copy exits when the log reaches a limit.
pub fn add_call_logging(
    program: &Program,
    detail: LogDetail,
    log_path: &Path,
    exits_when_full: bool,
) -> (String, Vec<LoggedFunction>) {
    let types = TypeDefinitions::from_program(program);
    // Logging a struct by field fails if a field is private to another module.
    let structs = if detail == LogDetail::EntryOnly { &[][..] } else { &types.structs };
    let mut edits = Vec::new();
    let mut functions = Vec::new();
    for function in program.functions().iter().filter(|function| function.is_recursive) {
        if let Some(const_keyword) = &function.signature.constness {
            // A constant may call the function, which then has to stay `const`.
            if detail == LogDetail::EntryOnly {
                continue;
            }
            edits.push(TextEdit::delete(byte_range(const_keyword)));
        }
        let variables = list_logged_variables(program, function, structs);
        let (prefix, suffix) =
            generate_body_wrapper(program, function, functions.len(), &variables, detail);
        let body = byte_range(function.body);
        edits.extend([TextEdit::insert(body.start, prefix), TextEdit::insert(body.end, suffix)]);
        let (name, line) = (function.name.clone(), function.line());
        functions.push(LoggedFunction { name, line, variables });
    }
    if detail == LogDetail::WithDerivedDebug {
        edits.extend(add_debug_derives(program, &types));
    }
    let text = format!(
        "{}\nstatic KATA_LOGGER: ::kata_logger::Logger = ::kata_logger::Logger \
         {{ path: {:?}, max_steps: {}, max_bytes: {}, exits_when_full: {exits_when_full} }};\n",
        apply_edits(program.text, &edits).expect("logging edits do not overlap"),
        log_path.to_string_lossy(),
        Limits::MAX_STEPS,
        Limits::MAX_BYTES,
    );
    (text, functions)
}

/// Returns the code to insert before and after the body of `function`.
fn generate_body_wrapper(
    program: &Program,
    function: &Function,
    function_index: usize,
    variables: &[LoggedVariable],
    detail: LogDetail,
) -> (String, String) {
    let on_entry = generate_formatter(variables.iter().map(|variable| variable.name.as_str()));
    let enter =
        format!("{{ let kata_call = crate::KATA_LOGGER.enter({function_index}, {on_entry});");
    if detail == LogDetail::EntryOnly {
        return (enter, "}".into());
    }
    let return_type = match &function.signature.output {
        ReturnType::Type(_, output) => program.node_text(output).replace(['\r', '\n'], " "),
        ReturnType::Default => "()".into(),
    };
    // The arguments cannot be read while a returned borrow is alive.
    let returns_borrow = return_type.contains(['&', '\'']) && !return_type.contains("'static");
    let exit_variables = (variables.iter())
        .filter(|variable| variable.is_visible_to_caller && !returns_borrow)
        .map(|variable| variable.name.as_str());
    let on_exit = generate_formatter(["kata_result"].into_iter().chain(exit_variables));
    let arrow =
        if return_type.contains("impl ") { String::new() } else { format!("-> {return_type}") };
    let reborrows: String =
        function.signature.inputs.iter().filter_map(generate_reborrow).collect();
    (
        format!("{enter} let kata_result = {{ {reborrows} ::kata_logger::run_body(|| {arrow} "),
        format!(") }}; kata_call.leave({on_exit}); kata_result }}"),
    )
}

/// Returns a `let` that shadows a reference `parameter`, since the body may move or reassign it.
fn generate_reborrow(parameter: &FnArg) -> Option<String> {
    let FnArg::Typed(typed) = parameter else { return None };
    let (Pat::Ident(binding), Type::Reference(reference)) = (&*typed.pat, &*typed.ty) else {
        return None;
    };
    let name = &binding.ident;
    let borrow = if reference.mutability.is_some() { "&mut" } else { "&" };
    Some(format!("let mut {name} = {borrow} *{name};"))
}

/// Returns the code of a closure that formats the variables with these `names`.
fn generate_formatter<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let values: String = names
        .map(|name| format!("(&::kata_logger::LoggedValue(&{name})).to_log_text(),"))
        .collect();
    format!("&|| {{ use ::kata_logger::{{WithDebug, WithoutDebug}}; ::std::vec![{values}] }}")
}

/// Returns an edit for each of `types` that does not implement `Debug`.
fn add_debug_derives(program: &Program, types: &TypeDefinitions) -> Vec<TextEdit> {
    let structs = types.structs.iter().map(|item| (&item.ident, &item.attrs, byte_range(item)));
    let enums = types.enums.iter().map(|item| (&item.ident, &item.attrs, byte_range(item)));
    let derives_debug = |attribute: &Attribute| {
        attribute.path().is_ident("derive") && program.node_text(attribute).contains("Debug")
    };
    let declarations = Declarations::from_program(program);
    structs
        .chain(enums)
        .filter(|(_, attributes, _)| !attributes.iter().any(derives_debug))
        .filter(|(name, ..)| !declarations.implements("Debug", &name.to_string()))
        .map(|(.., range)| TextEdit::insert(range.start, "#[derive(Debug)] "))
        .collect()
}
