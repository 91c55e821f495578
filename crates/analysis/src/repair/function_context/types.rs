//! Heuristic type inference by name, so that operators propose fewer edits that do not compile.

use std::collections::{HashMap, HashSet};

use kata_source::ast::{Body, bound_names, split_binary, variable_name};
use syn::{Expr, Item, Lit, Pat, Stmt};

/// How many variables of unknown type may replace another. The most recently declared are chosen.
const MAX_UNTYPED_SUBSTITUTES: usize = 3;
/// Separated by spaces.
const INTEGER_TYPES: &str = "u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize";
/// The methods that return an integer. Separated by spaces.
const NUMERIC_METHODS: &str =
    "len count abs abs_diff pow sum trailing_zeros count_ones saturating_sub wrapping_sub";

#[derive(PartialEq, Eq)]
enum InferredType {
    /// Any integer type, whether declared or inferred from usage.
    Number,
    /// The source text of any other declared type.
    Declared(String),
}

/// The inferred types of one function's variables and of the file's struct fields.
///
/// A `scope` parameter lists the local variables at some position, in declaration order.
#[derive(Default)]
pub struct VariableTypes {
    by_name: HashMap<String, InferredType>,
    /// The names of the fields of `self`.
    self_fields: Vec<String>,
    /// The variables that are indexed or are the receiver of a method call.
    collections: HashSet<String>,
}

impl VariableTypes {
    /// Infers the types for `body`, from declarations first and then from usage.
    pub fn infer(body: &Body) -> Self {
        let mut types = Self::default();
        types.add_declarations(body);
        for expression in &body.expressions {
            types.add_usage(body, expression.node);
        }
        for statement in &body.statements {
            if let Stmt::Local(local) = statement.node
                && let (Pat::Ident(binding), Some(init)) = (&local.pat, &local.init)
                && types.is_number(body, &init.expr)
            {
                types.assume_numbers([binding.ident.to_string()]);
            }
        }
        for expression in &body.expressions {
            if let Some((left, "==" | "!=", right)) = split_binary(body, expression.node)
                && (types.is_number(body, left) || types.is_number(body, right))
            {
                types.assume_numbers([left, right].into_iter().filter_map(variable_name));
            }
        }
        types
    }

    /// Whether the expression `node` of `body` is inferred to be an integer.
    pub fn is_number(&self, body: &Body, node: &Expr) -> bool {
        match node {
            Expr::Lit(literal) => matches!(literal.lit, Lit::Int(_)),
            Expr::Cast(cast) => is_integer_type(body.node_text(&cast.ty)),
            Expr::Paren(inner) => self.is_number(body, &inner.expr),
            Expr::Binary(_) => {
                split_binary(body, node).is_some_and(|(_, operator, _)| is_arithmetic(operator))
            }
            Expr::MethodCall(call) => NUMERIC_METHODS.split(' ').any(|name| call.method == name),
            Expr::Call(call) => {
                body.node_text(&call.func).strip_suffix("::from").is_some_and(is_integer_type)
            }
            Expr::Reference(_) => false,
            _ => variable_name(node).is_some_and(|name| self.is_number_variable(&name)),
        }
    }

    /// Whether the variable or field `name` is inferred to be an integer.
    pub fn is_number_variable(&self, name: &str) -> bool {
        self.by_name.get(name) == Some(&InferredType::Number)
    }

    /// The source text of the type that `name` is declared with, unless it is an integer type.
    pub fn declared_type(&self, name: &str) -> Option<&str> {
        match self.by_name.get(name)? {
            InferredType::Declared(type_text) => Some(type_text),
            InferredType::Number => None,
        }
    }

    /// Returns the integer variables of `scope`, newest first, and then the integer fields of `self`.
    pub fn find_numbers(&self, scope: &[String]) -> Vec<String> {
        self.find_with_type(&InferredType::Number, scope)
    }

