//! Decides which mutations are choices: state changes that are made for a recursive call.

use std::ops::Range;

use syn::{Expr, PatType};

use super::mutations::Mutation;
use crate::ast::{Body, Expression, bound_names, byte_range};

impl Body<'_> {
    /// The first recursive call that can run after `range` without an intervening exit statement.
    pub(super) fn next_recursive_call(&self, range: &Range<usize>) -> Option<&Range<usize>> {
        let find_first_call = |statement_range: &Range<usize>| {
            self.recursive_calls
                .iter()
                .find(|call| statement_range.contains(&call.start) && call.end > range.end)
        };
        let enclosing =
            self.statements.iter().rev().filter(|statement| statement.range.contains(&range.start));
        for (height, statement) in enclosing.enumerate() {
            let siblings = self.statements_in(statement.block).into_iter();
            let later = siblings.filter(|sibling| sibling.range.start > statement.range.start);
            for next in (height == 0).then_some(statement).into_iter().chain(later) {
                match find_first_call(&next.range) {
                    None if next.is_exit() => return None,
                    None => {}
                    call => return call,
                }
            }
        }
        None
    }

    /// Whether `mutation` precedes a recursive call, and is still in effect for the next choice.
    pub(super) fn is_choice(&self, mutation: &Mutation) -> bool {
        let Some(call) = self.next_recursive_call(&mutation.range) else { return false };
        // A local declared outside the loop keeps its value from one recursive call to the next.
        let outlives_iteration = self.expressions.iter().any(|expression| {
            expression.is_loop()
                && expression.range.contains(&mutation.range.start)
                && expression.range.contains(&call.start)
                && count_bindings(&expression.scope, mutation) == self.count_bindings_at(mutation)
        });
        let has_second_recursive_call =
            self.function.is_recursive && self.next_recursive_call(call).is_some();
        self.outlives_call(mutation) || outlives_iteration || has_second_recursive_call
    }

    /// Whether `mutation` [is a choice](Self::is_choice) that is visible inside the recursive call.
    pub(super) fn is_shared_choice(&self, mutation: &Mutation) -> bool {
        let Some(call) = self.next_recursive_call(&mutation.range) else { return false };
        let is_passed_to_call = |argument: &Expression| {
            let mut ancestors_in_call = argument
                .ancestors
                .iter()
                .filter(|ancestor| byte_range(*ancestor).start > call.start);
            self.text_at(&argument.range) == mutation.root
                && !matches!(argument.parent(), Some(Expr::MethodCall(parent)) if parent.method == "len")
                && !ancestors_in_call.any(|ancestor| {
                    matches!(ancestor, Expr::Array(_) | Expr::Macro(_) | Expr::Call(_))
                })
        };
        self.is_choice(mutation)
            && (self.outlives_call(mutation) || self.expressions_in(call).any(is_passed_to_call))
    }

    /// Whether the target of `mutation` outlives the current call.
    fn outlives_call(&self, mutation: &Mutation) -> bool {
        let binds_root =
            |parameter: &&PatType| bound_names(&parameter.pat).contains(&mutation.root);
        let binding_count = self.count_bindings_at(mutation);
        let is_static = binding_count == 0 && mutation.root != "self";
        let is_shadowed = binding_count > self.parameters().filter(binds_root).count();
        let is_through_reference = mutation.range.contains(&byte_range(mutation.target).start)
            && self.node_text(mutation.target).starts_with('*');
        is_static
            || is_through_reference
            || !is_shadowed && self.is_passed_by_reference(&mutation.root)
    }

    /// How many bindings of the root variable of `mutation` are in scope at it, including shadowed
    /// ones.
    fn count_bindings_at(&self, mutation: &Mutation) -> usize {
        self.expression_at(&mutation.range)
            .map_or(0, |expression| count_bindings(&expression.scope, mutation))
    }
}

fn count_bindings(scope: &[String], mutation: &Mutation) -> usize {
    scope.iter().filter(|name| **name == mutation.root).count()
}
