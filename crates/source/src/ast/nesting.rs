//! Rejects code whose syntax tree would be deep enough to overflow a visitor's stack.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The limit on the tokens that precede a token in its statement and in the enclosing statements.
/// Their number is an upper bound on the depth of the tree.
const MAX_TOKEN_DEPTH: usize = 1000;
const MAX_BRACKET_DEPTH: usize = 64;

/// Fails at the first of `tokens` that exceeds a depth limit.
pub fn check_nesting(tokens: &TokenStream) -> syn::Result<()> {
    check_group(tokens.clone(), 0, 0)
}

/// Checks the `tokens` inside `bracket_depth` brackets, whose token depth starts at `outer_depth`.
fn check_group(tokens: TokenStream, bracket_depth: usize, outer_depth: usize) -> syn::Result<()> {
    let (mut token_depth, mut follows_block) = (outer_depth, false);
    for token in tokens {
        let starts_statement = match &token {
            TokenTree::Punct(punctuation) => matches!(punctuation.as_char(), ';' | ',' | '#'),
            TokenTree::Ident(identifier) => {
                follows_block && identifier != "else" && identifier != "as"
            }
            _ => false,
        };
        token_depth = if starts_statement { outer_depth } else { token_depth + 1 };
        if token_depth > MAX_TOKEN_DEPTH || bracket_depth > MAX_BRACKET_DEPTH {
            return Err(syn::Error::new(token.span(), "the code is nested too deeply to parse"));
        }
        follows_block = false;
        if let TokenTree::Group(group) = token {
            follows_block = group.delimiter() == Delimiter::Brace;
            check_group(group.stream(), bracket_depth + 1, token_depth)?;
        }
    }
    Ok(())
}
