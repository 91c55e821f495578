//! Cue detectors for range bounds, numeric types and constants.

use syn::{Expr, ExprRange, Item, RangeLimits};

use super::facts::{CodeFacts, is_method_call};
use crate::ast::{Body, Expression, call_arguments, split_binary};

/// No puzzle's rules need a literal this large, so it is a limit that the learner chose.
const MIN_LIMIT_LITERAL: u128 = 200;
/// The multiplier of the linear congruential generator in the C standard's example.
const LCG_MULTIPLIER: u128 = 1_103_515_245;

impl<'a> CodeFacts<'a> {
    fn any_range(&self, predicate: impl Fn(&'a Body<'a>, &'a ExprRange) -> bool) -> bool {
        self.any_expression(|body, expression| matches!(expression.node, Expr::Range(range) if predicate(body, range)))
    }

    /// Whether iteration starts at a variable index, and no `..end` range covers the part before it.
    pub(super) fn has_start_index(&self) -> bool {
        let is_variable = |start: &Expr| !matches!(start, Expr::Lit(_));
        (self.calls_method("skip")
            || self.any_range(|_, range| range.start.as_deref().is_some_and(is_variable)))
            && !self.any_range(|_, range| range.start.is_none() && range.end.is_some())
    }

    /// Whether a range starts at 1, or the initial call to a recursive function passes 1.
    pub(super) fn starts_at_one(&self) -> bool {
        let is_initial_call_with_one = |body: &Body, call: &Expression| {
            !body.function.is_recursive
                && body.is_recursive_call(call.node)
                && call_arguments(call.node)
                    .into_iter()
                    .any(|argument| body.node_text(argument) == "1")
        };
        self.any_range(|body, range| starts_at(body, range, "1"))
            || self.any_expression(is_initial_call_with_one)
    }

    /// Whether a length or a range bound has 1 subtracted from it, or is used with `saturating_sub`.
    pub(super) fn subtracts_one_from_bound(&self) -> bool {
        self.any_expression(|body, expression| {
            let minuend = match (expression.node, split_binary(body, expression.node)) {
                (_, Some((left, "-", right))) if body.node_text(right) == "1" => left,
                (Expr::MethodCall(call), _) if call.method == "saturating_sub" => &call.receiver,
                _ => return false,
            };
            is_method_call(minuend, "len") || matches!(expression.parent(), Some(Expr::Range(_)))
        })
    }

    /// Whether there is a range `0..=n` or `0..n + 1`.
    pub(super) fn has_inclusive_range_from_zero(&self) -> bool {
        self.any_range(|body, range| {
            let includes_end =
                range.end.as_deref().is_some_and(|end| match split_binary(body, end) {
                    Some((_, operator, right)) => operator == "+" && body.node_text(right) == "1",
                    None => matches!(range.limits, RangeLimits::Closed(_)),
                });
            starts_at(body, range, "0") && includes_end
        })
    }

    /// Whether the code tests a number for being odd or even.
    pub(super) fn tests_parity(&self) -> bool {
        self.has_operation("%", Some("2"))
            || self.has_operation("&", Some("1")) && !self.has_operation(">>", None)
            || self.calls_method("is_multiple_of")
    }

    /// Whether the code uses an 8-bit or 16-bit integer, a float or wrapping arithmetic.
    pub(super) fn uses_narrow_type(&self) -> bool {
        // A `u8` does not count if it comes from the kata's signature or represents a character.
        let has_byte_signature = |body: &Body| {
            body.is_public() && body.node_text(body.function.signature).contains("u8")
        };
        let has_byte_array_alias = |body: &Body| {
            body.program.file.items.iter().any(|item| matches!(item, Item::Type(alias) if body.node_text(&alias.ty).contains("[u8")))
        };
        let needs_bytes = self.bodies.iter().any(has_byte_array_alias)
            || self.bodies.iter().any(has_byte_signature)
            || self.has_identifier("char bytes as_bytes");
        self.has_identifier("i8 u16 i16 f32 f64 wrapping_add wrapping_mul wrapping_shl")
            || self.has_identifier("u8") && !needs_bytes
    }

    /// Whether the code has a large decimal literal or uses `MIN`.
    pub(super) fn has_limit_constant(&self) -> bool {
        self.symbols.decimal_literals.iter().any(|&literal| literal >= MIN_LIMIT_LITERAL)
            || self.has_identifier("MIN")
    }

    /// Whether the code reads a clock, or has both a counter and a multiple of 100.
    pub(super) fn has_search_budget(&self) -> bool {
        let is_counting_loop = |body: &Body, expression: &Expression| match expression.node {
            Expr::ForLoop(for_loop) => body.node_text(&for_loop.pat).starts_with('_'),
            _ => false,
        };
        let has_counter =
            self.has_operation("+= -=", Some("1")) || self.any_expression(is_counting_loop);
        let is_round = |&literal: &u128| literal > 0 && literal.is_multiple_of(100);
        self.calls_method("elapsed")
            || has_counter && self.symbols.decimal_literals.iter().any(is_round)
    }

    /// Whether the code has a xorshift generator, a linear congruential generator or `RandomState`.
    pub(super) fn uses_random_numbers(&self) -> bool {
        self.has_operation("<<", Some("13"))
            || self.symbols.decimal_literals.contains(&LCG_MULTIPLIER)
            || self.calls_method("wrapping_mul") && self.has_operation(">>", None)
            || self.has_identifier("RandomState")
    }
}

/// Whether the lower bound of `range` has the source text `expected_start`.
fn starts_at(body: &Body, range: &ExprRange, expected_start: &str) -> bool {
    range.start.as_ref().is_some_and(|start| body.node_text(start) == expected_start)
}
