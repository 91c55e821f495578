//! Cue detectors for control flow: loops, early exits and discarded results.

use syn::{Expr, Pat, Stmt};

use super::facts::{CodeFacts, is_method_call};
use crate::ast::{Body, Expression, byte_range, split_binary, variable_name};

const SHORT_CIRCUITING_METHODS: &str = "any all find find_map position try_fold try_for_each";
const TRUNCATING_METHODS: &str = "take take_while map_while next first min_by_key max_by_key";

impl CodeFacts<'_> {
    /// Whether a loop contains a recursive call; without recursion, whether there is any loop.
    pub(super) fn loops_over_choices(&self) -> bool {
        self.any_expression(|body, expression| {
            expression.is_loop()
                && (!self.usage.has_recursion || body.has_recursive_call_in(&expression.range))
        })
    }

    /// Whether the search can stop before it has tried every choice. Exits from non-recursive
    /// helpers are ignored.
    pub(super) fn exits_early(&self) -> bool {
        self.any_expression(|body, expression| {
            let is_helper = body.function.is_in_search && !body.function.is_recursive;
            let statement = &body.statements[expression.statement_index];
            !is_helper
                && match expression.node {
                    Expr::Break(_) | Expr::Try(_) => true,
                    Expr::Return(_) => {
                        statement.enclosing_loop.is_some()
                            || body
                                .recursive_calls
                                .iter()
                                .any(|call| call.start < expression.range.end)
                            || self.is_guarded_by_result(body, expression)
                    }
                    Expr::While(_) => true,
                    node => {
                        is_method_call(node, TRUNCATING_METHODS)
                            || body.has_recursive_call_in(&expression.range)
                                && (is_method_call(node, SHORT_CIRCUITING_METHODS)
                                    || matches!(
                                        split_binary(body, node),
                                        Some((_, "||" | "&&", _))
                                    ))
                    }
                }
        })
    }

    /// Whether an `if` around `exit` tests a variable that changes only when an answer is found.
    fn is_guarded_by_result(&self, body: &Body, exit: &Expression) -> bool {
        let is_result = |name: String| {
            let mutations =
                || self.all_mutations().filter(|(_, mutation)| mutation.variable == name);
            mutations().count() > 0
                && mutations().all(|(body, mutation)| {
                    self.records_answer(mutation) || !body.is_choice(mutation)
                })
        };
        exit.ancestors.iter().any(|ancestor| match ancestor {
            Expr::If(branch) => body
                .expressions_in(&byte_range(&branch.cond))
                .filter_map(|operand| variable_name(operand.node))
                .any(is_result),
            _ => false,
        })
    }

    /// Whether a `return` or `break` that reports no success leaves a loop with a recursive call.
    pub(super) fn exits_choice_loop_without_success(&self) -> bool {
        self.any_expression(|body, expression| {
            let statement = &body.statements[expression.statement_index];
            let exits_without_success = match expression.node {
                Expr::Return(exit) => !exit.expr.as_ref().is_some_and(|value| {
                    ["true", "Some", "Ok"]
                        .iter()
                        .any(|prefix| body.node_text(value).starts_with(prefix))
                }),
                Expr::Break(_) => !body.node_text(statement.block).contains("= true"),
                _ => false,
            };
            let is_choice_loop = |loop_node: &Expr| {
                let mut calls =
                    body.expressions.iter().filter(|call| body.is_recursive_call(call.node));
                calls.any(|call| {
                    body.statements[call.statement_index]
                        .enclosing_loop
                        .is_some_and(|enclosing| std::ptr::eq(enclosing, loop_node))
                })
            };
            exits_without_success
                && body.function.is_recursive
                && statement.enclosing_loop.is_some_and(is_choice_loop)
        })
    }

    /// Whether the return value of a recursive call is dropped by `;` or `let _`.
    pub(super) fn discards_recursive_result(&self) -> bool {
        self.any_statement(|body, statement| {
            let discarded = match statement.node {
                Stmt::Expr(value, Some(_)) => value,
                Stmt::Local(local) if matches!(local.pat, Pat::Wild(_)) => match &local.init {
                    Some(init) => &init.expr,
                    None => return false,
                },
                _ => return false,
            };
            body.function.is_recursive
                && !body.return_type_text().is_empty()
                && body.is_recursive_call(discarded)
        })
    }

    /// Whether an `if` without `else` records an answer, and execution can continue to a recursive
    /// call.
    pub(super) fn continues_after_recording(&self) -> bool {
        self.bodies.iter().zip(&self.mutations).any(|(body, mutations)| {
            mutations.iter().filter(|mutation| self.records_answer(mutation)).any(|mutation| {
                let is_if_without_else = |expression: &Expression| {
                    matches!(expression.node, Expr::If(branch) if branch.else_branch.is_none())
                        && expression.range.contains(&mutation.range.start)
                };
                body.expressions.iter().any(is_if_without_else)
                    && body.next_recursive_call(&mutation.range).is_some()
            })
        })
    }

    /// Whether an iteration of a `while` can end without mutating any variable of its condition.
    pub(super) fn has_stuck_loop(&self) -> bool {
        self.bodies.iter().zip(&self.mutations).any(|(body, mutations)| {
            body.expressions.iter().any(|loop_expression| {
                let Expr::While(while_loop) = loop_expression.node else { return false };
                let condition = byte_range(&while_loop.cond);
                let condition_operands = || body.expressions_in(&condition);
                // A call such as `next`, `pop` or a user-defined function may itself advance the
                // loop.
                let may_have_side_effect = condition_operands().any(|operand| match operand.node {
                    Expr::Let(_) | Expr::Call(_) => true,
                    Expr::MethodCall(_) => !is_method_call(operand.node, "len is_empty contains"),
                    _ => false,
                });
                let condition_variables: Vec<_> = condition_operands()
                    .filter_map(|operand| variable_name(operand.node))
                    .collect();
                let updates = mutations.iter().filter(|mutation| {
                    loop_expression.range.contains(&mutation.range.start)
                        && condition_variables.contains(&mutation.variable)
                });
                // From each update to the end of its block: a `continue` in such a range has passed
                // the update.
                let ranges_after_update: Vec<_> = updates
                    .filter_map(|update| {
                        let mut statements = body.statements.iter().rev();
                        let statement = statements
                            .find(|statement| statement.range.contains(&update.range.start))?;
                        Some(update.range.start..byte_range(statement.block).end)
                    })
                    .collect();
                let continue_skips_update = body.statements.iter().any(|statement| {
                    matches!(statement.expression(), Some(Expr::Continue(_)))
                        && statement
                            .enclosing_loop
                            .is_some_and(|enclosing| std::ptr::eq(enclosing, loop_expression.node))
                        && !ranges_after_update
                            .iter()
                            .any(|range| range.contains(&statement.range.start))
                });
                !may_have_side_effect
                    && !condition_variables.is_empty()
                    && (ranges_after_update.is_empty() || continue_skips_update)
            })
        })
    }
}
