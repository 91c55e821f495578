//! Fixes control flow that exits too early, too late, or without the recursive call's result.

use std::ops::Range;

use kata_core::Family;
use kata_source::ast::{Expression, Statement, bound_names, byte_range};
use kata_source::text_edit::TextEdit;
use syn::{Expr, ExprIf, Stmt};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for statement in &context.statements {
        match statement.expression() {
            Some(_) if statement.is_exit() => replace_loop_exit(context, statement, edits),
            Some(Expr::If(branch)) if branch.else_branch.is_none() => {
                add_exit(context, statement, branch, edits);
                replace_if_with_while(context, statement, branch, edits);
            }
            Some(Expr::If(branch)) => remove_else(context, statement, branch, edits),
            Some(call) if context.is_recursive_call(call) => {
                use_ignored_result(context, statement, call, edits)
            }
            _ => {}
        }
    }
    for expression in &context.expressions {
        replace_try_with_continue(context, expression, edits);
    }
}

/// Replaces a `?` in a loop, which also abandons the remaining iterations, with `continue`.
fn replace_try_with_continue(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let Expr::Try(try_expression) = expression.node else { return };
    if context.statement_of(expression).enclosing_loop.is_none() {
        return;
    }
    let question = "has a `?`, which returns at once if this try fails. What of the others?";
    let template = EditTemplate::new(
        EditKind::WrongExit,
        Family::WrongExit,
        expression.range.end - 1,
        question,
    );
    let operand = context.node_text(&try_expression.expr);
    let replacement = format!("match {operand} {{ Some(it) => it, None => continue }}");
    let priority = if context.has_recursive_call_in(&expression.range) {
        Priority::High
    } else {
        Priority::Medium
    };
    edits.push(
        template.to_edit(priority, [TextEdit::replace(expression.range.clone(), replacement)]),
    );
}

/// Replaces a `break`, `continue` or `return` in a loop with a different or a conditional exit.
fn replace_loop_exit(
    context: &FunctionContext,
    statement: &Statement,
    edits: &mut Vec<CandidateEdit>,
) {
    if statement.enclosing_loop.is_none() {
        return;
    }
    let mut replace_exit = |family, question: &str, priority, code: &str| {
        // An exit after the recursive call does not filter the choices.
        let family =
            if context.follows_recursive_call(statement) { Family::WrongExit } else { family };
        let template =
            EditTemplate::new(EditKind::WrongExit, family, statement.range.start, question);
        edits.push(template.to_edit(priority, [context.editor.replace(&statement.range, code)]));
    };
    let early_exit_question = "ends the loop. Could a later round of it still succeed?";
    match statement.expression() {
        Some(Expr::Break(_)) => {
            replace_exit(Family::WrongChoices, early_exit_question, Priority::High, "continue;")
        }
        Some(Expr::Continue(_)) => {
            let question = "goes on to the next round. Is there any point in that?";
            replace_exit(Family::WrongExit, question, Priority::Medium, "break;");
            replace_exit(Family::WrongExit, question, Priority::Low, context.failure_return());
            if let Some(Expr::While(while_loop)) = statement.enclosing_loop
                && let Some(increment) = context.statements_in(&while_loop.body).pop()
                && increment.is_side_effect()
            {
                let question = "skips the end of the round. What has changed when the next begins?";
                let code = format!("{}\ncontinue;", context.text_at(&increment.range));
                replace_exit(Family::NoProgress, question, Priority::High, &code);
            }
        }
        Some(Expr::Return(exit)) => match &exit.expr {
            Some(value)
                if context.return_type_text() == "bool" && !matches!(**value, Expr::Lit(_)) =>
            {
                let question =
                    "returns whatever this one try gives. If it fails, what of the others?";
                let return_if_true =
                    context.editor.format_if(context.node_text(value), "return true;");
                replace_exit(Family::WrongExit, question, Priority::High, &return_if_true);
                let return_if_false = context
                    .editor
                    .format_if(&format!("!{}", context.format_operand(value)), "return false;");
                replace_exit(
                    Family::WrongExit,
                    early_exit_question,
                    Priority::Medium,
                    &return_if_false,
                );
            }
            Some(value) if context.is_recursive_call(value) => {
                let question = "returns whatever this one try gives. What of the others?";
                let call = context.node_text(value);
                let return_if_some = context
                    .return_type_text()
                    .starts_with("Option")
                    .then(|| format_return_if_some(context, call));
                for code in
                    return_if_some.into_iter().chain(format_accumulations(context, statement, call))
                {
                    replace_exit(Family::WrongExit, question, Priority::High, &code);
                }
            }
            // At the end of the loop body, `continue` would have no effect.
            _ if !statement.is_last || !is_directly_in_for_loop(statement) => {
                replace_exit(Family::WrongExit, early_exit_question, Priority::Medium, "continue;");
                replace_exit(
                    Family::WrongExit,
                    "returns at once. What is skipped?",
                    Priority::Low,
                    "break;",
                );
            }
            _ => {}
        },
        _ => {}
    }
}

