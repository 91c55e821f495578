//! Tokenizes a text, pairs its brackets, and maps tokens to bytes and lines.

use std::ops::Range;

use rustc_lexer::TokenKind;

use crate::line_index::LineIndex;

const KEYWORDS: [&str; 21] = [
    "as", "break", "const", "continue", "else", "fn", "for", "if", "impl", "in", "let", "loop",
    "match", "mod", "move", "mut", "pub", "return", "struct", "use", "while",
];

/// The tokens of a text, without whitespace and comments. Each punctuation character is a token, so
/// `+=` is two.
pub struct TokenizedCode<'a> {
    /// The source text.
    pub text: &'a str,
    tokens: Vec<Token>,
}

struct Token {
    kind: TokenKind,
    bytes: Range<usize>,
    /// For a bracket, the index of the other bracket of its pair.
    matching_bracket: Option<usize>,
    /// The index of the innermost open bracket.
    enclosing_bracket: Option<usize>,
}

impl<'a> TokenizedCode<'a> {
    /// Tokenizes `text`, which need not be valid Rust.
    pub fn new(text: &'a str) -> Self {
        use TokenKind::*;
        let (mut tokens, mut open_brackets, mut offset) =
            (Vec::<Token>::new(), Vec::<usize>::new(), 0);
        for rustc_lexer::Token { kind, len } in rustc_lexer::tokenize(text) {
            let bytes = offset..offset + len;
            offset += len;
            if matches!(kind, Whitespace | LineComment | BlockComment { .. }) {
                continue;
            }
            let matching_bracket = open_brackets.pop_if(|opener| {
                matches!(
                    (tokens[*opener].kind, kind),
                    (OpenParen, CloseParen) | (OpenBracket, CloseBracket) | (OpenBrace, CloseBrace)
                )
            });
            let (index, enclosing_bracket) = (tokens.len(), open_brackets.last().copied());
            if let Some(opener) = matching_bracket {
                tokens[opener].matching_bracket = Some(index);
            } else if matches!(kind, OpenParen | OpenBracket | OpenBrace) {
                open_brackets.push(index);
            }
            tokens.push(Token { kind, bytes, matching_bracket, enclosing_bracket });
        }
        Self { text, tokens }
    }

    /// The range of all token indices.
    pub fn indices(&self) -> Range<usize> {
        0..self.tokens.len()
    }

    /// The text of the token at `index`; empty if `index` is out of range.
    pub fn token(&self, index: usize) -> &'a str {
        self.tokens.get(index).map_or("", |token| &self.text[token.bytes.clone()])
    }

    /// The text of the token before `index`; empty if there is none.
    pub fn token_before(&self, index: usize) -> &'a str {
        self.token(index.wrapping_sub(1))
    }

    /// Whether the token at `index` is an identifier other than a keyword.
    pub fn is_identifier(&self, index: usize) -> bool {
        matches!(self.kind(index), Some(TokenKind::Ident | TokenKind::RawIdent))
            && !KEYWORDS.contains(&self.token(index))
    }

    /// Whether the token at `index` is an identifier that follows neither `::` nor a member access
    /// `.`.
    pub fn is_variable(&self, index: usize) -> bool {
        let follows_doubled = |punctuation| {
            self.token_before(index) == punctuation
                && self.token_before(index.wrapping_sub(1)) == punctuation
        };
        self.is_identifier(index)
            && (self.token_before(index) != "." || follows_doubled("."))
            && !follows_doubled(":")
    }

    pub(super) fn kind(&self, index: usize) -> Option<TokenKind> {
        Some(self.tokens.get(index)?.kind)
    }

    /// The index of the bracket that pairs with the one at `index`.
    pub fn matching_bracket(&self, index: usize) -> Option<usize> {
        self.tokens.get(index)?.matching_bracket
    }

    /// The indices of the brackets that are open at `index`, innermost first.
    pub fn enclosing_brackets(&self, index: usize) -> impl Iterator<Item = usize> {
        let enclosing_bracket = |&index: &usize| self.tokens.get(index)?.enclosing_bracket;
        std::iter::successors(enclosing_bracket(&index), enclosing_bracket)
    }

    /// The index after `index`, or after its closing bracket if it opens a pair.
    pub fn next_sibling(&self, index: usize) -> usize {
        self.matching_bracket(index).unwrap_or(index).max(index) + 1
    }

    /// `start` and the later indices within the same brackets, skipping the contents of nested
    /// pairs.
    pub fn siblings(&self, start: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(start), |&index| Some(self.next_sibling(index)))
            .take_while(|&index| !matches!(self.token(index), "" | ")" | "]" | "}"))
    }

    /// Whether every bracket has a matching bracket.
    pub fn is_balanced(&self) -> bool {
        let is_bracket = |index| matches!(self.token(index), "(" | ")" | "[" | "]" | "{" | "}");
        self.indices().all(|index| !is_bracket(index) || self.matching_bracket(index).is_some())
    }

    /// The indices of the tokens that overlap the range `bytes`.
    pub fn tokens_in(&self, bytes: &Range<usize>) -> Range<usize> {
        let first = self.tokens.partition_point(|token| token.bytes.end <= bytes.start);
        first..self.tokens.partition_point(|token| token.bytes.start < bytes.end).max(first)
    }

    /// The byte range from the first of `tokens` to the last.
    pub fn byte_range(&self, tokens: Range<usize>) -> Range<usize> {
        let end = self.text.len();
        let start = self.tokens.get(tokens.start).map_or(end, |token| token.bytes.start);
        if tokens.is_empty() {
            return start..start;
        }
        start..self.tokens.get(tokens.end - 1).map_or(end, |token| token.bytes.end)
    }

    /// The source text from the first of `tokens` to the last.
    pub fn slice(&self, tokens: Range<usize>) -> &'a str {
        &self.text[self.byte_range(tokens)]
    }

    /// The 1-based line number of the token at `index`.
    pub fn line_number(&self, index: usize) -> usize {
        LineIndex::new(self.text).line_number(self.byte_range(index..index).start)
    }
}
