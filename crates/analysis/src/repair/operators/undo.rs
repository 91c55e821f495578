//! Adds a missing undo after a recursive call, or corrects an existing one.

use kata_core::{Family, is_same_code};
use kata_source::ast::{Statement, byte_range, split_binary};
use kata_source::text_edit::TextEdit;
use syn::{Expr, Item};

use super::state_change::{StateChange, find_state_change};
use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, RELATED_LINE, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    if !context.function.is_recursive && context.recursive_calls.is_empty() {
        return;
    }
    for statement in &context.statements {
        add_missing_mark(context, statement, edits);
        truncate_to_saved_length(context, statement, edits);
        require_bit_set(context, statement, edits);
        let Some(change) = find_state_change(context, statement) else { continue };
        let affected = find_affected_statements(context, statement);
        if !affected.iter().any(|later| context.has_recursive_call_in(&later.range)) {
            continue;
        }
        let is_undone = is_undone(context, &change, &affected);
        for (rank, code) in change.undos.iter().enumerate() {
            let priority = if rank < 2 { Priority::High } else { Priority::Low };
            insert_undo(
                context,
                &Undo { change: &change, code, priority, is_undone },
                &affected,
                edits,
            );
            replace_undo(context, &change, code, &affected, edits);
        }
        insert_combined_undo(context, statement, &affected, edits);
    }
}

/// An undo to insert.
struct Undo<'a> {
    change: &'a StateChange,
    code: &'a str,
    priority: Priority,
    /// Whether the normal path already undoes `change`, so that only early exits need `code`.
    is_undone: bool,
}

/// Returns the statements that run while the state change of `statement` is in effect.
fn find_affected_statements<'a>(
    context: &'a FunctionContext,
    statement: &Statement,
) -> Vec<&'a Statement<'a>> {
    match statement.expression() {
        Some(Expr::If(branch)) if context.has_recursive_call_in(&statement.range) => {
            context.statements_in(&branch.then_branch)
        }
        _ => {
            let mut siblings = context.statements_in(statement.block);
            siblings.retain(|sibling| sibling.range.start > statement.range.start);
            siblings
        }
    }
}

fn is_undone(context: &FunctionContext, change: &StateChange, affected: &[&Statement]) -> bool {
    let is_undo = |code| change.undos.iter().any(|undo| is_same_code(undo, code));
    affected.iter().any(|statement| is_undo(context.text_at(&statement.range)))
}

/// Undoes all the state changes from `first` up to the recursive call in one edit, in reverse order.
fn insert_combined_undo(
    context: &FunctionContext,
    first: &Statement,
    affected: &[&Statement],
    edits: &mut Vec<CandidateEdit>,
) {
    let before_call = affected
        .iter()
        .copied()
        .take_while(|statement| !context.has_recursive_call_in(&statement.range));
    let all_changes: Vec<StateChange> = [first]
        .into_iter()
        .chain(before_call)
        .filter_map(|statement| find_state_change(context, statement))
        .collect();
    let without_undo: Vec<&StateChange> =
        all_changes.iter().filter(|change| !is_undone(context, change, affected)).collect();
    for (changes, is_undone) in [(without_undo, false), (all_changes.iter().collect(), true)] {
        if let [change, _, ..] = changes[..] {
            let undos: Vec<&str> =
                changes.iter().rev().map(|change| change.undos[0].as_str()).collect();
            let undo =
                Undo { change, code: &undos.join("\n"), priority: Priority::Medium, is_undone };
            insert_undo(context, &undo, affected, edits);
        }
    }
}

