//! Cue detectors for whether, and how, a search undoes its choices.

use syn::{Expr, Lit, Stmt};

use super::facts::{CodeFacts, is_method_call};
use super::mutations::{Mutation, MutationKind};
use crate::ast::{Body, Statement, bound_names, call_arguments, is_result_or_cache_name};

impl<'a> CodeFacts<'a> {
    /// Whether any mutation appears to reverse another.
    pub(super) fn undoes_mutation(&self) -> bool {
        self.all_mutations().any(|(body, mutation)| {
            let is_worklist = body.expressions.iter().any(|expression| {
                matches!(expression.node, Expr::Let(_))
                    && expression.range.contains(&mutation.range.start)
            });
            let reverses_other_mutation = self.all_mutations().any(|(other_body, other)| {
                std::ptr::eq(body, other_body)
                    && other.variable == mutation.variable
                    && other.range != mutation.range
                    && mutation.kind.can_undo(other.kind)
            });
            let follows_recursive_call =
                body.recursive_calls.iter().any(|call| call.end <= mutation.range.start);
            match mutation.kind {
                MutationKind::Shrinks => self.usage.has_recursion || !is_worklist,
                _ if !self.usage.has_recursion => {
                    reverses_other_mutation && self.mutates_shared_state()
                }
                _ if is_result_or_cache_name(&mutation.variable) => false,
                _ if follows_recursive_call => {
                    reverses_other_mutation || self.usage.flags_of(&mutation.variable).is_read
                }
                _ => reverses_other_mutation && body.function.is_recursive,
            }
        })
    }

    /// The choices that certainly need an undo, and have none.
    fn choices_without_undo(&self) -> impl Iterator<Item = (&'a Body<'a>, &Mutation<'a>)> {
        self.choices().filter(|&(body, choice)| {
            let flags = self.usage.flags_of(&choice.variable);
            let needs_undo = match choice.kind {
                // An element per depth is overwritten by the next choice, and needs no undo.
                MutationKind::Writes => writes_grid_cell(choice),
                MutationKind::Shrinks => false,
                _ => true,
            };
            let is_undo = |(other_body, other): (&Body, &Mutation)| {
                let is_in_undo_position = match std::ptr::eq(body, other_body) {
                    // A path may instead be truncated at the start of each iteration.
                    true if resets_variable(body, other) => true,
                    true if choice.kind == MutationKind::Toggles => other.range != choice.range,
                    true => other.range.start > choice.range.start,
                    false => other_body.function.is_recursive,
                };
                other.variable == choice.variable
                    && is_in_undo_position
                    && other.kind.can_undo(choice.kind)
            };
            // No other choice follows a call whose result is returned unconditionally.
            let is_tail_call = body.next_recursive_call(&choice.range).is_some_and(|call| {
                body.expressions_in(call)
                    .take(1)
                    .any(|call| matches!(call.parent(), Some(Expr::Return(_))))
            });
            needs_undo
                && !is_tail_call
                && (flags.is_read || flags.is_queried)
                && !is_result_or_cache_name(&choice.variable)
                && !self.all_mutations().any(is_undo)
        })
    }

    /// Whether a choice on shared state is never undone.
    pub(super) fn has_missing_undo(&self) -> bool {
        self.choices_without_undo().next().is_some() && !self.recurses_on_local_copy()
    }

    /// Whether a recursive function mutably borrows one of its own locals, which then needs no
    /// undo.
    fn recurses_on_local_copy(&self) -> bool {
        self.any_expression(|body, expression| {
            let borrowed = match expression.node {
                Expr::Reference(borrowed) if borrowed.mutability.is_some() => &borrowed.expr,
                Expr::MethodCall(call) if body.is_recursive_call(expression.node) => &call.receiver,
                _ => return false,
            };
            let declares_borrowed = |statement: &Statement| match statement.node {
                Stmt::Local(local) => bound_names(&local.pat) == [body.node_text(borrowed)],
                _ => false,
            };
            body.function.is_recursive && body.statements.iter().any(declares_borrowed)
        })
    }

