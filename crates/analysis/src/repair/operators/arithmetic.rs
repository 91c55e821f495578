//! Fixes subtractions that underflow or lose their sign.

use kata_core::Family;
use kata_source::ast::{Expression, byte_range, split_binary};
use kata_source::text_edit::TextEdit;
use syn::{Expr, Stmt};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        prevent_underflow(context, expression, edits);
        fix_sign(context, expression, edits);
    }
}

/// Guards the subtraction `expression`, or rewrites it so that it cannot underflow.
fn prevent_underflow(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some((left, "-", right)) = split_binary(context, expression.node) else { return };
    let (minuend, subtrahend) = (context.node_text(left), context.node_text(right));
    let question = format!(
        "takes {} from {}. Can that go below zero?",
        quote_code(subtrahend),
        quote_code(minuend)
    );
    let template = EditTemplate::new(
        EditKind::Underflow,
        Family::RustPitfall,
        expression.range.start,
        question,
    );

    // A guard goes before the first statement at which both operands are in scope.
    let statement = context.statement_of(expression);
    let anchor = (context.statements_in(statement.block).into_iter())
        .filter(|sibling| !matches!(sibling.node, Stmt::Item(_)))
        .find(|sibling| context.can_move(&expression.range, &expression.scope, &sibling.scope));
    if let Some(anchor) = anchor.filter(|anchor| anchor.range.start <= statement.range.start) {
        let guard = context
            .editor
            .format_if(&format!("{subtrahend} > {minuend}"), context.skip_code_at(statement));
        edits.push(
            template.to_edit(Priority::Low, [context.editor.insert_before(&anchor.range, &guard)]),
        );
    }
    // The empty input may need a special case, with either no answer or one.
    if let Some(anchor) = anchor.filter(|_| {
        context.is_entry_point && subtrahend == "1" && statement.enclosing_loop.is_none()
    }) {
        let empty_test = match minuend.strip_suffix(".len()") {
            Some(list) => format!("{list}.is_empty()"),
            None => format!("{minuend} == 0"),
        };
        let one_answer_return = match context.return_type_text() {
            "bool" => "return true;",
            return_type if return_type.starts_with("Vec") => "return vec![Default::default()];",
            _ => "return 1;",
        };
        for exit in [context.failure_return(), one_answer_return] {
            let guard = context
                .editor
                .insert_before(&anchor.range, &context.editor.format_if(&empty_test, exit));
            edits.push(template.to_edit(Priority::VeryLow, [guard]));
        }
    }
    if statement.is_side_effect() && statement.enclosing_loop.is_none() {
        let guarded = context
            .editor
            .format_if(&format!("{subtrahend} <= {minuend}"), context.text_at(&statement.range));
        edits.push(
            template.to_edit(Priority::Low, [context.editor.replace(&statement.range, &guarded)]),
        );
    }
    if let Some(Expr::Paren(_)) = expression.parent()
        && let Some(grandparent @ Expr::Cast(cast)) = expression.ancestors.iter().rev().nth(1)
    {
        let signed = format_signed_difference(context, left, right, context.node_text(&cast.ty));
        for replacement in [signed.clone(), format!("({signed})")] {
            edits.push(template.to_edit(
                Priority::Medium,
                [TextEdit::replace(byte_range(grandparent), replacement)],
            ));
        }
    }
    for method in ["saturating_sub", "wrapping_sub"] {
        let rewrite = |difference: &Expression| match split_binary(context, difference.node)? {
            (left, "-", right) => Some(TextEdit::replace(
                difference.range.clone(),
                format!("{}.{method}({})", context.format_operand(left), context.node_text(right)),
            )),
            _ => None,
        };
        edits.push(template.to_edit(Priority::Low, rewrite(expression)));
        edits.push(template.to_edit(
            Priority::Low,
            context.expressions_in_same_statement(expression).filter_map(rewrite),
        ));
        edits.push(
            template.to_edit(Priority::VeryLow, context.expressions.iter().filter_map(rewrite)),
        );
    }
    // An offset keeps a key non-negative, and must be added wherever that key is computed.
    let code = context.text_at(&expression.range);
    for offset in find_offset_variables(context, expression) {
        let add_offset =
            |key: &Expression| TextEdit::insert(key.range.start, format!("{offset} + "));
        edits.push(
            template.to_edit(Priority::VeryLow, context.find_occurrences(code).map(add_offset)),
        );
    }
}