/// Inserts `undo` after the recursive calls in `affected`, and before its early exits.
fn insert_undo(
    context: &FunctionContext,
    undo: &Undo,
    affected: &[&Statement],
    edits: &mut Vec<CandidateEdit>,
) {
    let (Some(first), Some(last)) = (affected.first(), affected.last()) else { return };
    let new_template = |description: &str, offset: usize, question: &str| {
        let question =
            format!("{description}. Line {RELATED_LINE} {}. {question}", undo.change.description);
        EditTemplate::new(EditKind::MissingUndo, Family::MissingUndo, offset, question)
            .with_related_offset(undo.change.range.start)
    };
    let early_exits: Vec<&Statement> = (context.statements.iter())
        .filter(|statement| (first.range.start..last.range.end).contains(&statement.range.start))
        .filter(|statement| statement.is_exit() && !std::ptr::eq(statement.block, first.block))
        .filter(|exit| {
            matches!(exit.expression(), Some(Expr::Return(_))) || are_in_same_loop(exit, first)
        })
        .collect();
    let insert_at = |statement: &Statement| insert_on_completion(context, statement, undo.code);
    let insert_at_all_exits = || early_exits.iter().map(|exit| insert_at(exit));
    if !undo.is_undone {
        let recursive_statements =
            affected.iter().filter(|statement| context.has_recursive_call_in(&statement.range));
        let last_existing_undo = [last].into_iter().filter(|statement| statement.is_side_effect());
        for anchor in last_existing_undo.chain(recursive_statements).chain([last]) {
            let template =
                new_template("ends a try", anchor.range.end - 1, "Where is that taken back?");
            let insertion = insert_at(anchor);
            edits.push(template.to_edit(undo.priority, [insertion.clone()]));
            edits.push(template.to_edit(
                undo.priority.at_most(Priority::Medium),
                insert_at_all_exits().chain([insertion]),
            ));
        }
    }
    let exit_template = |exit: &Statement| {
        new_template("is an early way out", exit.range.start, "Is that taken back on this way too?")
    };
    let priority =
        if undo.is_undone { undo.priority } else { undo.priority.at_most(Priority::Medium) };
    edits.extend(
        early_exits.iter().map(|exit| exit_template(exit).to_edit(priority, [insert_at(exit)])),
    );
    edits.extend(
        early_exits
            .first()
            .map(|exit| exit_template(exit).to_edit(Priority::Medium, insert_at_all_exits())),
    );
}

fn are_in_same_loop(left: &Statement, right: &Statement) -> bool {
    left.enclosing_loop.map(std::ptr::from_ref) == right.enclosing_loop.map(std::ptr::from_ref)
}

/// Returns the text edit that runs `undo` after `statement` is evaluated and before it leaves its block.
fn insert_on_completion(context: &FunctionContext, statement: &Statement, undo: &str) -> TextEdit {
    let (editor, range) = (context.editor, &statement.range);
    if !statement.is_exit() && !statement.is_tail_expression() {
        return editor.insert_after(range, undo);
    } else if !context.has_recursive_call_in(range) {
        return editor.insert_before(range, undo);
    }
    let code = editor.dedent(range);
    let value = code.trim_start_matches("return ").trim_end_matches(';');
    let result = match (statement.is_exit(), context.return_type_text()) {
        (false, "") => return editor.replace(range, &format!("{value};\n{undo}")),
        (false, _) => "outcome",
        (true, _) => "return outcome;",
    };
    editor.replace(range, &format!("let outcome = {value};\n{undo}\n{result}"))
}

/// Replaces each statement that mutates the target of `change` after the recursive call with `undo`.
fn replace_undo(
    context: &FunctionContext,
    change: &StateChange,
    undo: &str,
    affected: &[&Statement],
    edits: &mut Vec<CandidateEdit>,
) {
    for statement in affected
        .iter()
        .filter(|later| later.is_side_effect() && context.follows_recursive_call(later))
    {
        let code = context.text_at(&statement.range);
        if code.trim_start_matches('*').starts_with(&change.target) && !is_same_code(code, undo) {
            let question = format!(
                "is to take back line {RELATED_LINE}, which {}. Is {} then just as it was before?",
                change.description,
                quote_code(&change.target)
            );
            let template = EditTemplate::new(
                EditKind::MismatchedUndo,
                Family::BadUndo,
                statement.range.start,
                question,
            )
            .with_related_offset(change.range.start);
            edits.push(
                template.to_edit(Priority::High, [context.editor.replace(&statement.range, undo)]),
            );
        }
    }
}

