//! Classifies the syntactic positions at which `x` can become `x + 1` without parentheses.

use kata_source::ast::{Expression, call_arguments, is_comparison, split_binary};
use syn::{Expr, Stmt};

use crate::repair::edit::Priority;
use crate::repair::function_context::FunctionContext;

/// What the surrounding code does with a numeric expression.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NumberPosition {
    /// The initializer of a `let`.
    Initializer,
    /// An expression that has no parent expression.
    TopLevel,
    RangeBound,
    Index,
    /// An operand of a macro, a tuple, a struct literal or an assignment.
    Element,
    ReturnValue,
    /// The right operand of a comparison.
    ComparisonBound,
    RecursiveArgument,
    /// An argument of a call that is not recursive.
    Argument,
}

impl NumberPosition {
    /// Returns the position of `expression`, or `None` if it is none of these.
    pub fn classify(context: &FunctionContext, expression: &Expression) -> Option<Self> {
        let is_expression = |node: &Expr| std::ptr::eq(node, expression.node);
        if let Stmt::Local(local) = context.statement_of(expression).node
            && local.init.as_ref().is_some_and(|init| is_expression(&init.expr))
        {
            return Some(Self::Initializer);
        }
        let Some(parent) = expression.parent() else { return Some(Self::TopLevel) };
        match parent {
            Expr::Range(_) => Some(Self::RangeBound),
            Expr::Index(index) if is_expression(&index.index) => Some(Self::Index),
            Expr::Macro(_) | Expr::Tuple(_) | Expr::Struct(_) | Expr::Assign(_) => {
                Some(Self::Element)
            }
            Expr::Return(_) => Some(Self::ReturnValue),
            Expr::Binary(_) => {
                let (_, operator, right) = split_binary(context, parent)?;
                (is_comparison(operator) && is_expression(right)).then_some(Self::ComparisonBound)
            }
            _ if !call_arguments(parent).into_iter().any(is_expression) => None,
            _ if context.is_recursive_call(parent) => Some(Self::RecursiveArgument),
            _ => Some(Self::Argument),
        }
    }

    /// The priority of an edit at this position. It is highest where the number controls the search.
    pub fn priority(self) -> Priority {
        match self {
            Self::RangeBound | Self::ComparisonBound | Self::RecursiveArgument => Priority::Medium,
            Self::Initializer | Self::TopLevel | Self::ReturnValue | Self::Argument => {
                Priority::Low
            }
            Self::Index | Self::Element => Priority::VeryLow,
        }
    }

    /// What a line with a number at this position does, to follow "Line 14".
    pub fn description(self) -> &'static str {
        match self {
            Self::Initializer => "works out a number.",
            Self::TopLevel => "gives a number.",
            Self::RangeBound => "sets one end of a range.",
            Self::Index => "picks an item.",
            Self::Element => "has a number.",
            Self::ReturnValue => "returns a number.",
            Self::ComparisonBound => "tests against a bound.",
            Self::RecursiveArgument => "tells a call where to go on.",
            Self::Argument => "passes a number on.",
        }
    }
}
