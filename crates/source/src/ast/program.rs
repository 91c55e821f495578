//! Parses a source file, and maps syntax nodes back to its text.

use std::ops::Range;

use syn::spanned::Spanned;

use super::functions::{Function, find_functions};
use super::nesting::check_nesting;

/// A source file and its syntax tree.
pub struct Program<'a> {
    /// The source text, which all byte ranges refer to.
    pub text: &'a str,
    /// The syntax tree of `text`.
    pub file: syn::File,
}

impl<'a> Program<'a> {
    /// Fails on a syntax error or on excessive nesting. The spans of the result are valid only on
    /// the calling thread.
    pub fn parse(text: &'a str) -> syn::Result<Self> {
        // `syn::parse_file` strips a byte-order mark, which would shift every span.
        let tokens = text.parse()?;
        check_nesting(&tokens)?;
        Ok(Self { text, file: syn::parse2(tokens)? })
    }

    /// Every function and method that has a body, including nested ones and excluding tests.
    pub fn functions(&self) -> Vec<Function<'_>> {
        find_functions(&self.file)
    }

    /// The source text of `node`.
    pub fn node_text(&self, node: &impl Spanned) -> &'a str {
        &self.text[byte_range(node)]
    }
}

/// The byte range of `node` in its source text.
pub fn byte_range(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_are_byte_offsets_after_multibyte_characters() {
        let program = Program::parse("// ♛ é\nfn go() { \"ü\"; }").unwrap();
        assert_eq!(program.node_text(program.functions()[0].body), "{ \"ü\"; }");
    }
}
