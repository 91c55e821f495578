//! Flattens a function into lists of statements and expressions.

use std::collections::HashMap;

use syn::visit::{self, Visit};
use syn::{Arm, Block, Expr, File, FnArg, Item, Local, Macro, Pat};

use super::{Expression, Function, Statement, bound_names, byte_range, parse_macro_arguments};

/// The parsed arguments of each `vec!` and `format!` call, keyed by the call's byte offset.
#[derive(Default)]
pub struct MacroArguments(HashMap<usize, Vec<Expr>>);

impl MacroArguments {
    /// Parses the arguments of the calls in `file`, including nested calls.
    pub fn from_file(file: &File) -> Self {
        let mut macros = Self::default();
        macros.visit_file(file);
        macros
    }
}

impl Visit<'_> for MacroArguments {
    fn visit_macro(&mut self, call: &Macro) {
        if call.path.is_ident("vec") || call.path.is_ident("format") {
            let arguments = parse_macro_arguments(call);
            arguments.iter().for_each(|argument| self.visit_expr(argument));
            self.0.insert(byte_range(&call.path).start, arguments);
        }
    }
}

/// The statements and expressions of `function` in pre-order, excluding nested items.
pub fn flatten_function<'a>(
    function: &Function<'a>,
    macros: &'a MacroArguments,
) -> (Vec<Statement<'a>>, Vec<Expression<'a>>) {
    let parameters = function.signature.inputs.iter().flat_map(|input| match input {
        FnArg::Typed(typed) => bound_names(&typed.pat),
        FnArg::Receiver(_) => Vec::new(),
    });
    let mut flattener = Flattener {
        macros,
        scope: parameters.collect(),
        ancestors: Vec::new(),
        statement_index: 0,
        statements: Vec::new(),
        expressions: Vec::new(),
    };
    flattener.visit_block(function.body);
    (flattener.statements, flattener.expressions)
}

struct Flattener<'a> {
    macros: &'a MacroArguments,
    scope: Vec<String>,
    ancestors: Vec<&'a Expr>,
    statement_index: usize,
    statements: Vec<Statement<'a>>,
    expressions: Vec<Expression<'a>>,
}

impl<'a> Flattener<'a> {
    /// Runs `visit`, then removes the variables that it brought into scope.
    fn in_nested_scope(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer_scope_length = self.scope.len();
        visit(self);
        self.scope.truncate(outer_scope_length);
    }

    fn innermost_loop(&self) -> Option<&'a Expr> {
        let ancestors_innermost_first = self.ancestors.iter().rev().copied();
        ancestors_innermost_first
            .take_while(|ancestor| !matches!(ancestor, Expr::Closure(_)))
            .find(|ancestor| matches!(ancestor, Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_)))
    }
}

impl<'a> Visit<'a> for Flattener<'a> {
    fn visit_item(&mut self, _: &Item) {}

    fn visit_pat(&mut self, pattern: &Pat) {
        self.scope.extend(bound_names(pattern));
    }

    fn visit_macro(&mut self, call: &Macro) {
        for argument in self.macros.0.get(&byte_range(&call.path).start).into_iter().flatten() {
            self.visit_expr(argument);
        }
    }

    fn visit_local(&mut self, local: &'a Local) {
        local.init.iter().for_each(|init| self.visit_local_init(init));
        self.visit_pat(&local.pat);
    }

    fn visit_arm(&mut self, arm: &'a Arm) {
        self.in_nested_scope(|flattener| visit::visit_arm(flattener, arm));
    }

    fn visit_block(&mut self, block: &'a Block) {
        let outer_statement_index = self.statement_index;
        self.in_nested_scope(|flattener| {
            for (index, node) in block.stmts.iter().enumerate() {
                flattener.statement_index = flattener.statements.len();
                flattener.statements.push(Statement {
                    node,
                    range: byte_range(node),
                    block,
                    is_last: index + 1 == block.stmts.len(),
                    scope: flattener.scope.clone(),
                    enclosing_loop: flattener.innermost_loop(),
                });
                flattener.visit_stmt(node);
            }
        });
        self.statement_index = outer_statement_index;
    }

    fn visit_expr(&mut self, node: &'a Expr) {
        self.expressions.push(Expression {
            node,
            range: byte_range(node),
            ancestors: self.ancestors.clone(),
            statement_index: self.statement_index,
            scope: self.scope.clone(),
        });
        self.ancestors.push(node);
        match node {
            Expr::ForLoop(for_loop) => self.in_nested_scope(|flattener| {
                flattener.visit_expr(&for_loop.expr);
                flattener.visit_pat(&for_loop.pat);
                flattener.visit_block(&for_loop.body);
            }),
            Expr::Let(let_expression) => {
                self.visit_expr(&let_expression.expr);
                self.visit_pat(&let_expression.pat);
            }
            Expr::Closure(_) | Expr::If(_) | Expr::While(_) => {
                self.in_nested_scope(|flattener| visit::visit_expr(flattener, node));
            }
            _ => visit::visit_expr(self, node),
        }
        self.ancestors.pop();
    }
}
