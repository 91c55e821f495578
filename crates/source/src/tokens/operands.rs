//! Finds operands: primary expressions with their field accesses, calls and indexing.

use std::ops::Range;

use rustc_lexer::TokenKind;

use super::TokenizedCode;

impl TokenizedCode<'_> {
    /// The exclusive end of each operand that begins at `start`, shortest first: `a`, `a.b`,
    /// `a.b()`, `a.b()[0]`.
    pub fn operand_ends(&self, start: usize) -> Vec<usize> {
        let is_literal = matches!(self.kind(start), Some(TokenKind::Literal { .. }));
        let starts_operand =
            self.is_identifier(start) || is_literal || matches!(self.token(start), "(" | "[");
        let next_end = |&end: &usize| match (self.token(end), self.token(end + 1)) {
            ("(" | "[", _) => Some(self.next_sibling(end)),
            ("!", "(" | "[") => Some(self.next_sibling(end + 1)),
            (":", ":") => Some(end + 3),
            (".", following) if following != "." => Some(end + 2),
            _ => None,
        };
        std::iter::successors(starts_operand.then(|| self.next_sibling(start)), next_end).collect()
    }

    /// The longest operand whose exclusive end is `end`.
    pub fn operand_before(&self, end: usize) -> Option<Range<usize>> {
        let start = self.statement_start(
            end.checked_sub(1).map(|index| self.matching_bracket(index).unwrap_or(index))?,
        );
        (start..end).map(|start| start..end).find(|tokens| self.is_operand(tokens))
    }

    /// Whether `tokens` form an operand, and so need no parentheses before a method call.
    pub fn is_operand(&self, tokens: &Range<usize>) -> bool {
        self.operand_ends(tokens.start).contains(&tokens.end)
    }
}
