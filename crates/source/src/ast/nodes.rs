//! The statements and expressions of a flattened function body.

use std::ops::Range;

use syn::{Block, Expr, Stmt};

/// A statement and its context.
pub struct Statement<'a> {
    /// The syntax node.
    pub node: &'a Stmt,
    /// The byte range of `node`.
    pub range: Range<usize>,
    /// The block that directly contains the statement.
    pub block: &'a Block,
    /// Whether it is the last statement of `block`.
    pub is_last: bool,
    /// The variables in scope, in declaration order.
    pub scope: Vec<String>,
    /// The innermost loop that contains the statement, within the same closure.
    pub enclosing_loop: Option<&'a Expr>,
}

impl<'a> Statement<'a> {
    /// The expression of an expression statement; `None` for a `let`, an item or a macro call.
    pub fn expression(&self) -> Option<&'a Expr> {
        match self.node {
            Stmt::Expr(expression, _) => Some(expression),
            _ => None,
        }
    }

    /// Whether this is a call, an assignment or a binary operation whose value is discarded.
    pub fn is_side_effect(&self) -> bool {
        use Expr::{Assign, Binary, Call, MethodCall};
        matches!(self.node, Stmt::Expr(Assign(_) | Binary(_) | Call(_) | MethodCall(_), Some(_)))
    }

    /// Whether this is a `return`, a `break` or a `continue`.
    pub fn is_exit(&self) -> bool {
        matches!(self.expression(), Some(Expr::Return(_) | Expr::Break(_) | Expr::Continue(_)))
    }

    /// Whether this statement is the value of its block.
    pub fn is_tail_expression(&self) -> bool {
        let is_statement_like = match self.node {
            Stmt::Expr(Expr::ForLoop(_) | Expr::While(_), _) => true,
            Stmt::Expr(Expr::If(branch), _) => branch.else_branch.is_none(),
            Stmt::Expr(_, semicolon) => semicolon.is_some(),
            Stmt::Macro(call) => call.semi_token.is_some(),
            _ => true,
        };
        self.is_last && !is_statement_like
    }
}

/// An expression and its context.
pub struct Expression<'a> {
    /// The syntax node.
    pub node: &'a Expr,
    /// The byte range of `node`.
    pub range: Range<usize>,
    /// The enclosing expressions, outermost first.
    pub ancestors: Vec<&'a Expr>,
    /// The index of the innermost enclosing statement in the body's `statements`.
    pub statement_index: usize,
    /// The variables in scope, in declaration order.
    pub scope: Vec<String>,
}

impl<'a> Expression<'a> {
    /// The innermost enclosing expression.
    pub fn parent(&self) -> Option<&'a Expr> {
        self.ancestors.last().copied()
    }

    /// Whether this is a loop, or a closure, which an iterator may call many times.
    pub fn is_loop(&self) -> bool {
        matches!(self.node, Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_) | Expr::Closure(_))
    }

    /// Whether `node` is this expression or one of its ancestors.
    pub fn is_within(&self, node: &Expr) -> bool {
        self.ancestors.iter().chain([&self.node]).any(|ancestor| std::ptr::eq(*ancestor, node))
    }
}

/// The arguments of a call or a method call; empty for any other `expression`.
pub fn call_arguments(expression: &Expr) -> Vec<&Expr> {
    match expression {
        Expr::Call(call) => call.args.iter().collect(),
        Expr::MethodCall(call) => call.args.iter().collect(),
        _ => Vec::new(),
    }
}

/// Whether `operator` is an equality or ordering operator.
pub fn is_comparison(operator: &str) -> bool {
    matches!(operator, "==" | "!=" | "<" | "<=" | ">" | ">=")
}