/// Replaces a `pop` or `truncate` with a truncation to the saved length, if the list was extended
/// by a variable number of items.
fn truncate_to_saved_length(
    context: &FunctionContext,
    undo: &Statement,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some(Expr::MethodCall(call)) = undo.expression() else { return };
    let list = context.node_text(&call.receiver);
    let mut additions = context.statements_in(undo.block);
    additions.retain(|sibling| {
        sibling.range.start < undo.range.start
            && !context.follows_recursive_call(sibling)
            && context.text_at(&sibling.range).starts_with(&format!("{list}."))
    });
    let adds_many =
        additions.iter().any(|addition| !context.text_at(&addition.range).contains(".push("));
    if (call.method == "truncate" || call.method == "pop") && adds_many {
        let first_addition = &additions[0].range;
        let question = format!(
            "shortens {}. How much has been added since line {RELATED_LINE}?",
            quote_code(list)
        );
        let template = EditTemplate::new(
            EditKind::MismatchedUndo,
            Family::BadUndo,
            undo.range.start,
            question,
        )
        .with_related_offset(first_addition.start);
        let save_length =
            context.editor.insert_before(first_addition, &format!("let before = {list}.len();"));
        let restore_length =
            context.editor.replace(&undo.range, &format!("{list}.truncate(before);"));
        edits.push(template.to_edit(Priority::High, [save_length, restore_length]));
    }
}

/// Restricts a `statement` that clears a bit to the case in which the bit is set. Otherwise the
/// undo would set a bit that was clear.
fn require_bit_set(
    context: &FunctionContext,
    statement: &Statement,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some((bit_set, "&=", mask)) =
        statement.expression().and_then(|node| split_binary(context, node))
    else {
        return;
    };
    let Some(bit) = context.node_text(mask).strip_prefix('!') else { return };
    let question = format!(
        "picks those whose bit line {RELATED_LINE} clears. Did each have it before, as the undo assumes?"
    );
    let bit_check = format!(" && {} & {bit} != 0", context.node_text(bit_set));
    for expression in
        context.expressions.iter().filter(|earlier| earlier.range.start < statement.range.start)
    {
        let condition = match expression.node {
            Expr::If(branch) if expression.range.contains(&statement.range.start) => &branch.cond,
            Expr::Closure(predicate) if matches!(*predicate.body, Expr::Binary(_)) => {
                &predicate.body
            }
            _ => continue,
        };
        let template = EditTemplate::new(
            EditKind::OverbroadUndo,
            Family::BadUndo,
            byte_range(condition).start,
            &question,
        )
        .with_related_offset(statement.range.start);
        edits.push(
            template
                .to_edit(Priority::High, [TextEdit::insert(byte_range(condition).end, &bit_check)]),
        );
    }
}

/// Inserts an assignment before the recursive call, if the assignment `undo` has none to reverse.
fn add_missing_mark(context: &FunctionContext, undo: &Statement, edits: &mut Vec<CandidateEdit>) {
    let Some(Expr::Assign(assignment)) = undo.expression() else { return };
    let lvalue = context.node_text(&assignment.left);
    let siblings = context.statements_in(undo.block);
    let Some(call) = siblings.iter().find(|sibling| context.has_recursive_call_in(&sibling.range))
    else {
        return;
    };
    let assignments = siblings
        .iter()
        .filter(|sibling| context.text_at(&sibling.range).starts_with(&format!("{lvalue} =")));
    if !context.follows_recursive_call(undo) || assignments.count() > 1 {
        return;
    }
    let constants = context.program.file.items.iter().filter_map(|item| match item {
        Item::Const(constant) => Some(constant.ident.to_string()),
        _ => None,
    });
    let question = format!("puts {} back. Where was it changed?", quote_code(lvalue));
    let template =
        EditTemplate::new(EditKind::MissingMark, Family::WrongCheck, undo.range.start, question);
    for mark in constants.chain(["true".into(), "'#'".into()]) {
        let insertion = context.editor.insert_before(&call.range, &format!("{lvalue} = {mark};"));
        edits.push(template.to_edit(Priority::Medium, [insertion]));
    }
}