    /// Whether all undos of some choice use a different index or value than any choice, although
    /// the choice's variables are in scope.
    pub(super) fn has_mismatched_undo(&self) -> bool {
        self.choices().any(|(body, choice)| {
            let (Some(_), Some(choice_expression)) =
                (pairing_key(body, choice), body.expression_at(&choice.range))
            else {
                return false;
            };
            let undos = || {
                self.all_mutations().map(|(_, mutation)| mutation).filter(|other| {
                    other.variable == choice.variable
                        && other.range.start > choice.range.start
                        && body.expression_at(&other.range).is_some()
                        && other.kind.can_undo(choice.kind)
                })
            };
            let is_mismatched = |undo: &Mutation| {
                let scope =
                    body.expression_at(&undo.range).map_or(&[][..], |expression| &expression.scope);
                let is_choice_key = |undo_key: &String| {
                    self.choices()
                        .any(|(_, other)| pairing_key(body, other).as_ref() == Some(undo_key))
                };
                pairing_key(body, undo).is_some_and(|key| !is_choice_key(&key))
                    && body.can_move(&undo.range, scope, &choice_expression.scope)
            };
            undos().count() > 0
                && undos().all(|undo| is_mismatched(undo) && !resets_variable(body, undo))
        })
    }

    /// Whether a choice grows a list that no other mutation shrinks or overwrites.
    pub(super) fn has_push_without_pop(&self) -> bool {
        self.choices().any(|(_, choice)| {
            let shortens = |(_, other): (&Body, &Mutation)| {
                other.variable == choice.variable && other.kind != MutationKind::Grows
            };
            let is_set = self.any_expression(|_, expression| {
                matches!(expression.node, Expr::MethodCall(call) if call.method == "insert" && std::ptr::eq(&*call.receiver, choice.target))
            });
            choice.kind == MutationKind::Grows && !is_set && !self.all_mutations().any(shortens)
        })
    }
}

/// Whether `mutation` assigns a character or a variable to `grid[row][column]`.
fn writes_grid_cell(mutation: &Mutation) -> bool {
    let is_character = matches!(mutation.value, Some(Expr::Lit(literal)) if matches!(literal.lit, Lit::Char(_) | Lit::Byte(_)));
    matches!(mutation.target, Expr::Index(cell) if matches!(*cell.expr, Expr::Index(_)) && (is_character || matches!(mutation.value, Some(Expr::Path(_) | Expr::Cast(_)))))
}

/// Whether `mutation` puts its variable into a known state, regardless of its previous value.
fn resets_variable(body: &Body, mutation: &Mutation) -> bool {
    let assigns_whole_variable =
        mutation.kind == MutationKind::Writes && !matches!(mutation.target, Expr::Index(_));
    assigns_whole_variable
        || body
            .expressions_in(&mutation.range)
            .any(|expression| is_method_call(expression.node, "truncate"))
}

/// The normalized target and operand, which a choice and its undo must share; `None` if the kind of
/// `mutation` has no such key.
fn pairing_key(body: &Body, mutation: &Mutation) -> Option<String> {
    let node = body.expression_at(&mutation.range)?.node;
    let target = body.node_text(mutation.target);
    let operand = match (mutation.kind, node) {
        (MutationKind::SetsFlag(_) | MutationKind::Writes, Expr::Assign(_)) => "",
        (MutationKind::Adds | MutationKind::Subtracts, Expr::Binary(_)) => {
            body.node_text(mutation.value?)
        }
        _ if is_method_call(node, "insert remove") && call_arguments(node).len() == 1 => {
            body.node_text(mutation.value?)
        }
        _ => return None,
    };
    Some(format!("{target}:{operand}").replace([' ', '&', '*', '(', ')'], ""))
}
