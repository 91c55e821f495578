//! Reverses loops and lists, and changes which neighbors an inline array enumerates.

use kata_core::Family;
use kata_source::ast::{bound_names, byte_range};
use kata_source::text_edit::TextEdit;
use syn::{Expr, ExprArray, Stmt};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        match expression.node {
            Expr::ForLoop(for_loop)
                if !context.has_recursive_call_in(&expression.range)
                    && matches!(*for_loop.expr, Expr::Range(_)) =>
            {
                let question =
                    "goes from low to high. Does a round need the result of a later one?";
                let template = EditTemplate::new(
                    EditKind::WrongOrder,
                    context.family_of(expression),
                    expression.range.start,
                    question,
                );
                let reversed = format!("{}.rev()", context.format_operand(&for_loop.expr));
                edits.push(template.to_edit(
                    Priority::VeryLow,
                    [TextEdit::replace(byte_range(&for_loop.expr), reversed)],
                ));
            }
            Expr::Array(array) => change_neighbors(context, array, edits),
            _ => {}
        }
    }
    reverse_list(context, edits);
}

/// Halves an `array` of coordinates, such as `[(row + 1, col), (row, col + 1)]`, or adds their opposites.
fn change_neighbors(context: &FunctionContext, array: &ExprArray, edits: &mut Vec<CandidateEdit>) {
    let neighbors: Vec<&str> =
        array.elems.iter().map(|element| context.node_text(element)).collect();
    if neighbors.len() < 2 || !array.elems.iter().all(|element| matches!(element, Expr::Tuple(_))) {
        return;
    }
    let question =
        "lists the neighbours. Draw them around one square: are they just the right ones?";
    let template = EditTemplate::new(
        EditKind::WrongDirections,
        Family::WrongChoices,
        byte_range(array).start,
        question,
    );
    let mut replace_with = |elements: String| {
        edits.push(template.to_edit(
            Priority::VeryLow,
            [TextEdit::replace(byte_range(array), format!("[{elements}]"))],
        ));
    };
    let (first_half, second_half) = neighbors.split_at(neighbors.len() / 2);
    replace_with(first_half.join(", "));
    replace_with(second_half.join(", "));
    let forward = neighbors.join(", ");
    if forward.contains(" + 1") {
        let backward = forward.replace(" + 1", ".wrapping_sub(1)");
        replace_with(format!("{forward}, {backward}"));
    }
}

/// Reverses a list after it is filled, as a path that is built from parent links requires.
fn reverse_list(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for statement in &context.statements {
        let code = context.text_at(&statement.range);
        let (list, fill_range) = match (statement.node, statement.enclosing_loop) {
            (Stmt::Expr(Expr::MethodCall(call), _), Some(enclosing_loop))
                if call.method == "push" =>
            {
                (context.node_text(&call.receiver).to_owned(), byte_range(enclosing_loop))
            }
            (Stmt::Local(local), _)
                if code.starts_with("let mut ") && code.ends_with("collect();") =>
            {
                (bound_names(&local.pat).concat(), statement.range.clone())
            }
            _ => continue,
        };
        if !context.has_recursive_call_in(&fill_range) {
            let question =
                format!("fills {}. In which order do the items arrive?", quote_code(&list));
            let template = EditTemplate::new(
                EditKind::WrongOrder,
                Family::OutputFormat,
                statement.range.start,
                question,
            );
            let reversal = context.editor.insert_after(&fill_range, &format!("{list}.reverse();"));
            edits.push(template.to_edit(Priority::Low, [reversal]));
        }
    }
}
