//! Inserts a call of a private function that is never called.

use kata_core::Family;
use kata_source::ast::{Function, bound_names};
use syn::FnArg;

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for function in context.functions.iter().filter(|function| is_never_called(context, function)) {
        insert_calls(context, function, edits);
    }
}

fn is_never_called(context: &FunctionContext, function: &Function) -> bool {
    let is_called = context.file_has_expression(|node| function.is_called_by(node));
    // The suite calls the public functions.
    !is_called && !context.declarations.is_public_function(&function.name)
}

/// Calls `function` before each statement whose scope has variables named like its parameters.
fn insert_calls(context: &FunctionContext, function: &Function, edits: &mut Vec<CandidateEdit>) {
    let name = &function.name;
    let callee = match (&function.owner, function.signature.receiver()) {
        _ if *name == context.function.name || name == "main" => return,
        (None, _) => name.clone(),
        (owner, Some(_)) if *owner == context.function.owner => format!("self.{name}"),
        _ => return,
    };
    let parameters = function.signature.inputs.iter().flat_map(|input| match input {
        FnArg::Typed(typed) => bound_names(&typed.pat),
        FnArg::Receiver(_) => Vec::new(),
    });
    let parameters: Vec<String> = parameters.collect();
    let call = format!("{callee}({})", parameters.join(", "));
    let return_type = function.return_type().map_or("", |node| context.node_text(node));
    let question = format!("goes ahead without {}. What calls that function?", quote_code(name));
    for statement in &context.statements {
        let (family, call_statements) = match return_type {
            "" => (Family::WrongChoices, vec![format!("{call};")]),
            "bool" => {
                let exit = context.skip_code_at(statement);
                let format_guard =
                    |negation| context.editor.format_if(&format!("{negation}{call}"), exit);
                (Family::WrongCheck, vec![format_guard("!"), format_guard("")])
            }
            // A fallible call prunes the branch through `?`.
            _ if return_type.starts_with("Option")
                && context.return_type_text().starts_with("Option") =>
            {
                (Family::NoPruning, vec![format!("{call}?;")])
            }
            _ => return,
        };
        if parameters.iter().all(|parameter| statement.scope.contains(parameter)) {
            let template = EditTemplate::new(
                EditKind::UncalledFunction,
                family,
                statement.range.start,
                &question,
            );
            let priority =
                if statement.enclosing_loop.is_some() { Priority::High } else { Priority::Medium };
            for code in &call_statements {
                edits.push(
                    template
                        .to_edit(priority, [context.editor.insert_before(&statement.range, code)]),
                );
            }
        }
    }
}
