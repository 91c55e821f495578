//! Adds a missing constraint check, visited mark or base case.

use kata_core::Family;
use kata_source::ast::{Statement, byte_range, for_each_expression, split_binary};
use kata_source::text_edit::TextEdit;
use syn::{Expr, ExprForLoop, ExprIf, Stmt};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// How many numeric variables are compared pairwise. More pairs would displace likelier edits.
const MAX_COMPARED_VARIABLES: usize = 4;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    join_unused_variable(context, edits);
    add_pruning_guard(context, edits);
    for statement in &context.statements {
        match statement.expression() {
            Some(Expr::If(branch)) => {
                strengthen_base_case(context, statement, branch, edits);
                add_missing_mark(context, statement, branch, edits);
            }
            Some(Expr::ForLoop(for_loop)) if context.has_recursive_call_in(&statement.range) => {
                check_marked_state(context, for_loop, edits);
            }
            _ => {}
        }
    }
}

/// At the start of `for_loop`'s body, adds a check of each collection that the search writes to.
fn check_marked_state(
    context: &FunctionContext,
    for_loop: &ExprForLoop,
    edits: &mut Vec<CandidateEdit>,
) {
    let loop_body = context.statements_in(&for_loop.body);
    let Some(first) = loop_body.iter().find(|statement| !matches!(statement.node, Stmt::Local(_)))
    else {
        return;
    };
    let mut checks = Vec::new();
    for function in context.functions.iter().filter(|function| function.is_in_search) {
        for_each_expression(function.body, &mut |node| match node {
            Expr::MethodCall(call)
                if call.args.len() == 1 && (call.method == "insert" || call.method == "push") =>
            {
                let (collection, key) =
                    (context.node_text(&call.receiver), context.format_operand(&call.args[0]));
                checks.push((collection, format!("{collection}.contains(&{key})")));
            }
            Expr::Assign(assignment) => {
                if let Expr::Index(element) = &*assignment.left {
                    checks.push((
                        context.node_text(&element.expr),
                        context.node_text(element).to_owned(),
                    ));
                }
            }
            _ => {}
        });
    }
    for (collection, check) in
        checks.iter().filter(|(_, check)| !context.node_text(first.node).contains(check))
    {
        let question = format!(
            "is where a choice is let through. What does {} know about that choice?",
            quote_code(collection)
        );
        let template = EditTemplate::new(
            EditKind::MissingCheck,
            Family::WrongCheck,
            first.range.start,
            question,
        );
        let text_edit = match first.expression() {
            Some(Expr::If(branch)) if context.has_recursive_call_in(&first.range) => {
                TextEdit::insert(byte_range(&branch.cond).end, format!(" && !{check}"))
            }
            Some(Expr::If(branch)) => {
                TextEdit::insert(byte_range(&branch.cond).end, format!(" || {check}"))
            }
            _ => context
                .editor
                .insert_before(&first.range, &context.editor.format_if(check, "continue;")),
        };
        edits.push(template.to_edit(Priority::Medium, [text_edit]));
    }
}

/// Sets a flag or inserts a key that the condition of `branch` reads and the function never writes.
fn add_missing_mark(
    context: &FunctionContext,
    statement: &Statement,
    branch: &ExprIf,
    edits: &mut Vec<CandidateEdit>,
) {
    let is_guard = context.is_guard(branch);
    for check in context.expressions_in(&byte_range(&branch.cond)) {
        let is_boolean_operand =
            check.parent().is_some_and(|parent| match split_binary(context, parent) {
                Some((_, operator, _)) => matches!(operator, "&&" | "||"),
                None => matches!(parent, Expr::If(_) | Expr::Unary(_)),
            });
        let mark = match check.node {
            Expr::Index(_) => format!("{} = true;", context.text_at(&check.range)),
            Expr::MethodCall(call) if call.method == "contains" => {
                let key = context.node_text(&call.args).trim_start_matches('&');
                format!("{}.insert({key});", context.node_text(&call.receiver))
            }
            _ => continue,
        };
        if !is_boolean_operand || context.node_text(context.function.body).contains(&mark) {
            continue;
        }
        let question = format!(
            "asks about {}. When does that become true?",
            quote_code(context.text_at(&check.range))
        );
        let template = EditTemplate::new(
            EditKind::MissingMark,
            Family::WrongCheck,
            check.range.start,
            question,
        );
        let insertion = match is_guard {
            true => context.editor.insert_after(&statement.range, &mark),
            false => context.editor.insert_first_in(
                &statement.range,
                &byte_range(&branch.then_branch),
                &mark,
            ),
        };
        edits.push(template.to_edit(Priority::Medium, [insertion]));
        // The mark may memoize failure, in which case it belongs just before the function's result.
        if let Some(tail) =
            context.last_statement().filter(|last| is_guard && last.is_tail_expression())
        {
            let question = "asks about a dead end. Where is one noted?";
            let template = EditTemplate::new(
                EditKind::UnwrittenMemo,
                Family::NoPruning,
                check.range.start,
                question,
            );
            edits.push(
                template.to_edit(Priority::Low, [context.editor.insert_before(&tail.range, &mark)]),
            );
        }
    }
}

