//! Moves a correct statement that runs at the wrong point.

use std::ops::Range;

use kata_core::Family;
use kata_source::ast::{Statement, byte_range};
use kata_source::text_edit::TextEdit;
use syn::{Expr, Stmt};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// How many statements a move may cross, unless it takes a recorded answer to the function's start.
const MAX_MOVE_DISTANCE: usize = 6;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    if !context.function.is_recursive && !context.is_entry_point {
        return;
    }
    let is_simple_effect = |statement: &Statement| {
        statement.is_side_effect() && !context.has_recursive_call_in(&statement.range)
    };
    for (index, statement) in context.statements.iter().enumerate() {
        let is_guard = matches!(statement.expression(), Some(Expr::If(branch)) if branch.else_branch.is_none());
        let is_mutable_let = matches!(statement.node, Stmt::Local(_))
            && context.text_at(&statement.range).starts_with("let mut ");
        let is_movable =
            statement.is_side_effect() || statement.is_exit() || is_guard || is_mutable_let;
        if is_movable && !context.has_recursive_call_in(&statement.range) {
            move_statements(context, index, &statement.range, edits);
        }
        split_loop(context, statement, edits);
        // Consecutive side effects, such as several undos, also move as a group.
        let siblings = context.statements_in(statement.block).into_iter();
        let following = siblings.skip_while(|sibling| sibling.range.start <= statement.range.start);
        if is_simple_effect(statement)
            && let Some(last) = following.take_while(|sibling| is_simple_effect(sibling)).last()
        {
            move_statements(context, index, &(statement.range.start..last.range.end), edits);
        }
    }
}

/// Whether `edit` moves a `let mut` that reinitializes its variable in every iteration of a loop.
pub fn hoists_declaration(edit: &CandidateEdit) -> bool {
    edit.kind == EditKind::MisplacedStatement && edit.family == Family::NoProgress
}

/// Splits a loop that checks and then marks each item, which can exit with some items marked, into
/// a loop of checks and a loop of marks.
fn split_loop(context: &FunctionContext, statement: &Statement, edits: &mut Vec<CandidateEdit>) {
    let Some(Expr::ForLoop(for_loop)) = statement.expression() else { return };
    let [check, mark, ..] = context.statements_in(&for_loop.body)[..] else { return };
    let Some(Expr::If(branch)) = check.expression() else { return };
    let Some(exit) = context.statements_in(&branch.then_branch).pop() else { return };
    if exit.is_exit() && mark.is_side_effect() && !context.has_recursive_call_in(&statement.range) {
        let question = "gives up in the middle of a loop. What have its earlier rounds changed?";
        let template = EditTemplate::new(
            EditKind::PartialUpdate,
            Family::MissingUndo,
            exit.range.start,
            question,
        );
        let header = context.text_at(&(statement.range.start..byte_range(&for_loop.body).start));
        let second_loop_start =
            context.editor.indent_like(&statement.range, &format!("\n}}\n{header}{{"));
        edits.push(
            template
                .to_edit(Priority::Medium, [TextEdit::insert(check.range.end, second_loop_start)]),
        );
    }
}

/// Moves the statements in the byte range `moved` before or after each nearby statement.
/// `index` is that of the first of them in `context.statements`.
fn move_statements(
    context: &FunctionContext,
    index: usize,
    moved: &Range<usize>,
    edits: &mut Vec<CandidateEdit>,
) {
    let (statement, code) = (&context.statements[index], context.editor.dedent(moved));
    // Emptying a block would disable part of the search.
    if context
        .statements_in(statement.block)
        .iter()
        .all(|sibling| moved.contains(&sibling.range.start))
    {
        return;
    }
    let records_answer = [".clone()", ".to_vec()"].iter().any(|copy| code.contains(copy));
    let is_undo = statement.is_side_effect()
        && !records_answer
        && context.has_recursive_call_in(&(0..moved.start));
    let (family, priority) = match statement.expression() {
        _ if is_undo => (Family::BadUndo, Priority::Medium),
        _ if records_answer => (Family::WrongBaseCase, Priority::Medium),
        _ if statement.is_exit() => (Family::WrongExit, Priority::Medium),
        Some(Expr::If(_)) if statement.enclosing_loop.is_none() => {
            (Family::WrongBaseCase, Priority::Medium)
        }
        Some(Expr::If(_)) => (Family::WrongCheck, Priority::Low),
        None if statement.enclosing_loop.is_some() => (Family::NoProgress, Priority::Low),
        _ => (Family::BadUndo, Priority::VeryLow),
    };
    let first_line = quote_code(code.lines().next().unwrap_or_default().trim_end_matches('{'));
    let question = format!("has {first_line}. When does that run, and when should it?");
    let template = EditTemplate::new(EditKind::MisplacedStatement, family, moved.start, question);
    for (anchor_index, anchor) in context.statements.iter().enumerate() {
        let distance = anchor_index.abs_diff(index);
        let is_in_range = distance <= MAX_MOVE_DISTANCE || (anchor_index == 0 && records_answer);
        if moved.contains(&anchor.range.start)
            || !is_in_range
            || !context.can_move(moved, &statement.scope, &anchor.scope)
        {
            continue;
        }
        let is_sibling = std::ptr::eq(anchor.block, statement.block);
        // Reordering simple side effects among themselves rarely changes the behavior.
        let is_significant =
            !anchor.is_side_effect() || context.has_recursive_call_in(&anchor.range);
        let is_likely_target =
            distance <= 1 || context.has_recursive_call_in(&anchor.range) || anchor_index == 0;
        let priority = if is_likely_target { priority } else { Priority::VeryLow };
        let mut move_to = |insertion| {
            edits.push(template.to_edit(priority, [context.editor.remove(moved), insertion]))
        };
        if anchor_index < index && (is_significant || anchor_index == 0)
            || (!is_sibling && anchor.is_exit())
        {
            move_to(context.editor.insert_before(&anchor.range, &code));
        }
        let is_crossed = anchor.range.end > moved.end || !is_sibling;
        if is_crossed
            && (is_significant || anchor.is_last)
            && !anchor.is_exit()
            && !anchor.is_tail_expression()
        {
            move_to(context.editor.insert_after(&anchor.range, &code));
        }
    }
}
