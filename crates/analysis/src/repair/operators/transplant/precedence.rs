//! The precedence levels of Rust expressions. A higher level binds more tightly.

use kata_source::ast::{Expression, byte_range, is_comparison, split_binary};
use syn::Expr;

use crate::repair::function_context::FunctionContext;

/// The level of `||`.
pub const OR: u8 = 2;
/// The level of `&&`.
pub const AND: u8 = 3;
/// The level of `==`, `<` and the other comparisons.
pub const COMPARISON: u8 = 4;
/// The level of `!`, `-`, `*` and `&` as prefixes.
pub const UNARY: u8 = 11;
/// The level of paths, literals, calls, fields and indexing.
pub const POSTFIX: u8 = 12;

/// Returns the level of the outermost operator of `node`.
pub fn get_precedence(context: &FunctionContext, node: &Expr) -> u8 {
    match (node, split_binary(context, node).map(|(_, operator, _)| operator)) {
        (Expr::Range(_), _) => 1,
        (_, Some("||")) => OR,
        (_, Some("&&")) => AND,
        (_, Some(operator)) if is_comparison(operator) => COMPARISON,
        (_, Some("|" | "^")) => 5,
        (_, Some("&")) => 6,
        (_, Some("<<" | ">>")) => 7,
        (_, Some("+" | "-")) => 8,
        (_, Some("*" | "/" | "%")) => 9,
        (Expr::Assign(_), _) | (_, Some(_)) => 0,
        (Expr::Cast(_), _) => 10,
        (Expr::Unary(_) | Expr::Reference(_), _) => UNARY,
        _ => POSTFIX,
    }
}

/// Returns the lowest level that a replacement for `expression` may have without parentheses.
pub fn get_required_precedence(context: &FunctionContext, expression: &Expression) -> u8 {
    match expression.parent() {
        Some(Expr::MethodCall(call)) if std::ptr::eq(&*call.receiver, expression.node) => POSTFIX,
        Some(Expr::Index(index)) if std::ptr::eq(&*index.expr, expression.node) => POSTFIX,
        Some(Expr::Field(_)) => POSTFIX,
        Some(parent @ (Expr::Binary(_) | Expr::Unary(_) | Expr::Cast(_) | Expr::Reference(_))) => {
            let is_right_operand = matches!(parent, Expr::Binary(_))
                && byte_range(parent).start < expression.range.start;
            get_precedence(context, parent) + u8::from(is_right_operand)
        }
        _ => 0,
    }
}