    /// Returns the variables of `scope` that may be collections, newest first.
    pub fn find_collections<'a>(&self, scope: &'a [String]) -> impl Iterator<Item = &'a String> {
        scope
            .iter()
            .rev()
            .filter(|name| self.collections.contains(*name) && !self.is_number_variable(name))
    }

    /// Returns the variables and fields that may have the type of `name`, which may include `name`.
    pub fn find_substitutes(&self, name: &str, scope: &[String]) -> Vec<String> {
        match self.by_name.get(name) {
            Some(inferred_type) => self.find_with_type(inferred_type, scope),
            None if scope.iter().any(|local| local == name) => {
                let is_similar = |other: &&String| {
                    !self.by_name.contains_key(*other)
                        && self.collections.contains(*other) == self.collections.contains(name)
                };
                scope
                    .iter()
                    .rev()
                    .filter(is_similar)
                    .take(MAX_UNTYPED_SUBSTITUTES)
                    .cloned()
                    .collect()
            }
            None => Vec::new(),
        }
    }

    fn find_with_type(&self, expected: &InferredType, scope: &[String]) -> Vec<String> {
        let has_type = |name: &&String| self.by_name.get(*name) == Some(expected);
        let fields = self.self_fields.iter().filter(has_type).map(|name| format!("self.{name}"));
        scope.iter().rev().filter(has_type).cloned().chain(fields).collect()
    }

    /// Records the declared types of all struct fields and of the function's parameters.
    fn add_declarations(&mut self, body: &Body) {
        for item in &body.program.file.items {
            let Item::Struct(item) = item else { continue };
            for field in &item.fields {
                let Some(name) = &field.ident else { continue };
                self.declare(name.to_string(), body.node_text(&field.ty));
                if body.function.owner.as_ref().is_some_and(|owner| item.ident == owner) {
                    self.self_fields.push(name.to_string());
                }
            }
        }
        for parameter in body.parameters() {
            if let [name] = &bound_names(&parameter.pat)[..] {
                self.declare(name.clone(), body.node_text(&parameter.ty));
            }
        }
    }

    /// Records what the expression `node` implies about its operands.
    fn add_usage(&mut self, body: &Body, node: &Expr) {
        self.assume_numbers(
            find_numeric_operands(body, node).into_iter().filter_map(variable_name),
        );
        match node {
            Expr::Index(index) => self.collections.extend(variable_name(&index.expr)),
            Expr::MethodCall(call) => self.collections.extend(variable_name(&call.receiver)),
            Expr::ForLoop(for_loop) => {
                let iterable = body.node_text(&for_loop.expr);
                if iterable.contains("..") || iterable.contains("enumerate") {
                    self.assume_numbers(bound_names(&for_loop.pat).into_iter().take(1));
                }
            }
            _ => {}
        }
    }

    fn declare(&mut self, name: String, type_text: &str) {
        let inferred_type = match is_integer_type(type_text) {
            true => InferredType::Number,
            false => InferredType::Declared(type_text.to_owned()),
        };
        self.by_name.insert(name, inferred_type);
    }

    /// Marks those of `names` that have no type yet as integers.
    fn assume_numbers(&mut self, names: impl IntoIterator<Item = String>) {
        for name in names {
            self.by_name.entry(name).or_insert(InferredType::Number);
        }
    }
}

fn is_integer_type(type_text: &str) -> bool {
    INTEGER_TYPES.split(' ').any(|name| name == type_text)
}

fn is_arithmetic(operator: &str) -> bool {
    matches!(operator, "+" | "-" | "*" | "/" | "%" | "<<" | ">>" | "|" | "&" | "^")
}

/// Returns the operands that `node` uses as numbers.
fn find_numeric_operands<'a>(body: &Body<'a>, node: &'a Expr) -> Vec<&'a Expr> {
    match (node, split_binary(body, node)) {
        (Expr::Index(index), _) => vec![&index.index],
        (Expr::Cast(cast), _) => vec![&cast.expr],
        (Expr::MethodCall(call), _) if call.args.len() == 1 && call.method == "min" => {
            vec![&call.receiver]
        }
        (Expr::Range(range), _) => {
            range.start.iter().chain(&range.end).map(|bound| &**bound).collect()
        }
        (_, Some((left, operator, right)))
            if is_arithmetic(operator.trim_end_matches('='))
                || operator.starts_with(['<', '>']) =>
        {
            vec![left, right]
        }
        _ => Vec::new(),
    }
}
