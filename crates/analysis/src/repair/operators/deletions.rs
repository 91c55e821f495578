//! Deletes a statement, a condition, an operand or a method call.

use kata_core::Family;
use kata_source::ast::{Expression, Statement, bound_names, byte_range, split_binary};
use kata_source::text_edit::TextEdit;
use syn::{Expr, Stmt, UnOp};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// The methods whose call can be deleted, leaving its receiver. Separated by spaces.
const REMOVABLE_METHODS: &str = "rev skip take step_by filter map min max to_lowercase to_uppercase \
    to_ascii_lowercase to_ascii_uppercase rem_euclid take_while skip_while trim";

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for statement in context.statements.iter().filter(|statement| is_deletable(statement)) {
        delete_statement(context, statement, edits);
        delete_condition(context, statement, edits);
    }
    for expression in &context.expressions {
        delete_subexpression(context, expression, edits);
    }
}

/// Whether the function may still compile without `statement`.
fn is_deletable(statement: &Statement) -> bool {
    match statement.node {
        // Only a `let` that shadows other variables is dispensable.
        Stmt::Local(local) => {
            bound_names(&local.pat).iter().all(|name| statement.scope.contains(name))
        }
        Stmt::Expr(..) => !statement.is_tail_expression(),
        _ => false,
    }
}

/// Deletes `statement`. A shadowing `let` is also turned into an assignment.
fn delete_statement(
    context: &FunctionContext,
    statement: &Statement,
    edits: &mut Vec<CandidateEdit>,
) {
    let code = context.text_at(&statement.range);
    let has_exit = ["return", "break"].iter().any(|keyword| code.contains(keyword));
    let (family, question) = match statement.expression() {
        None => (
            Family::RustPitfall,
            "hides a variable behind a new one. Which of the two is changed from here on?",
        ),
        Some(_) if has_exit && statement.enclosing_loop.is_some() => {
            (Family::WrongExit, "can end the search early. What is left untried then?")
        }
        Some(Expr::If(_)) if code.contains("continue") => {
            (Family::WrongCheck, "skips some choices. Could one of them be part of an answer?")
        }
        Some(Expr::If(_)) => (
            Family::WrongBaseCase,
            "treats one case apart. What would the rest of your code make of it?",
        ),
        Some(_) if code.contains("dedup") => {
            (Family::Duplicates, "drops repeats. Might they be needed?")
        }
        Some(_) if code.contains("sort") || code.contains("reverse") => {
            (Family::OutputFormat, "changes an order. Does that order matter?")
        }
        Some(_) if code.contains(".clone()") => {
            (Family::WrongBaseCase, "keeps a copy. Is it always wanted here?")
        }
        Some(_) if !context.function.is_in_search => {
            (Family::OutputFormat, "makes a change outside the search. What is that for?")
        }
        Some(_) => (Family::BadUndo, "changes the state. Should that happen here?"),
    };
    let template =
        EditTemplate::new(EditKind::NeedlessStatement, family, statement.range.start, question);
    if let Stmt::Local(local) = statement.node {
        let declaration = statement.range.start..byte_range(&local.pat).end;
        let assignment = TextEdit::replace(declaration, bound_names(&local.pat).concat());
        edits.push(template.to_edit(Priority::Medium, [assignment]));
    }
    // The only statement of a block is deleted through the statement that owns the block.
    if statement.block.stmts.len() > 1 {
        edits.push(template.to_edit(Priority::Deletion, [context.editor.remove(&statement.range)]));
    }
}

/// Replaces an `if` that has no `else` with the statements of its block, except its exits.
fn delete_condition(
    context: &FunctionContext,
    statement: &Statement,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some(Expr::If(branch)) = statement.expression() else { return };
    if branch.else_branch.is_some() || matches!(*branch.cond, Expr::Let(_)) {
        return;
    }
    let question = "does something only in one case. What about the others?";
    let family =
        if statement.enclosing_loop.is_some() { Family::WrongCheck } else { Family::WrongBaseCase };
    let template =
        EditTemplate::new(EditKind::NeedlessCondition, family, statement.range.start, question);
    let kept_statements: Vec<String> = (context.statements_in(&branch.then_branch).iter())
        .filter(|inner| !inner.is_exit())
        .map(|inner| context.editor.dedent(&inner.range))
        .collect();
    let replacement = kept_statements.join("\n");
    if !replacement.is_empty() {
        edits.push(
            template.to_edit(
                Priority::Deletion,
                [context.editor.replace(&statement.range, &replacement)],
            ),
        );
    }
}

/// Replaces `expression` with one of its operands, or with its receiver.
fn delete_subexpression(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let mut keep_only = |kept: &Expr, deleted: &Expr, question: &str| {
        let question = format!("has {}. {question}", quote_code(context.node_text(deleted)));
        let template = EditTemplate::new(
            EditKind::NeedlessSubexpression,
            context.family_of(expression),
            byte_range(deleted).start,
            question,
        );
        let text_edit = TextEdit::replace(expression.range.clone(), context.node_text(kept));
        edits.push(template.to_edit(Priority::Deletion, [text_edit]));
    };
    match (expression.node, split_binary(context, expression.node)) {
        (_, Some((left, "&&" | "||", right))) => {
            keep_only(left, right, "Which rule of the kata asks for that test?");
            keep_only(right, left, "Which rule of the kata asks for that test?");
        }
        (_, Some((left, "+" | "-" | "*" | "%" | "/" | "|" | "&" | "<<" | ">>", right))) => {
            keep_only(right, left, "What is that part for?");
            keep_only(left, right, "What is that part for?");
        }
        (Expr::Unary(negation), _) if matches!(negation.op, UnOp::Neg(_)) => {
            keep_only(&negation.expr, expression.node, "Which sign should that have?");
        }
        (Expr::MethodCall(call), _)
            if REMOVABLE_METHODS.split(' ').any(|name| call.method == name) =>
        {
            keep_only(&call.receiver, expression.node, "What does the last step of that lose?");
        }
        _ => {}
    }
}
