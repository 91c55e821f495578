//! Structural search on tokens.
//!
//! A pattern is code with metavariables. `$a` matches an operand, such as `grid[0].len()`, and
//! `$$a` matches any tokens within the statement. A metavariable's name is one letter, and all its
//! occurrences must match the same text.

use std::ops::Range;

use super::TokenizedCode;

/// One match of a pattern.
#[derive(Clone, Debug)]
pub struct PatternMatch<'a> {
    /// The tokens that the whole pattern matched.
    pub tokens: Range<usize>,
    captures: Vec<Capture<'a>>,
}

/// The code that one metavariable matched.
#[derive(Clone, Debug)]
struct Capture<'a> {
    name: String,
    tokens: Range<usize>,
    text: &'a str,
}

impl<'a> PatternMatch<'a> {
    /// The text that the metavariable `name` matched.
    pub fn capture(&self, name: &str) -> Option<&'a str> {
        self.captures.iter().find(|capture| capture.name == name).map(|capture| capture.text)
    }

    /// Binds the metavariable `name` to `text`, for use in [`expand`](Self::expand).
    #[must_use]
    pub(crate) fn with_capture(mut self, name: &str, text: &'a str) -> Self {
        self.captures.push(Capture { name: name.to_owned(), tokens: 0..0, text });
        self
    }

    /// Whether the token at `index` was matched by the pattern itself, and not by a metavariable.
    pub(crate) fn is_literal_token(&self, index: usize) -> bool {
        self.tokens.contains(&index)
            && !self.captures.iter().any(|capture| capture.tokens.contains(&index))
    }

    /// Replaces each `$a` in `template` with the captured text.
    pub fn expand(&self, template: &str) -> String {
        let mut parts = template.split('$');
        let prefix = parts.next().unwrap_or_default().to_owned();
        parts.fold(prefix, |text, part| {
            let (name, rest) = part.split_at_checked(1).unwrap_or(("", part));
            text + self.capture(name).unwrap_or_default() + rest
        })
    }
}

impl<'a> TokenizedCode<'a> {
    /// Every match of `pattern` whose first token is in `starts`.
    pub fn find_matches(&self, pattern: &str, starts: Range<usize>) -> Vec<PatternMatch<'a>> {
        let pattern = TokenizedCode::new(pattern);
        let pattern: Vec<&str> = pattern.indices().map(|index| pattern.token(index)).collect();
        let starts_with_metavariable = pattern.first() == Some(&"$");
        let is_inside_operand = |index: usize| match self.token(index) {
            "(" | "[" => {
                self.is_identifier(index.wrapping_sub(1))
                    || [")", "]", "!"].contains(&self.token_before(index))
            }
            _ => {
                self.is_identifier(index)
                    && (!self.is_variable(index)
                        || (starts_with_metavariable && self.token_before(index) == "as"))
            }
        };
        let starts_with_identifier =
            pattern.first().is_some_and(|token| token.starts_with(char::is_alphabetic));
        let match_at = |start| {
            let mut partial_match = PatternMatch { tokens: start..start, captures: Vec::new() };
            self.extend_match(&mut partial_match, &pattern, start).then_some(partial_match)
        };
        starts
            .filter(|&index| {
                !((starts_with_metavariable || starts_with_identifier) && is_inside_operand(index))
            })
            .filter_map(match_at)
            .collect()
    }

    /// The match of `pattern` whose first token is `start`.
    pub fn match_at(&self, pattern: &str, start: usize) -> Option<PatternMatch<'a>> {
        self.find_matches(pattern, start..start.saturating_add(1)).pop()
    }

    /// Matches the remaining `pattern` from the token at `index`, backtracking over metavariables.
    fn extend_match(
        &self,
        partial_match: &mut PatternMatch<'a>,
        pattern: &[&str],
        index: usize,
    ) -> bool {
        let (name, ends, rest): (_, Vec<usize>, _) = match pattern {
            [] => {
                partial_match.tokens.end = index;
                return true;
            }
            ["$", "$", name, rest @ ..] => {
                let statement_rest =
                    self.siblings(index).take_while(|&sibling| self.token(sibling) != ";");
                (name, statement_rest.map(|sibling| self.next_sibling(sibling)).collect(), rest)
            }
            ["$", name, rest @ ..] => {
                (name, self.operand_ends(index).into_iter().rev().collect(), rest)
            }
            [token, rest @ ..] => {
                return self.token(index) == *token
                    && self.extend_match(partial_match, rest, index + 1);
            }
        };
        ends.into_iter().any(|end| {
            let text = self.slice(index..end);
            if partial_match.capture(name).is_some_and(|earlier| earlier != text) {
                return false;
            }
            partial_match.captures.push(Capture {
                name: name.to_string(),
                tokens: index..end,
                text,
            });
            let is_match = self.extend_match(partial_match, rest, end);
            if !is_match {
                partial_match.captures.pop();
            }
            is_match
        })
    }
}
