//! Collects the techniques that a file uses outside its tests.

use std::collections::BTreeSet;

use kata_source::ast::{Program, is_test_only, parse_macro_arguments};
use syn::visit::{self, Visit};
use syn::{BinOp, Expr, Lit};

/// An operation or a data structure that distinguishes one approach from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    BitShift,
    Swap,
    Sort,
    Set,
    Map,
    Heap,
    Deque,
    BoolArray,
    Pop,
    MinBy,
    Reverse,
    TrailingZeros,
    CountOnes,
    Thread,
}

impl Technique {
    fn from_method_name(name: &str) -> Option<Self> {
        Some(match name {
            "swap" => Self::Swap,
            "pop" | "pop_front" | "pop_back" | "pop_first" | "pop_last" => Self::Pop,
            "min_by" | "min_by_key" => Self::MinBy,
            "reverse" => Self::Reverse,
            "trailing_zeros" => Self::TrailingZeros,
            "count_ones" => Self::CountOnes,
            _ if name.split('_').next() == Some("sort") => Self::Sort,
            _ => return None,
        })
    }

    fn from_path_segment(name: &str) -> Option<Self> {
        Some(match name {
            "HashSet" | "BTreeSet" => Self::Set,
            "HashMap" | "BTreeMap" => Self::Map,
            "BinaryHeap" => Self::Heap,
            "VecDeque" => Self::Deque,
            "swap" => Self::Swap,
            "thread" => Self::Thread,
            _ => return None,
        })
    }
}

/// The result of one walk over a file.
#[derive(Default)]
pub struct TechniqueScan {
    pub techniques: BTreeSet<Technique>,
}

impl TechniqueScan {
    /// Also looks inside macro arguments, and skips test-only items.
    pub fn from_program(program: &Program) -> Self {
        let mut scan = Self::default();
        scan.visit_file(&program.file);
        scan
    }
}

/// Whether `expression` is the literal `false`.
pub fn is_false_literal(expression: &Expr) -> bool {
    matches!(expression, Expr::Lit(literal) if matches!(&literal.lit, Lit::Bool(flag) if !flag.value))
}

impl Visit<'_> for TechniqueScan {
    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if !is_test_only(&module.attrs) {
            visit::visit_item_mod(self, module);
        }
    }

    fn visit_item_fn(&mut self, function: &syn::ItemFn) {
        if !is_test_only(&function.attrs) {
            visit::visit_item_fn(self, function);
        }
    }

    fn visit_expr(&mut self, expression: &Expr) {
        self.techniques.extend(match expression {
            Expr::MethodCall(call) => Technique::from_method_name(&call.method.to_string()),
            Expr::Repeat(array) => is_false_literal(&array.expr).then_some(Technique::BoolArray),
            Expr::Binary(binary) => matches!(binary.op, BinOp::Shl(_) | BinOp::ShlAssign(_))
                .then_some(Technique::BitShift),
            _ => None,
        });
        visit::visit_expr(self, expression);
    }

    fn visit_path_segment(&mut self, segment: &syn::PathSegment) {
        self.techniques.extend(Technique::from_path_segment(&segment.ident.to_string()));
        visit::visit_path_segment(self, segment);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        let arguments = parse_macro_arguments(call);
        if call.path.is_ident("vec") && arguments.first().is_some_and(is_false_literal) {
            self.techniques.insert(Technique::BoolArray);
        }
        arguments.iter().for_each(|argument| self.visit_expr(argument));
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn scan_code(code: &str) -> TechniqueScan {
        TechniqueScan::from_program(&Program::parse(code).unwrap())
    }

    #[rstest]
    #[case::method("path.pop(); items.sort_unstable();", &[Technique::Sort, Technique::Pop])]
    #[case::vec_macro("vec![vec![false; n]; 1 << n];", &[Technique::BitShift, Technique::BoolArray])]
    #[case::array("[false; 9];", &[Technique::BoolArray])]
    #[case::collection("std::collections::HashSet::new();", &[Technique::Set])]
    #[case::part_of_a_name("let population = sorted(Settings); populate(thread_count);", &[])]
    #[case::string_or_comment("\"HashMap pop\"; /* sort */", &[])]
    fn detects_only_techniques_that_the_code_uses(
        #[case] body: &str,
        #[case] expected: &[Technique],
    ) {
        let scan = scan_code(&format!("fn f() {{ {body} }}"));
        assert_eq!(Vec::from_iter(scan.techniques), expected);
    }
}
