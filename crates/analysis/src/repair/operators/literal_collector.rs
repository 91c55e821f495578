//! Collects the literals and type names of a file, except those in tests, `main` and seed constants.

use std::collections::BTreeSet;
use std::ops::Range;

use kata_source::ast::{Program, byte_range, parse_macro_arguments};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemFn, Lit};

/// An integer, character, byte or string literal.
pub struct Literal {
    pub range: Range<usize>,
    /// The value of an integer; `None` for the other kinds.
    pub integer: Option<u64>,
    /// Whether it is inside a `const` or `static` item.
    pub is_in_constant: bool,
}

/// The first segment of a path or the suffix of an integer, either of which may name a type.
pub struct TypeName {
    pub range: Range<usize>,
    /// The start offset of the enclosing item, which identifies that item.
    pub item_start: usize,
}

/// A visitor that holds what it has collected.
#[derive(Default)]
pub struct LiteralCollector<'a> {
    pub literals: Vec<Literal>,
    pub type_names: Vec<TypeName>,
    entry_points: &'a [String],
    item_start: usize,
    is_in_constant: bool,
}

impl<'a> LiteralCollector<'a> {
    /// Visits `program`, skipping the signatures of the functions that `entry_points` names.
    pub fn collect(program: &Program, entry_points: &'a [String]) -> Self {
        let mut collector = Self { entry_points, ..Self::default() };
        collector.visit_file(&program.file);
        collector.type_names.sort_by_key(|name| name.range.start);
        collector
    }

    fn add_type_name(&mut self, range: Range<usize>) {
        self.type_names.push(TypeName { range, item_start: self.item_start });
    }
}

/// Returns the source text of each character, byte and string literal in `program`.
pub fn collect_text_literals(program: &Program) -> BTreeSet<String> {
    (LiteralCollector::collect(program, &[]).literals.into_iter())
        .filter(|literal| literal.integer.is_none())
        .map(|literal| program.text[literal.range].to_owned())
        .collect()
}

/// Whether `name` suggests a random number generator or its seed.
pub fn is_seed_name(name: &str) -> bool {
    ["seed", "rng", "rand", "dice"].iter().any(|keyword| name.to_lowercase().contains(keyword))
}

impl Visit<'_> for LiteralCollector<'_> {
    fn visit_attribute(&mut self, _: &Attribute) {}

    fn visit_item(&mut self, item: &Item) {
        let is_test = |attributes: &[Attribute]| {
            attributes
                .iter()
                .map(Attribute::path)
                .any(|path| path.is_ident("cfg") || path.is_ident("test"))
        };
        match item {
            Item::Mod(module) if is_test(&module.attrs) => {}
            Item::Fn(function) if is_test(&function.attrs) || function.sig.ident == "main" => {}
            Item::Const(constant) if is_seed_name(&constant.ident.to_string()) => {}
            _ => {
                let outer_state = (self.item_start, self.is_in_constant);
                self.item_start = byte_range(item).start;
                self.is_in_constant = matches!(item, Item::Const(_) | Item::Static(_));
                visit::visit_item(self, item);
                (self.item_start, self.is_in_constant) = outer_state;
            }
        }
    }

    fn visit_item_fn(&mut self, function: &ItemFn) {
        if !self.entry_points.contains(&function.sig.ident.to_string()) {
            self.visit_signature(&function.sig);
        }
        self.visit_block(&function.block);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        if call.path.is_ident("vec") || call.path.is_ident("format") {
            parse_macro_arguments(call).iter().for_each(|argument| self.visit_expr(argument));
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if let Some(segment) = path.segments.first() {
            self.add_type_name(byte_range(&segment.ident));
        }
        visit::visit_path(self, path);
    }

    fn visit_lit(&mut self, literal: &Lit) {
        let range = byte_range(literal);
        let integer = match literal {
            Lit::Int(integer) => {
                self.add_type_name(range.end - integer.suffix().len()..range.end);
                let Ok(value) = integer.base10_parse() else { return };
                Some(value)
            }
            Lit::Char(_) | Lit::Byte(_) | Lit::Str(_) => None,
            _ => return,
        };
        self.literals.push(Literal { range, integer, is_in_constant: self.is_in_constant });
    }
}