/// Appends each unused variable, plain and negated, to a chain of `&&` or `||`.
fn join_unused_variable(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        let Some((_, operator @ ("&&" | "||"), _)) = split_binary(context, expression.node) else {
            continue;
        };
        for name in expression.scope.iter().filter(|name| !context.uses_variable(name)) {
            let question = "joins several tests. Is every rule among them?";
            let template = EditTemplate::new(
                EditKind::MissingCheck,
                Family::WrongCheck,
                expression.range.start,
                question,
            );
            for negation in ["", "!"] {
                let operand =
                    TextEdit::insert(expression.range.end, format!(" {operator} {negation}{name}"));
                edits.push(template.to_edit(Priority::High, [operand]));
            }
        }
    }
}

/// Makes the base case `branch` require that a parameter is exhausted, or handles overshooting it.
fn strengthen_base_case(
    context: &FunctionContext,
    statement: &Statement,
    branch: &ExprIf,
    edits: &mut Vec<CandidateEdit>,
) {
    if !context.function.is_recursive || statement.enclosing_loop.is_some() {
        return;
    }
    let exhaustion_checks = context.parameters().filter_map(|parameter| {
        match (context.node_text(&parameter.pat), context.node_text(&parameter.ty)) {
            (name, _) if context.types.is_number_variable(name) => Some(format!("{name} == 0")),
            (name, type_text) => (type_text.ends_with("str") || type_text.starts_with("&["))
                .then(|| format!("{name}.is_empty()")),
        }
    });
    let success_return = context
        .statements_in(&branch.then_branch)
        .pop()
        .filter(|last| context.text_at(&last.range) == "return true;");
    let question = "takes an answer as finished. Is anything left over?";
    let template = EditTemplate::new(
        EditKind::MissingCheck,
        Family::WrongBaseCase,
        statement.range.start,
        question,
    );
    for check in exhaustion_checks {
        let text_edit = match success_return {
            Some(exit) => context.editor.replace(&exit.range, &format!("return {check};")),
            None => TextEdit::insert(byte_range(&branch.cond).end, format!(" && {check}")),
        };
        edits.push(template.to_edit(Priority::Low, [text_edit]));
    }
    if let (Some((left, "==", right)), None) =
        (split_binary(context, &branch.cond), &branch.else_branch)
    {
        let (left, right) = (context.node_text(left), context.node_text(right));
        let question = format!(
            "stops when {} is {}. What stops a branch that goes past that?",
            quote_code(left),
            quote_code(right)
        );
        let template = EditTemplate::new(
            EditKind::MissingBaseCase,
            Family::WrongBaseCase,
            statement.range.start,
            question,
        );
        let overshoot_check = format!("{left} {} {right}", if right == "0" { "<" } else { ">" });
        let guard = context.editor.format_if(&overshoot_check, context.failure_return());
        edits.push(
            template
                .to_edit(Priority::Medium, [context.editor.insert_after(&statement.range, &guard)]),
        );
    }
}

/// Returns early if one numeric variable is less than another, before the first side effect or recursion.
fn add_pruning_guard(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    if !context.function.is_recursive {
        return;
    }
    let top_level = context.statements_in(context.function.body);
    let Some(anchor) = top_level.iter().find(|statement| {
        statement.is_side_effect() || context.has_recursive_call_in(&statement.range)
    }) else {
        return;
    };
    let last_base_case = top_level.iter().rfind(|statement| {
        statement.range.start < anchor.range.start
            && matches!(statement.expression(), Some(Expr::If(_)))
    });
    let offset = last_base_case.unwrap_or(anchor).range.start;
    let question = "lets the work go on. Is there a case that cannot succeed from here?";
    let template =
        EditTemplate::new(EditKind::MissingBaseCase, Family::WrongBaseCase, offset, question);
    let mut numbers = context.types.find_numbers(&anchor.scope);
    numbers.truncate(MAX_COMPARED_VARIABLES);
    for left in &numbers {
        for right in numbers.iter().filter(|&right| right != left) {
            let guard =
                context.editor.format_if(&format!("{left} < {right}"), context.failure_return());
            edits.push(
                template
                    .to_edit(Priority::Low, [context.editor.insert_before(&anchor.range, &guard)]),
            );
        }
    }
}
