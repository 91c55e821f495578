//! Finds the `main`, the tests and the other functions of a standalone program.

use kata_source::ast::{Program, byte_range};
use kata_source::text_edit::TextEdit;
use syn::visit::{self, Visit};
use syn::{Attribute, ItemFn, ItemMod, LitStr, Meta, Visibility};

/// A function with `#[test]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TestFunction {
    /// Its path from the crate root.
    pub path: String,
    /// Whether it has `#[ignore]`.
    pub is_ignored: bool,
    /// For `#[should_panic]`, the text that the panic message must contain.
    pub expected_panic: Option<String>,
}

/// The items of a program that can be run.
#[derive(Default)]
pub struct ProgramOutline {
    /// Whether it has a top-level `main`.
    pub has_main: bool,
    /// Its tests, in source order.
    pub tests: Vec<TestFunction>,
    /// The names of its functions, except for tests.
    pub function_names: Vec<String>,
    /// The edits that compile its tests without `--test`, and make them visible to the harness.
    pub test_exposing_edits: Vec<TextEdit>,
    /// The names of the modules around the item that is being visited.
    module_stack: Vec<String>,
}

impl ProgramOutline {
    /// The outline of `text`, or `None` if it has a syntax error.
    pub fn parse(text: &str) -> Option<Self> {
        let program = Program::parse(text).ok()?;
        let function_names =
            program.functions().into_iter().map(|function| function.name).collect();
        let mut outline = Self { function_names, ..Self::default() };
        outline.visit_file(&program.file);
        Some(outline)
    }

    /// Inserts `pub` at the byte `offset`, if the item there has no `visibility`.
    fn make_public(&mut self, visibility: &Visibility, offset: usize) {
        if matches!(visibility, Visibility::Inherited) {
            self.test_exposing_edits.push(TextEdit::insert(offset, "pub "));
        }
    }
}

impl Visit<'_> for ProgramOutline {
    fn visit_attribute(&mut self, attribute: &Attribute) {
        let edit = match &attribute.meta {
            Meta::List(list) if list.path.is_ident("cfg") && list.tokens.to_string() == "test" => {
                TextEdit::replace(byte_range(&list.tokens), "all()")
            }
            Meta::Path(path) if path.is_ident("test") => {
                TextEdit::replace(byte_range(path), "cfg(all())")
            }
            _ => return,
        };
        self.test_exposing_edits.push(edit);
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.make_public(&module.vis, byte_range(&module.mod_token).start);
        self.module_stack.push(module.ident.to_string());
        visit::visit_item_mod(self, module);
        self.module_stack.pop();
    }

    /// Skips the body, since no item in it can be named from outside.
    fn visit_item_fn(&mut self, function: &ItemFn) {
        let find_attribute =
            |name| function.attrs.iter().find(|attribute| attribute.path().is_ident(name));
        function.attrs.iter().for_each(|attribute| self.visit_attribute(attribute));
        let name = function.sig.ident.to_string();
        self.has_main |= name == "main" && self.module_stack.is_empty();
        if find_attribute("test").is_some() {
            self.make_public(&function.vis, byte_range(&function.sig).start);
            self.tests.push(TestFunction {
                path: [&self.module_stack[..], &[name]].concat().join("::"),
                is_ignored: find_attribute("ignore").is_some(),
                expected_panic: find_attribute("should_panic").map(parse_expected_panic),
            });
        }
    }
}

/// The string in `#[should_panic(expected = "...")]` or `#[should_panic = "..."]`, or an empty one.
fn parse_expected_panic(attribute: &Attribute) -> String {
    #[derive(Default)]
    struct StringLiteralFinder(String);
    impl Visit<'_> for StringLiteralFinder {
        fn visit_lit_str(&mut self, literal: &LitStr) {
            self.0 = literal.value();
        }
    }
    let mut finder = StringLiteralFinder::default();
    finder.visit_meta(attribute.parse_args().as_ref().unwrap_or(&attribute.meta));
    finder.0
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tests_are_found_at_any_depth_with_their_attributes() {
        let text = "#[cfg(test)] mod tests { #[test] fn first() {} fn main() {} \
            mod nested { #[test] #[ignore] #[should_panic(expected = \"full\")] pub fn second() {} } }";
        let outline = ProgramOutline::parse(text).unwrap();
        let tests = (outline.tests.iter())
            .map(|test| (&*test.path, test.is_ignored, test.expected_panic.as_deref()));
        assert_eq!(
            Vec::from_iter(tests),
            [("tests::first", false, None), ("tests::nested::second", true, Some("full"))]
        );
        assert!(!outline.has_main);
    }
}
