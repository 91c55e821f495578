//! Fixes loops that skip the wrong iterations or do not terminate.

use std::collections::BTreeSet;

use kata_core::Family;
use kata_source::ast::{Statement, bound_names, byte_range, split_binary};
use kata_source::text_edit::TextEdit;
use syn::{Expr, ExprForLoop, ExprIf, ExprWhile};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for statement in &context.statements {
        match statement.expression() {
            Some(Expr::If(branch)) => exempt_first_iteration(context, statement, branch, edits),
            Some(Expr::ForLoop(for_loop)) => {
                require_char_boundary(context, for_loop, edits);
                if context.has_recursive_call_in(&statement.range) {
                    skip_duplicates(context, for_loop, edits);
                }
            }
            Some(Expr::While(while_loop)) => {
                hoist_bound(context, statement, &while_loop.cond, edits);
                add_counter_update(context, while_loop, edits);
            }
            _ => {}
        }
    }
}

/// Returns the counter's name and the start of the range, if `for_loop` iterates over a range.
fn parse_counter<'a>(
    context: &FunctionContext<'a>,
    for_loop: &ExprForLoop,
) -> Option<(String, &'a str)> {
    let (Expr::Range(range), [counter]) = (&*for_loop.expr, &bound_names(&for_loop.pat)[..]) else {
        return None;
    };
    Some((counter.clone(), context.node_text(range.start.as_ref()?)))
}

/// Restricts the guard `branch` to the iterations after the first.
fn exempt_first_iteration(
    context: &FunctionContext,
    statement: &Statement,
    branch: &ExprIf,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some(Expr::ForLoop(for_loop)) = statement.enclosing_loop else { return };
    let Some((counter, start)) = parse_counter(context, for_loop) else { return };
    if context.is_guard(branch) {
        let offset = byte_range(&branch.cond).start;
        let question = "turns a choice away. Should that hold for the first round of the loop too?";
        let template = EditTemplate::new(EditKind::EagerSkip, Family::WrongCheck, offset, question);
        edits.push(template.to_edit(
            Priority::Medium,
            [TextEdit::insert(offset, format!("{counter} > {start} && "))],
        ));
    }
}

/// Skips the byte offsets that are inside a character of a `&str` parameter.
fn require_char_boundary(
    context: &FunctionContext,
    for_loop: &ExprForLoop,
    edits: &mut Vec<CandidateEdit>,
) {
    let (Some((counter, _)), Some(first)) =
        (parse_counter(context, for_loop), for_loop.body.stmts.first())
    else {
        return;
    };
    for parameter in
        context.parameters().filter(|parameter| context.node_text(&parameter.ty).ends_with("str"))
    {
        let name = context.node_text(&parameter.pat);
        let question = format!("counts the bytes of {}. May it be cut at each?", quote_code(name));
        let template = EditTemplate::new(
            EditKind::BytesInsteadOfChars,
            Family::RustPitfall,
            byte_range(for_loop).start,
            question,
        );
        for offset in [counter.clone(), format!("{counter} + 1")] {
            let guard = context
                .editor
                .format_if(&format!("!{name}.is_char_boundary({offset})"), "continue;");
            edits.push(template.to_edit(
                Priority::Low,
                [context.editor.insert_before(&byte_range(first), &guard)],
            ));
        }
    }
}

