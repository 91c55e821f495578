//! The analyses of a file that the cue detectors share, and generic queries on them.

use syn::visit::{self, Visit};
use syn::{Expr, Item, Lit, Visibility};

use super::mutations::Mutation;
use crate::ast::{
    Body, Expression, Program, Statement, VariableUsage, is_test_only, parse_macro_arguments,
    split_binary,
};

/// The input of the cue detectors, which the sibling modules define as methods.
pub struct CodeFacts<'a> {
    pub bodies: &'a [Body<'a>],
    /// The mutations of each of `bodies`.
    pub mutations: Vec<Vec<Mutation<'a>>>,
    pub symbols: Symbols,
    pub usage: VariableUsage,
}

impl<'a> CodeFacts<'a> {
    /// Analyzes `program`. Detectors look only at the functions in `bodies`.
    pub fn new(program: &Program, bodies: &'a [Body<'a>]) -> Self {
        let mut symbols = Symbols::default();
        symbols.visit_file(&program.file);
        let mutations = bodies.iter().map(|body| body.mutations(bodies)).collect();
        Self { bodies, mutations, symbols, usage: VariableUsage::from_program(program) }
    }

    /// Every mutation, with the body that contains it.
    pub fn all_mutations(&self) -> impl Iterator<Item = (&'a Body<'a>, &Mutation<'a>)> {
        let mutations_by_body = self.bodies.iter().zip(&self.mutations);
        mutations_by_body
            .flat_map(|(body, mutations)| mutations.iter().map(move |mutation| (body, mutation)))
    }

    /// Whether `predicate` holds for any statement of any body.
    pub fn any_statement(&self, predicate: impl Fn(&Body, &Statement) -> bool) -> bool {
        self.bodies
            .iter()
            .any(|body| body.statements.iter().any(|statement| predicate(body, statement)))
    }

    /// Whether `predicate` holds for any expression of any body.
    pub fn any_expression(
        &self,
        predicate: impl Fn(&'a Body<'a>, &'a Expression<'a>) -> bool,
    ) -> bool {
        self.bodies
            .iter()
            .any(|body| body.expressions.iter().any(|expression| predicate(body, expression)))
    }

    /// Whether the code contains one of the space-separated `names`.
    pub fn has_identifier(&self, names: &str) -> bool {
        names.split(' ').any(|name| self.symbols.identifiers.iter().any(|used| used == name))
    }

    /// Whether the code calls one of the space-separated `methods`.
    pub fn calls_method(&self, methods: &str) -> bool {
        self.any_expression(|_, expression| is_method_call(expression.node, methods))
    }

    /// Whether the code applies one of the space-separated binary `operators`, to `right_operand`
    /// if that is given.
    pub fn has_operation(&self, operators: &str, right_operand: Option<&str>) -> bool {
        self.any_expression(|body, expression| {
            split_binary(body, expression.node).is_some_and(|(_, operator, right)| {
                operators.split(' ').any(|listed| listed == operator)
                    && right_operand.is_none_or(|operand| body.node_text(right) == operand)
            })
        })
    }

    /// Whether the code has a `while` or a `loop`.
    pub fn has_unbounded_loop(&self) -> bool {
        self.any_expression(|_, expression| {
            matches!(expression.node, Expr::While(_) | Expr::Loop(_))
        })
    }
}

impl Body<'_> {
    /// Whether a top-level function with this function's name has a visibility modifier.
    pub(super) fn is_public(&self) -> bool {
        self.program.file.items.iter().any(|item| match item {
            Item::Fn(function) => {
                function.sig.ident == self.function.name
                    && !matches!(function.vis, Visibility::Inherited)
            }
            _ => false,
        })
    }
}

/// Whether `expression` calls one of the space-separated `methods`.
pub fn is_method_call(expression: &Expr, methods: &str) -> bool {
    matches!(expression, Expr::MethodCall(call) if methods.split(' ').any(|name| call.method == name))
}

/// The identifiers and integer literals of a file, outside its tests, imports and `main`.
#[derive(Default)]
pub struct Symbols {
    /// Includes the type suffixes of integer literals.
    pub identifiers: Vec<String>,
    /// Literals in other bases are left out, because they are usually masks or seeds.
    pub decimal_literals: Vec<u128>,
}

impl Visit<'_> for Symbols {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(_) => {}
            Item::Mod(module) if is_test_only(&module.attrs) => {}
            Item::Fn(function) if is_test_only(&function.attrs) || function.sig.ident == "main" => {
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_ident(&mut self, identifier: &proc_macro2::Ident) {
        self.identifiers.push(identifier.to_string());
    }

    fn visit_lit(&mut self, literal: &Lit) {
        if let Lit::Int(number) = literal {
            self.identifiers.push(number.suffix().to_owned());
            let is_decimal = !number.to_string().starts_with('0');
            self.decimal_literals.extend(number.base10_parse::<u128>().ok().filter(|_| is_decimal));
        }
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        parse_macro_arguments(call).iter().for_each(|argument| self.visit_expr(argument));
    }
}
