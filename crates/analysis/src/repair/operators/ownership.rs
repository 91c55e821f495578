//! Fixes code that mutates a copy in place of the original, or moves a value that it should clone.

use kata_core::Family;
use kata_source::ast::{Expression, byte_range, call_arguments, for_each_expression};
use kata_source::text_edit::TextEdit;
use syn::{Expr, Pat, Type};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        add_or_remove_clone(context, expression, edits);
    }
    if !context.is_entry_point {
        pass_by_reference(context, edits);
    }
}

/// Removes the copy from `&mut x.clone()`, or replaces `mem::take(x)` with `x.clone()`.
fn add_or_remove_clone(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let code = context.text_at(&expression.range);
    let mut replace_with =
        |question: &str, replacement: String| {
            let question = format!("has {}. {question}", quote_code(code));
            let template = EditTemplate::new(
                EditKind::CopyOrOriginal,
                Family::RustPitfall,
                expression.range.start,
                question,
            );
            edits.push(template.to_edit(
                Priority::Medium,
                [TextEdit::replace(expression.range.clone(), replacement)],
            ));
        };
    let copied = code.strip_suffix(".clone()").or(code.strip_suffix(".to_vec()"));
    if let Some(original) = copied.and_then(|copied| copied.strip_prefix("&mut ")) {
        replace_with("Who sees the changes that are made to it?", original.into());
        replace_with("Who sees the changes that are made to it?", format!("&mut {original}"));
    }
    if let (Expr::Call(call), [argument]) = (expression.node, &call_arguments(expression.node)[..])
        && context.node_text(&call.func).ends_with("mem::take")
    {
        let original = context.node_text(argument).trim_start_matches("&mut ");
        replace_with("What is left there for the next choice?", format!("{original}.clone()"));
    }
}

/// Turns a parameter `mut board: T` into `board: &mut T`, and updates its uses and the callers.
fn pass_by_reference(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for (index, parameter) in context.parameters().enumerate() {
        let Pat::Ident(binding) = &*parameter.pat else { continue };
        if binding.mutability.is_none() || matches!(*parameter.ty, Type::Reference(_)) {
            continue;
        }
        let (name, parameter_type) = (binding.ident.to_string(), context.node_text(&parameter.ty));
        let mut text_edits = vec![TextEdit::replace(
            byte_range(parameter),
            format!("{name}: &mut {parameter_type}"),
        )];
        if context.types.is_number_variable(&name) {
            let value_uses = context
                .find_occurrences(&name)
                .filter(|usage| !context.is_recursive_argument(usage));
            text_edits.extend(value_uses.map(|usage| TextEdit::insert(usage.range.start, "*")));
        }
        text_edits.extend(borrow_in_callers(context, index));
        let question = format!(
            "takes {} by value. Who sees the changes that are made to it?",
            quote_code(&name)
        );
        let template = EditTemplate::new(
            EditKind::CopyOrOriginal,
            Family::RustPitfall,
            byte_range(parameter).start,
            question,
        );
        // An accumulator that the function also returns may be correctly passed by value.
        let priority = if context.return_type_text() == parameter_type {
            Priority::Low
        } else {
            Priority::High
        };
        edits.push(template.to_edit(priority, text_edits));
    }
}

/// Returns the text edits that make each call of the function pass argument `index` as `&mut`.
fn borrow_in_callers(context: &FunctionContext, index: usize) -> Vec<TextEdit> {
    let mut text_edits = Vec::new();
    for caller in context.functions {
        for_each_expression(caller.body, &mut |call| {
            if context.function.is_called_by(call)
                && let Some(argument) = call_arguments(call).get(index)
            {
                let code = context.node_text(argument).trim_end_matches(".clone()");
                let borrow = match code.strip_prefix('*') {
                    Some(reference) => reference.to_owned(),
                    None if std::ptr::eq(caller, context.function) => code.to_owned(),
                    None => format!("&mut {code}"),
                };
                text_edits.push(TextEdit::replace(byte_range(argument), borrow));
                let (body_start, body_text) =
                    (byte_range(caller.body).start, context.node_text(caller.body));
                let declaration = body_text
                    .find(&format!("let {code} "))
                    .or(body_text.find(&format!("let {code}:")));
                text_edits
                    .extend(declaration.map(|offset| {
                        TextEdit::insert(body_start + offset + "let ".len(), "mut ")
                    }));
            }
        });
    }
    text_edits
}
