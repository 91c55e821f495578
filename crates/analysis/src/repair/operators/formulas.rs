//! Adds a missing term to a formula, or regroups or reorders its terms.

use kata_core::Family;
use kata_source::ast::{Expression, byte_range, is_comparison, split_binary};
use kata_source::text_edit::TextEdit;
use syn::Expr;

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// How many variables are tried as the missing term.
const MAX_TERM_VARIABLES: usize = 3;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        add_term(context, expression, edits);
        regroup_terms(context, expression, edits);
        move_subtrahend(context, expression, edits);
    }
}

/// Adds a term to a bare numeric variable that is passed to a recursive call, returned, or part of a key.
fn add_term(context: &FunctionContext, expression: &Expression, edits: &mut Vec<CandidateEdit>) {
    if !matches!(expression.node, Expr::Path(_)) || !context.is_number(expression.node) {
        return;
    }
    let name = context.text_at(&expression.range);
    let replace_with =
        |replacement: String| [TextEdit::replace(expression.range.clone(), replacement)];
    let new_template = |question: &str| {
        let question = format!("has {} as it is. {question}", quote_code(name));
        EditTemplate::new(
            EditKind::MissingTerm,
            context.family_of(expression),
            expression.range.start,
            question,
        )
    };
    let (priority, template) = match expression.parent() {
        Some(call) if context.is_recursive_call(call) && context.function.is_recursive => {
            (Priority::Low, new_template("What has the choice just made done to it?"))
        }
        Some(Expr::Tuple(_) | Expr::Array(_)) => {
            (Priority::VeryLow, new_template("Does that say all it should?"))
        }
        Some(Expr::Return(_)) => (Priority::VeryLow, new_template("Is anything left out of it?")),
        Some(Expr::MethodCall(call)) if call.method == "min" || call.method == "max" => {
            let template = new_template("Try it by hand: is that bound exactly right?");
            return edits
                .push(template.to_edit(Priority::Medium, replace_with(format!("({name} + 1)"))));
        }
        _ => return,
    };
    let list_item = context.expressions.iter().find(|other| {
        matches!(other.node, Expr::Index(item) if !matches!(*item.index, Expr::Range(_)))
            && context.text_at(&other.range).matches('[').count() == 1
            && context.can_move(&other.range, &other.scope, &expression.scope)
    });
    let list_item = list_item.map(|item| context.text_at(&item.range).to_owned());
    let variables =
        context.types.find_numbers(&expression.scope).into_iter().filter(|other| other != name);
    for term in variables.take(MAX_TERM_VARIABLES).chain(list_item) {
        // Keys often come in pairs over the same variables, such as `row - col` and `row + col`.
        let has_counterpart = matches!(expression.parent(), Some(Expr::Tuple(_)))
            && context.expressions_in_same_statement(expression).any(|other| {
                matches!(other.node, Expr::Binary(_))
                    && context.contains_expression(&other.range, name)
                    && context.contains_expression(&other.range, &term)
            });
        let priority = if has_counterpart { Priority::High } else { priority };
        edits.extend(
            ["-", "+"].map(|sign| {
                template.to_edit(priority, replace_with(format!("{name} {sign} {term}")))
            }),
        );
    }
}

/// Removes a subtraction that may underflow: `..=n - 1` becomes `..n`, and `k == n - 1` becomes `k + 1 == n`.
fn move_subtrahend(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some((minuend, "-", subtrahend)) = split_binary(context, expression.node) else { return };
    let code = quote_code(context.text_at(&expression.range));
    let question = format!("has {code}. What is that for the very smallest input?");
    let template = EditTemplate::new(
        EditKind::Underflow,
        Family::RustPitfall,
        expression.range.start,
        question,
    );
    let remove_subtrahend = TextEdit::replace(expression.range.clone(), context.node_text(minuend));
    match expression.parent().map(|parent| (parent, split_binary(context, parent))) {
        Some((Expr::Range(range), _))
            if context.node_text(subtrahend) == "1"
                && context.node_text(&range.limits) == "..=" =>
        {
            let exclude_end = TextEdit::replace(byte_range(&range.limits), "..");
            edits.push(template.to_edit(Priority::Medium, [exclude_end, remove_subtrahend]));
        }
        Some((_, Some((left, operator, right)))) if is_comparison(operator) => {
            let other_side = if std::ptr::eq(left, expression.node) { right } else { left };
            let addition = TextEdit::insert(
                byte_range(other_side).end,
                format!(" + {}", context.node_text(subtrahend)),
            );
            edits.push(template.to_edit(Priority::Low, [addition, remove_subtrahend]));
        }
        _ => {}
    }
}

/// Changes the evaluation order of a binary `expression`, by reordering operands or changing parentheses.
fn regroup_terms(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some((left, operator, right)) = split_binary(context, expression.node) else { return };
    let code = quote_code(context.text_at(&expression.range));
    let question = format!("has {code}. Which part of that is worked out first?");
    let template = EditTemplate::new(
        EditKind::WrongGrouping,
        context.family_of(expression),
        expression.range.start,
        question,
    );
    let replace_with =
        |replacement: String| [TextEdit::replace(expression.range.clone(), replacement)];
    match (operator, split_binary(context, left)) {
        // A bounds check must precede the indexing that it protects.
        ("&&" | "||", _) if context.node_text(left).contains('[') => {
            let swapped =
                format!("{} {operator} {}", context.node_text(right), context.node_text(left));
            edits.push(template.to_edit(Priority::Low, replace_with(swapped)));
        }
        ("+", Some((minuend, "-", subtrahend))) => {
            let addition_first = format!(
                "{} + {} - {}",
                context.node_text(minuend),
                context.node_text(right),
                context.node_text(subtrahend)
            );
            edits.push(template.to_edit(Priority::Low, replace_with(addition_first)));
        }
        ("*", _) => {
            for operand in [left, right] {
                if let Expr::Paren(inner) = operand {
                    let remove_parentheses =
                        TextEdit::replace(byte_range(operand), context.node_text(&inner.expr));
                    edits.push(template.to_edit(Priority::VeryLow, [remove_parentheses]));
                }
            }
        }
        _ => {}
    }
    // `a | b << 1` becomes `(a | b) << 1`.
    let add_parentheses = |formula: &Expression| {
        let (first, "|" | "+" | "-", rest) = split_binary(context, formula.node)? else {
            return None;
        };
        let (second, "<<" | ">>" | "*" | "/" | "%", _) = split_binary(context, rest)? else {
            return None;
        };
        Some([
            TextEdit::insert(byte_range(first).start, "("),
            TextEdit::insert(byte_range(second).end, ")"),
        ])
    };
    if let Some(parentheses) = add_parentheses(expression) {
        edits.push(template.to_edit(Priority::VeryLow, parentheses));
        edits.push(template.to_edit(
            Priority::Low,
            context.expressions_in_same_statement(expression).filter_map(add_parentheses).flatten(),
        ));
    }
}
