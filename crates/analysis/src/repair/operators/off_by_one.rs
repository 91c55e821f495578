//! Fixes off-by-one and scaling errors in ranges, bounds, arguments and indices.

use kata_source::ast::{Expression, byte_range, split_binary};
use kata_source::text_edit::TextEdit;
use syn::Expr;

use super::number_position::NumberPosition;
use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        shift_range(context, expression, edits);
    }
    for expression in
        context.expressions.iter().filter(|expression| context.is_number(expression.node))
    {
        adjust_number(context, expression, edits);
        scale_quotient(context, expression, edits);
    }
}

/// Increments or decrements the numeric `expression`. A size or a bound is also doubled.
fn adjust_number(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let code = context.text_at(&expression.range);
    let known_position = NumberPosition::classify(context, expression);
    let position = known_position.unwrap_or(NumberPosition::Element);
    let question = format!(
        "{} Try it by hand: is {} exactly right?",
        position.description(),
        quote_code(code)
    );
    let template = EditTemplate::new(
        EditKind::OffByOne,
        context.family_of(expression),
        expression.range.start,
        question,
    );
    let mut replace_with = |priority, replacement: String| {
        edits.push(
            template.to_edit(priority, [TextEdit::replace(expression.range.clone(), replacement)]),
        );
    };
    let priority = position.priority();
    match (code.parse::<u64>(), split_binary(context, expression.node)) {
        (Ok(value), _) => {
            for adjacent in [value.checked_add(1), value.checked_sub(1)].into_iter().flatten() {
                replace_with(priority, adjacent.to_string());
            }
        }
        (_, Some((left, "+" | "-", right))) if context.node_text(right) == "1" => {
            replace_with(priority.at_least(Priority::Medium), context.node_text(left).into());
        }
        _ if known_position.is_some() => {
            replace_with(priority, format!("{code} + 1"));
            replace_with(priority, format!("{code} - 1"));
        }
        _ => {}
    }
    let is_size = matches!(expression.parent(), Some(Expr::Macro(_)));
    if (is_size || position == NumberPosition::ComparisonBound)
        && !matches!(expression.node, Expr::Lit(_))
    {
        replace_with(Priority::VeryLow, format!("2 * {}", context.format_operand(expression.node)));
    }
}

/// Replaces `row / 3`, the index of a block, with `row / 3 * 3`, the block's first row.
fn scale_quotient(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let scale = |quotient: &Expression| match split_binary(context, quotient.node)? {
        (_, "/", divisor @ Expr::Lit(_)) => Some(TextEdit::insert(
            byte_range(divisor).end,
            format!(" * {}", context.node_text(divisor)),
        )),
        _ => None,
    };
    let Some(text_edit) = scale(expression) else { return };
    let code = quote_code(context.text_at(&expression.range));
    let question =
        format!("has {code}. Is that the number of a block, or the place where it starts?");
    let template = EditTemplate::new(
        EditKind::UnscaledBlockIndex,
        context.family_of(expression),
        expression.range.start,
        question,
    );
    let nearby = context
        .expressions
        .iter()
        .filter(|other| other.statement_index.abs_diff(expression.statement_index) < 2);
    edits.push(template.to_edit(Priority::Medium, [text_edit]));
    edits.push(template.to_edit(
        Priority::Medium,
        context.expressions_in_same_statement(expression).filter_map(scale),
    ));
    edits.push(template.to_edit(Priority::Low, nearby.filter_map(scale)));
}

/// Shifts both ends of a half-open range up by one: `0..9` becomes `1..=9`.
fn shift_range(context: &FunctionContext, expression: &Expression, edits: &mut Vec<CandidateEdit>) {
    let Expr::Range(range) = expression.node else { return };
    let (Some(start), Some(_), "..") = (&range.start, &range.end, context.node_text(&range.limits))
    else {
        return;
    };
    let code = quote_code(context.text_at(&expression.range));
    let question =
        format!("has {code}. What are its first and last values, and what should they be?");
    let template = EditTemplate::new(
        EditKind::OffByOne,
        context.family_of(expression),
        expression.range.start,
        question,
    );
    let shifted_start = match context.node_text(start) {
        "0" => "1..=".into(),
        start => format!("{start} + 1..="),
    };
    let text_edit =
        TextEdit::replace(expression.range.start..byte_range(&range.limits).end, shifted_start);
    edits.push(template.to_edit(Priority::Medium, [text_edit]));
}
