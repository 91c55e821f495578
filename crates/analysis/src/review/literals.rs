//! Collects the literals that can reach a solution's answer.
//!
//! It reads the items that the entry points refer to, by name. It skips attributes, which include
//! doc comments, and the arguments of assertions and of messages.

use std::collections::HashSet;

use kata_source::ast::{Program, is_test_only};
use proc_macro2::{Delimiter, TokenStream, TokenTree};
use syn::{ImplItem, Item, Lit};

/// Macros and methods whose arguments do not become part of an answer.
const DIAGNOSTIC_CALLS: &str = "assert assert_eq assert_ne debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln expect panic print println todo unimplemented unreachable";

/// The literals of one solution.
#[derive(Clone, Debug, Default)]
pub struct Literals {
    /// The value and the line of each integer, including those inside strings. Those of one item
    /// are in source order.
    pub integers: Vec<(u64, usize)>,
    /// The total number of digits and characters.
    pub symbol_count: usize,
}

/// An item with the name by which code refers to it. One with no name is always reachable.
type NamedItem<'a> = (Option<String>, &'a str, usize);

impl Literals {
    /// The literals in the items of `program` that `entry_points` refer to, directly or indirectly.
    pub fn from_program(program: &Program, entry_points: &[String]) -> Self {
        let mut pending = Vec::new();
        collect_items(program, &program.file.items, &mut pending);
        let (mut literals, mut names) =
            (Self::default(), HashSet::from_iter(entry_points.to_vec()));
        while let Some(index) =
            pending.iter().position(|(name, ..)| name.as_ref().is_none_or(|it| names.contains(it)))
        {
            let (_, text, first_line) = pending.remove(index);
            literals.scan_tokens(text.parse().unwrap_or_default(), first_line, &mut names);
        }
        literals
    }

    /// Adds the literals in `tokens`, whose text starts at `first_line`, and adds their identifiers
    /// to `names`. It reads tokens, so that it also sees inside macros.
    fn scan_tokens(&mut self, tokens: TokenStream, first_line: usize, names: &mut HashSet<String>) {
        let (mut is_after_hash, mut is_after_diagnostic) = (false, false);
        for token in tokens {
            match &token {
                TokenTree::Punct(punct) if punct.as_char() == '!' => continue,
                TokenTree::Punct(_) => {}
                TokenTree::Ident(identifier) => drop(names.insert(identifier.to_string())),
                TokenTree::Literal(literal) => {
                    let line = first_line + literal.span().start().line - 1;
                    self.add_literal(&Lit::new(literal.clone()), line);
                }
                TokenTree::Group(group) => {
                    let is_attribute = is_after_hash && group.delimiter() == Delimiter::Bracket;
                    if !is_attribute && !is_after_diagnostic {
                        self.scan_tokens(group.stream(), first_line, names);
                    }
                }
            }
            is_after_hash = matches!(&token, TokenTree::Punct(punct) if punct.as_char() == '#');
            is_after_diagnostic = matches!(&token, TokenTree::Ident(identifier)
                if DIAGNOSTIC_CALLS.split(' ').any(|name| identifier == name));
        }
    }

    fn add_literal(&mut self, literal: &Lit, line: usize) {
        let text = match literal {
            Lit::Int(integer) => integer.base10_digits().to_owned(),
            Lit::Float(float) => float.base10_digits().to_owned(),
            Lit::Str(string) => string.value(),
            Lit::ByteStr(bytes) => String::from_utf8_lossy_owned(bytes.value()),
            _ => return self.symbol_count += 1,
        };
        self.symbol_count += text.chars().count();
        self.integers.extend(parse_integers(&text).map(|value| (value, line)));
    }
}

/// The value of each run of decimal digits in `text`.
pub fn parse_integers(text: &str) -> impl Iterator<Item = u64> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok())
}

/// Adds `items` to `collected`, with modules and inherent `impl` blocks flattened.
fn collect_items<'a>(program: &Program<'a>, items: &[Item], collected: &mut Vec<NamedItem<'a>>) {
    fn locate<'a>(
        program: &Program<'a>,
        name: Option<&syn::Ident>,
        node: &impl syn::spanned::Spanned,
    ) -> NamedItem<'a> {
        (name.map(ToString::to_string), program.node_text(node), node.span().start().line)
    }
    for item in items {
        let (name, attributes) = match item {
            Item::Mod(module) => {
                let content = module.content.as_ref().filter(|_| !is_test_only(&module.attrs));
                content.inspect(|(_, items)| collect_items(program, items, collected));
                continue;
            }
            Item::Impl(block) if block.trait_.is_none() && !is_test_only(&block.attrs) => {
                collected.extend(block.items.iter().map(|member| match member {
                    ImplItem::Fn(method) => locate(program, Some(&method.sig.ident), member),
                    ImplItem::Const(constant) => locate(program, Some(&constant.ident), member),
                    _ => locate(program, None, member),
                }));
                continue;
            }
            Item::Fn(function) => (Some(&function.sig.ident), &function.attrs),
            Item::Const(constant) => (Some(&constant.ident), &constant.attrs),
            Item::Static(variable) => (Some(&variable.ident), &variable.attrs),
            Item::Enum(enumeration) => (Some(&enumeration.ident), &enumeration.attrs),
            Item::Macro(call) => (call.ident.as_ref(), &call.attrs),
            Item::Impl(block) => (None, &block.attrs),
            Item::Trait(definition) => (None, &definition.attrs),
            Item::Use(import) => (None, &import.attrs),
            _ => continue,
        };
        if !is_test_only(attributes) {
            collected.push(locate(program, name, item));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scan_code(code: &str) -> Literals {
        Literals::from_program(&Program::parse(code).unwrap(), &["solve".to_owned()])
    }

    #[test]
    fn literals_are_found_through_items_strings_and_macros() {
        let literals = scan_code(
            "macro_rules! table { () => { [0x28] } }
             impl Board { const TEXT: &str = \"92, 352\"; fn unused() { 5; } }
             fn solve() { table!(); Board::TEXT; 'Q'; }",
        );
        assert_eq!(literals.integers, [(40, 1), (92, 2), (352, 2)]);
        assert_eq!(literals.symbol_count, 10);
    }

    #[test]
    fn literals_in_tests_comments_and_assertions_are_ignored() {
        let literals = scan_code(
            "/// It gives 92.
             fn solve() -> u8 { debug_assert!(KNOWN[0] == 40); Some(7).expect(\"352\") } // 724
             const KNOWN: [u64; 1] = [40];
             fn main() { solve() == 92; }
             #[test] fn eight() { solve() == 92; }
             #[cfg(test)] mod tests { fn solve() { 724; } }",
        );
        assert_eq!((literals.integers, literals.symbol_count), (vec![(7, 2)], 1));
    }
}