fn is_directly_in_for_loop(statement: &Statement) -> bool {
    matches!(statement.enclosing_loop, Some(Expr::ForLoop(for_loop)) if std::ptr::eq(&for_loop.body, statement.block))
}

/// Appends an exit to the block of `branch`, if it ends without one.
fn add_exit(
    context: &FunctionContext,
    statement: &Statement,
    branch: &ExprIf,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some(last) =
        context.statements_in(&branch.then_branch).pop().filter(|last| !last.is_exit())
    else {
        return;
    };
    let ends_with_choice_loop = matches!(last.expression(), Some(Expr::ForLoop(_)))
        && context.has_recursive_call_in(&last.range);
    let (family, exits) = match (statement.enclosing_loop, context.return_type_text()) {
        // After that loop, every choice for the current position has failed.
        (Some(_), _) if ends_with_choice_loop => {
            (Family::WrongExit, vec![context.failure_return()])
        }
        (Some(_), "bool") => (Family::WrongExit, vec!["continue;", "break;", "return true;"]),
        (Some(_), _) => (Family::WrongExit, vec!["continue;", "break;"]),
        (None, "bool") => (Family::WrongBaseCase, vec!["return true;", "return false;"]),
        (None, _) => (Family::WrongBaseCase, vec![context.failure_return()]),
    };
    let question = "ends a case of its own. What runs next, once that is done?";
    let template = EditTemplate::new(EditKind::MissingExit, family, last.range.end - 1, question);
    let priority = if statement.enclosing_loop.is_some() && !ends_with_choice_loop {
        Priority::Low
    } else {
        Priority::High
    };
    edits.extend(
        exits.iter().map(|exit| {
            template.to_edit(priority, [context.editor.insert_after(&last.range, exit)])
        }),
    );
}

fn replace_if_with_while(
    context: &FunctionContext,
    statement: &Statement,
    branch: &ExprIf,
    edits: &mut Vec<CandidateEdit>,
) {
    let has_exit = context.statements_in(&branch.then_branch).iter().any(|inner| inner.is_exit());
    if has_exit || context.has_recursive_call_in(&statement.range) {
        return;
    }
    let family = if context.follows_recursive_call(statement) {
        Family::BadUndo
    } else if context.node_text(&branch.cond).contains("==") {
        Family::Duplicates
    } else {
        Family::WrongChoices
    };
    let question = "takes one step. Is one always enough?";
    let template =
        EditTemplate::new(EditKind::IfInsteadOfWhile, family, statement.range.start, question);
    let is_increment = matches!(branch.then_branch.stmts[..], [Stmt::Expr(Expr::Binary(_), _)]);
    let priority =
        if is_increment || family == Family::BadUndo { Priority::High } else { Priority::Low };
    edits.push(
        template.to_edit(priority, [TextEdit::replace(byte_range(&branch.if_token), "while")]),
    );
}

