//! Infers from an expression's position which family of mistake a wrong expression there belongs to.

use kata_core::Family;
use kata_source::ast::{Body, Expression, byte_range};
use syn::{Expr, ExprIf};

/// A statement that contains one of these is taken to build an answer.
const OUTPUT_MARKERS: [&str; 6] =
    ["String", "to_string", "repeat", "collect", ".clone())", ".to_vec())"];

/// Returns the family for `expression` of `body`. `is_entry_point` is whether the suite calls that function.
pub fn classify_expression(body: &Body, is_entry_point: bool, expression: &Expression) -> Family {
    let (is_recursive, return_type) = (body.function.is_recursive, body.return_type_text());
    let file_has_recursion = body.functions.iter().any(|function| function.is_recursive);
    // A helper function either formats an answer or checks a constraint.
    if (file_has_recursion || return_type == "bool") && !is_recursive && !is_entry_point {
        return if return_type.contains("String") {
            Family::OutputFormat
        } else {
            Family::WrongCheck
        };
    }
    let statement = &body.statements[expression.statement_index];
    if statement.is_side_effect() && is_recursive && body.follows_recursive_call(statement) {
        return Family::BadUndo;
    }
    for &ancestor in expression.ancestors.iter().rev() {
        match ancestor {
            Expr::ForLoop(for_loop) if expression.is_within(&for_loop.expr) => {
                return Family::WrongChoices;
            }
            Expr::While(while_loop)
                if matches!(*while_loop.cond, Expr::Let(_))
                    && expression.is_within(&while_loop.cond) =>
            {
                return Family::WrongChoices;
            }
            Expr::If(branch) if expression.is_within(&branch.cond) => {
                return classify_condition(body, branch, statement.enclosing_loop.is_some());
            }
            Expr::MethodCall(call)
                if is_parenthesized_range(&call.receiver)
                    && expression.is_within(&call.receiver)
                    && !return_type.contains("String") =>
            {
                return Family::WrongChoices;
            }
            call if body.is_recursive_call(call) => return Family::WrongChoices,
            _ => {}
        }
    }
    let is_base_case_arm = |ancestor: &&Expr| {
        let Expr::Match(match_expression) = ancestor else { return false };
        let arm = match_expression.arms.iter().find(|arm| expression.is_within(&arm.body));
        body.has_recursive_call_in(&byte_range(match_expression))
            && arm.is_some_and(|arm| !body.has_recursive_call_in(&byte_range(arm)))
    };
    if is_recursive && expression.ancestors.iter().any(is_base_case_arm) {
        return Family::WrongBaseCase;
    }
    let code = body.text_at(&statement.range);
    if OUTPUT_MARKERS.iter().any(|marker| code.contains(marker)) {
        Family::OutputFormat
    } else if return_type == "bool" && (statement.is_exit() || statement.is_tail_expression()) {
        if is_recursive || is_entry_point { Family::WrongExit } else { Family::WrongCheck }
    } else {
        Family::WrongChoices
    }
}

fn is_parenthesized_range(node: &Expr) -> bool {
    matches!(node, Expr::Paren(inner) if matches!(*inner.expr, Expr::Range(_)))
}

fn classify_condition(body: &Body, branch: &ExprIf, is_in_loop: bool) -> Family {
    let (condition, block) = (body.node_text(&branch.cond), body.node_text(&branch.then_branch));
    if condition.contains("- 1]") && condition.contains("] ==") {
        Family::Duplicates
    } else if is_in_loop || block.contains("return false") {
        Family::WrongCheck
    } else {
        Family::WrongBaseCase
    }
}