/// Adds or corrects the guard that skips an item equal to one already tried at this depth.
fn skip_duplicates(
    context: &FunctionContext,
    for_loop: &ExprForLoop,
    edits: &mut Vec<CandidateEdit>,
) {
    let (Some((counter, start)), Some(first)) =
        (parse_counter(context, for_loop), for_loop.body.stmts.first())
    else {
        return;
    };
    let indexed_lists: BTreeSet<&str> = (context.expressions_in(&byte_range(&for_loop.body)))
        .filter_map(|expression| match expression.node {
            Expr::Index(item) if context.node_text(&item.index) == counter => {
                Some(context.node_text(&item.expr))
            }
            _ => None,
        })
        .collect();
    let question = "tries each item in turn. What comes of two items that are equal?";
    let guard_template = EditTemplate::new(
        EditKind::MissingDuplicateSkip,
        Family::Duplicates,
        byte_range(for_loop).start,
        question,
    );
    for list in &indexed_lists {
        let equals_previous = format!("{list}[{counter}] == {list}[{counter} - 1]");
        // In a search that swaps items, equal ones do not stay adjacent.
        let occurs_earlier = format!("{list}[{start}..{counter}].contains(&{list}[{counter}])");
        // Any other list that the counter indexes may hold the `used` flags.
        let unused_clauses = (indexed_lists.iter())
            .filter(|flags| *flags != list)
            .map(|flags| format!(" && !{flags}[{counter} - 1]"));
        for comparison in context.find_occurrences(&equals_previous) {
            let range = &comparison.range;
            let question = "compares an item with its neighbour. Are equal ones always neighbours?";
            let template = EditTemplate::new(
                EditKind::MissingDuplicateSkip,
                Family::Duplicates,
                range.start,
                question,
            );
            edits.push(
                template
                    .to_edit(Priority::Medium, [TextEdit::replace(range.clone(), &occurs_earlier)]),
            );
            let question = "skips an item that equals the one before. Is that always right?";
            let template =
                EditTemplate::new(EditKind::EagerSkip, Family::WrongCheck, range.start, question);
            for clause in unused_clauses.clone() {
                edits.push(template.to_edit(Priority::High, [TextEdit::insert(range.end, clause)]));
            }
        }
        let is_duplicate = format!("{counter} > {start} && {equals_previous}");
        let flag_conditions = unused_clauses.map(|clause| format!("{is_duplicate}{clause}"));
        for condition in flag_conditions.chain([is_duplicate.clone(), occurs_earlier]) {
            let guard = context.editor.format_if(&condition, "continue;");
            edits.push(guard_template.to_edit(
                Priority::Low,
                [context.editor.insert_before(&byte_range(first), &guard)],
            ));
        }
    }
}

/// Appends an update of the variable that `while_loop` tests, if its body has none.
fn add_counter_update(
    context: &FunctionContext,
    while_loop: &ExprWhile,
    edits: &mut Vec<CandidateEdit>,
) {
    let loop_body = context.statements_in(&while_loop.body);
    let (Some((counter @ Expr::Path(_), ..)), Some(last)) =
        (split_binary(context, &while_loop.cond), loop_body.last())
    else {
        return;
    };
    let name = context.node_text(counter);
    let starts_with = |statement: &Statement, prefix: String| {
        context.text_at(&statement.range).starts_with(&prefix)
    };
    if loop_body
        .iter()
        .any(|statement| statement.is_side_effect() && starts_with(statement, format!("{name} ")))
    {
        return;
    }
    let immutable_let =
        context.statements.iter().find(|statement| starts_with(statement, format!("let {name} ")));
    let add_mut = immutable_let
        .map(|statement| TextEdit::insert(statement.range.start + "let ".len(), "mut "));
    let question =
        format!("ends a round. What has brought {} nearer to the end?", quote_code(name));
    let template = EditTemplate::new(
        EditKind::MissingStatement,
        Family::NoProgress,
        last.range.end - 1,
        question,
    );
    for update in ["+= 1".into(), "-= 1".into(), format!("&= {name} - 1")] {
        let insertion = context.editor.insert_after(&last.range, &format!("{name} {update};"));
        edits
            .push(template.to_edit(Priority::High, add_mut.clone().into_iter().chain([insertion])));
    }
}

/// Evaluates the bound in `while i < list.len()` once, before a loop that may extend the list.
fn hoist_bound(
    context: &FunctionContext,
    statement: &Statement,
    condition: &Expr,
    edits: &mut Vec<CandidateEdit>,
) {
    if let Some((_, "<", bound @ Expr::MethodCall(_))) = split_binary(context, condition) {
        let code = context.node_text(bound);
        let question =
            format!("loops up to {}. Does that stay the same while it runs?", quote_code(code));
        let template = EditTemplate::new(
            EditKind::GrowingBound,
            Family::NoProgress,
            statement.range.start,
            question,
        );
        let declaration =
            context.editor.insert_before(&statement.range, &format!("let at_first = {code};"));
        edits.push(template.to_edit(
            Priority::Medium,
            [declaration, TextEdit::replace(byte_range(bound), "at_first")],
        ));
    }
}