/// Removes the `else` between two choices that should both be explored.
fn remove_else(
    context: &FunctionContext,
    statement: &Statement,
    branch: &ExprIf,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some((else_token, else_branch)) = &branch.else_branch else { return };
    let (then_range, else_range) = (byte_range(&branch.then_branch), byte_range(else_branch));
    // An iterative search explores a choice by pushing it onto a worklist.
    let explores_choice = |range: &Range<usize>| {
        context.has_recursive_call_in(range) || context.text_at(range).contains(".push")
    };
    if !explores_choice(&then_range) || !explores_choice(&else_range) {
        return;
    }
    let question = "offers a second choice. When both are open, which are tried?";
    let template = EditTemplate::new(
        EditKind::ExclusiveBranches,
        Family::WrongChoices,
        byte_range(else_token).start,
        question,
    );
    let (end, code) = match &**else_branch {
        Expr::Block(block) => {
            let statements = context.statements_in(&block.block).into_iter();
            (
                else_range.end,
                statements
                    .map(|inner| format!("\n{}", context.editor.dedent(&inner.range)))
                    .collect(),
            )
        }
        _ => (else_range.start, "\n".to_owned()),
    };
    let text_edit =
        TextEdit::replace(then_range.end..end, context.editor.indent_like(&statement.range, &code));
    let priority =
        if context.has_recursive_call_in(&then_range) { Priority::High } else { Priority::Medium };
    edits.push(template.to_edit(priority, [text_edit]));
}

/// Returns or accumulates the result of the recursive `call`, which `statement` discards.
fn use_ignored_result(
    context: &FunctionContext,
    statement: &Statement,
    call: &Expr,
    edits: &mut Vec<CandidateEdit>,
) {
    let (return_type, call) = (context.return_type_text(), context.node_text(call));
    if return_type.is_empty() || !statement.is_side_effect() {
        return;
    }
    let mut replacements = vec![format!("return {call};")];
    if return_type == "bool" {
        replacements.insert(0, context.editor.format_if(call, "return true;"));
    } else if return_type.starts_with("Option") {
        replacements.push(format_return_if_some(context, call));
    }
    replacements.extend(format_accumulations(context, statement, call));
    let accumulator_parameters = (context.parameters())
        .filter(|parameter| context.node_text(&parameter.ty) == return_type)
        .filter_map(|parameter| context.node_text(&parameter.pat).strip_prefix("mut "));
    replacements.extend(accumulator_parameters.map(|name| format!("{name} = {call};")));
    let question = "makes a call that returns something. What becomes of that?";
    let template = EditTemplate::new(
        EditKind::IgnoredResult,
        Family::WrongExit,
        statement.range.start,
        question,
    );
    let replace_with = |code: &str| context.editor.replace(&statement.range, code);
    edits.extend(
        replacements.iter().map(|code| template.to_edit(Priority::High, [replace_with(code)])),
    );
    // An accumulator that is never updated may have lost its `mut`, on rustc's advice.
    for earlier in context.statements.iter().filter(|other| other.range.end < statement.range.start)
    {
        if let Stmt::Local(local) = earlier.node
            && context.text_at(&earlier.range).ends_with("= 0;")
            && let [name] = &bound_names(&local.pat)[..]
            && !context.declarations.is_mutable(name)
        {
            let add_mut = TextEdit::insert(byte_range(&local.pat).start, "mut ");
            edits.push(
                template.to_edit(
                    Priority::High,
                    [add_mut, replace_with(&format!("{name} += {call};"))],
                ),
            );
        }
    }
}

fn format_return_if_some(context: &FunctionContext, call: &str) -> String {
    context.editor.format_if(&format!("let Some(answer) = {call}"), "return Some(answer);")
}

/// For each mutable variable in scope at `statement`, returns code that adds `call`'s result to it.
fn format_accumulations(
    context: &FunctionContext,
    statement: &Statement,
    call: &str,
) -> Vec<String> {
    let accumulate = |name: &String| match context.return_type_text() {
        "bool" => format!("{name} |= {call};"),
        return_type if return_type.starts_with("Vec") => format!("{name}.extend({call});"),
        _ => format!("{name} += {call};"),
    };
    statement
        .scope
        .iter()
        .filter(|name| context.declarations.is_mutable(name))
        .map(accumulate)
        .collect()
}