/// Exchanges an absolute difference for a signed one, and the reverse.
fn fix_sign(context: &FunctionContext, expression: &Expression, edits: &mut Vec<CandidateEdit>) {
    let code = context.text_at(&expression.range);
    let question = format!("has {}. Does the sign matter here?", quote_code(code));
    let template = EditTemplate::new(
        EditKind::WrongSign,
        Family::WrongCheck,
        expression.range.start,
        question,
    );
    let replace_all = |replacement: String| {
        let replace =
            |occurrence: &Expression| TextEdit::replace(occurrence.range.clone(), &replacement);
        template.to_edit(Priority::Medium, context.find_occurrences(code).map(replace))
    };
    match expression.node {
        Expr::Cast(cast) => {
            if let Expr::MethodCall(call) = &*cast.expr
                && call.method == "abs_diff"
                && let Some(right) = call.args.first()
            {
                let signed_type = context.node_text(&cast.ty);
                edits.push(replace_all(format_signed_difference(
                    context,
                    &call.receiver,
                    right,
                    signed_type,
                )));
            }
        }
        Expr::MethodCall(call) if call.method == "abs" => {
            edits.push(replace_all(context.node_text(&call.receiver).into()));
            edits.push(replace_all(format!("-{}", context.node_text(&call.receiver))));
        }
        Expr::MethodCall(call) if call.method == "abs_diff" || call.method == "saturating_sub" => {
            edits.push(replace_all(code.replacen(&call.method.to_string(), "wrapping_sub", 1)));
            let Some(argument) = call.args.first() else { return };
            let (minuend, subtrahend) =
                (context.node_text(&call.receiver), context.format_operand(argument));
            for offset in find_offset_variables(context, expression) {
                edits.push(replace_all(format!("{minuend} + {offset} - {subtrahend}")));
            }
            let renamed_calls = context.expressions.iter().filter_map(|other| match other.node {
                Expr::MethodCall(other) if other.method == call.method => {
                    Some(TextEdit::replace(byte_range(&other.method), "wrapping_sub"))
                }
                _ => None,
            });
            edits.push(template.to_edit(Priority::Low, renamed_calls));
        }
        Expr::Path(_) if context.is_number(expression.node) && uses_signed_types(context) => {
            let replace_with =
                |replacement| [TextEdit::replace(expression.range.clone(), replacement)];
            match expression.parent().map(|parent| (parent, split_binary(context, parent))) {
                Some((_, Some((_, "==" | "!=", Expr::Path(_))))) => {
                    edits.push(
                        template.to_edit(Priority::Medium, replace_with(format!("{code}.abs()"))),
                    );
                }
                Some((call, _)) if context.is_recursive_call(call) => {
                    edits.push(template.to_edit(Priority::Low, replace_with(format!("-{code}"))));
                }
                _ => {}
            }
        }
        _ => {
            if let Some((left, "-", right)) = split_binary(context, expression.node)
                && let Some(parent) = expression.parent()
                && let Some((_, "==" | "!=", _)) = split_binary(context, parent)
            {
                edits.push(replace_all(format!(
                    "{}.abs_diff({})",
                    context.format_operand(left),
                    context.node_text(right)
                )));
                edits.push(replace_all(format!("({code}).abs()")));
            }
        }
    }
}

fn format_signed_difference(
    context: &FunctionContext,
    left: &Expr,
    right: &Expr,
    signed_type: &str,
) -> String {
    format!(
        "{} as {signed_type} - {} as {signed_type}",
        context.format_operand(left),
        context.format_operand(right)
    )
}

fn uses_signed_types(context: &FunctionContext) -> bool {
    ["i32", "i64", "isize"].iter().any(|signed_type| context.declarations.uses_type(signed_type))
}

/// Returns the numeric variables in scope that `difference` does not mention.
fn find_offset_variables(context: &FunctionContext, difference: &Expression) -> Vec<String> {
    let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
    let code = context.text_at(&difference.range);
    let mut variables = context.types.find_numbers(&difference.scope);
    variables.retain(|name| code.split(is_separator).all(|token| token != name));
    variables
}
