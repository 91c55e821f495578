//! Fixes an answer that the search finds and then records in the wrong form.

use std::collections::BTreeSet;

use kata_core::Family;
use kata_source::ast::byte_range;
use kata_source::text_edit::TextEdit;
use syn::{Expr, ExprMethodCall};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        if let Expr::MethodCall(call) = expression.node
            && call.method == "push"
            && let Some(item) = call.args.first()
        {
            insert_at_front(context, call, edits);
            trim_separator(context, item, edits);
        }
    }
    map_sorted_indices(context, edits);
}

/// Replaces `push` with `insert(0, ..)` where an item is added to the results of a recursive call.
fn insert_at_front(
    context: &FunctionContext,
    push: &ExprMethodCall,
    edits: &mut Vec<CandidateEdit>,
) {
    let method = byte_range(&push.method);
    if context.return_type_text().starts_with("Vec<")
        && context.has_recursive_call_in(&(0..method.start))
    {
        let question = "adds at the end. Where in the answer does this part belong?";
        let template =
            EditTemplate::new(EditKind::WrongOrder, Family::OutputFormat, method.start, question);
        edits.push(template.to_edit(
            Priority::Medium,
            [TextEdit::replace(method.start..method.end + 1, "insert(0, ")],
        ));
    }
}

/// Trims a leading or trailing separator from the pushed string `item`.
fn trim_separator(context: &FunctionContext, item: &Expr, edits: &mut Vec<CandidateEdit>) {
    let text = context.program.text;
    let is_used = |separator: &char| {
        [
            format!("}}{separator}"),
            format!("{separator}{{"),
            format!("'{separator}'"),
            format!("\"{separator}\""),
        ]
        .iter()
        .any(|pattern| {
            text.lines().any(|line| line.contains(['"', '\'']) && line.contains(pattern))
        })
    };
    if !context.declarations.has_written_type(&["Vec", "String"]) || matches!(item, Expr::Lit(_)) {
        return;
    }
    let question =
        format!("records {}. What stands at its two ends?", quote_code(context.node_text(item)));
    let template = EditTemplate::new(
        EditKind::StraySeparator,
        Family::OutputFormat,
        byte_range(item).start,
        question,
    );
    for separator in " .,+".chars().filter(is_used) {
        let trimmed =
            format!("{}.trim_matches('{separator}').to_string()", context.format_operand(item));
        edits.push(
            template.to_edit(Priority::Medium, [TextEdit::replace(byte_range(item), trimmed)]),
        );
    }
}

/// Maps returned indices into a sorted permutation back to indices into the input.
fn map_sorted_indices(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    let tail = context
        .last_statement()
        .filter(|last| last.is_tail_expression() && context.return_type_text() == "Vec<usize>");
    let Some(result) = tail.and_then(|tail| tail.expression()) else { return };
    let sorted_lists = context.expressions.iter().filter_map(|expression| match expression.node {
        Expr::MethodCall(call) if call.method.to_string().starts_with("sort") => {
            Some(context.node_text(&call.receiver))
        }
        _ => None,
    });
    let question = "returns places in a list. In which list, and which does the caller have?";
    let template = EditTemplate::new(
        EditKind::IndexOrItem,
        Family::OutputFormat,
        byte_range(result).start,
        question,
    );
    for permutation in BTreeSet::from_iter(sorted_lists) {
        let mapped = format!(
            "{}.iter().map(|&i| {permutation}[i]).collect()",
            context.format_operand(result)
        );
        edits.push(
            template.to_edit(Priority::High, [TextEdit::replace(byte_range(result), mapped)]),
        );
    }
}
