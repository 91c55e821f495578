//! Cue detectors for the state of a search: what it mutates, records and caches.

use syn::{Expr, Stmt};

use super::facts::{CodeFacts, is_method_call};
use super::mutations::{Mutation, MutationKind};
use crate::ast::{Body, bound_names, call_arguments, is_result_or_cache_name};

const COPYING_METHODS: &str = "clone to_vec to_owned collect join concat";

impl<'a> CodeFacts<'a> {
    /// The mutations that are made for a recursive call, and persist after it unless they are
    /// undone.
    pub(super) fn choices(&self) -> impl Iterator<Item = (&'a Body<'a>, &Mutation<'a>)> {
        self.all_mutations().filter(|(body, mutation)| {
            body.is_shared_choice(mutation)
                && !self.records_answer(mutation)
                && !is_counter_increment(mutation)
        })
    }

    /// Whether `mutation` adds an answer to the results.
    pub(super) fn records_answer(&self, mutation: &Mutation) -> bool {
        let is_new_value = |value: &Expr| match value {
            Expr::Call(_) | Expr::Macro(_) => true,
            other => is_method_call(other, COPYING_METHODS),
        };
        mutation.kind == MutationKind::Grows
            && !self.usage.flags_of(&mutation.variable).is_read
            && mutation.value.is_some_and(is_new_value)
    }

    /// Whether the search mutates state that a later choice can observe.
    pub(super) fn mutates_shared_state(&self) -> bool {
        if !self.usage.has_recursion {
            // Without recursion, only a loop with an explicit stack returns to an earlier state.
            return self.has_unbounded_loop() && self.all_mutations().count() > 0;
        }
        self.all_mutations().any(|(body, mutation)| {
            let is_read_later = body.function.is_recursive
                && body.is_passed_by_reference(&mutation.root)
                && self.usage.flags_of(&mutation.variable).is_read
                && !is_result_or_cache_name(&mutation.variable);
            is_read_later
                || body.is_choice(mutation)
                    && !self.records_answer(mutation)
                    && !is_counter_increment(mutation)
        })
    }

    /// Whether the code uses flags, a bitmask or a membership test.
    pub(super) fn tracks_used_items(&self) -> bool {
        let is_marking = |kind| {
            matches!(
                kind,
                MutationKind::SetsFlag(_) | MutationKind::SetsBits | MutationKind::Toggles
            )
        };
        self.all_mutations().any(|(_, mutation)| is_marking(mutation.kind))
            || self.calls_method("contains remove")
            || self.has_operation("<<", None)
    }

    /// Whether results are stored by key after a recursive call, or a variable is named like a
    /// cache.
    pub(super) fn memoizes(&self) -> bool {
        self.all_mutations().any(|(body, mutation)| {
            let same_variable =
                || self.all_mutations().filter(|(_, other)| other.variable == mutation.variable);
            let is_never_reversed = same_variable().all(|(_, other)| other.kind == mutation.kind);
            let is_keyed = matches!(mutation.target, Expr::Index(_))
                || body
                    .expressions_in(&mutation.range)
                    .any(|expression| is_method_call(expression.node, "insert"));
            let follows_recursive_call =
                body.recursive_calls.iter().any(|call| call.end <= mutation.range.end);
            body.function.is_recursive
                && follows_recursive_call
                && is_never_reversed
                && is_keyed
                && !same_variable().any(|(body, other)| body.is_shared_choice(other))
        }) || self.has_identifier("memo cache")
    }

    /// Whether results are pushed to a by-value parameter, or `&mut` is taken of a temporary clone.
    pub(super) fn mutates_copy(&self) -> bool {
        let is_lost_on_return = |(body, mutation): (&Body, &Mutation)| {
            let is_nested_vec =
                |parameter: &&syn::PatType| body.node_text(&parameter.ty).starts_with("Vec<Vec<");
            let mut owned_names = body
                .parameters()
                .filter(is_nested_vec)
                .flat_map(|parameter| bound_names(&parameter.pat));
            mutation.kind == MutationKind::Grows
                && body.return_type_text().is_empty()
                && owned_names.any(|name| name == mutation.root)
        };
        self.all_mutations().any(is_lost_on_return)
            || self.any_expression(|_, expression| {
                matches!(expression.node, Expr::Reference(borrowed) if borrowed.mutability.is_some() && is_method_call(&borrowed.expr, "clone"))
            })
    }

    /// Whether a recursive function with no return value adds to a by-value parameter that it does
    /// not pass on.
    pub(super) fn increments_by_value_parameter(&self) -> bool {
        self.all_mutations().any(|(body, mutation)| {
            mutation.kind == MutationKind::Adds
                && body.function.is_recursive
                && body.return_type_text().is_empty()
                && !body.is_passed_by_reference(&mutation.root)
                && body
                    .parameters()
                    .any(|parameter| bound_names(&parameter.pat).contains(&mutation.root))
                && body.next_recursive_call(&mutation.range).is_none()
        })
    }

    /// Whether a public function shadows a `&mut` parameter with a copy, or neither mutates it nor
    /// passes it on.
    pub(super) fn never_mutates_input(&self) -> bool {
        self.bodies.iter().zip(&self.mutations).any(|(body, mutations)| {
            let mutable_parameters = body.parameters().filter(|parameter| body.node_text(&parameter.ty).starts_with("&mut"));
            body.is_public()
                && mutable_parameters.flat_map(|parameter| bound_names(&parameter.pat)).any(|name| {
                    let mut references =
                        body.expressions.iter().filter(|expression| body.text_at(&expression.range) == name);
                    let is_passed_on = references.any(|reference| match reference.parent() {
                        Some(Expr::Struct(_) | Expr::Reference(_)) | None => true,
                        Some(parent) => {
                            call_arguments(parent).into_iter().any(|argument| std::ptr::eq(argument, reference.node))
                                || is_method_call(parent, "iter_mut as_flattened_mut")
                        }
                    });
                    let is_shadowed = body.statements.iter().any(|statement| {
                    matches!(statement.node, Stmt::Local(local) if bound_names(&local.pat) == [name.as_str()])
                        && body.expressions_in(&statement.range).any(|expression| is_method_call(expression.node, COPYING_METHODS))
                });
                    is_shadowed
                        || !is_passed_on && !mutations.iter().any(|mutation| mutation.root == name)
                })
        })
    }
}

/// Whether `mutation` adds a literal to a plain variable.
fn is_counter_increment(mutation: &Mutation) -> bool {
    mutation.kind == MutationKind::Adds
        && matches!(mutation.value, Some(Expr::Lit(_)))
        && !matches!(mutation.target, Expr::Index(_))
}
