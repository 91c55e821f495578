//! What operators know about one function: its flattened body, inferred types and mistake families.

mod families;
mod types;

use std::ops::{Deref, Range};

use kata_core::Family;
use kata_source::ast::{
    Body, Declarations, Expression, MacroArguments, Program, Statement, for_each_expression,
    matches_type,
};
use syn::{Expr, ExprIf};
use types::VariableTypes;

use crate::repair::statement_editor::StatementEditor;

/// Longer functions are not edited: the number of edits is quadratic in a function's size.
const MAX_FUNCTION_BYTES: usize = 8000;

/// A function to edit. It dereferences to its [`Body`].
pub struct FunctionContext<'a> {
    body: Body<'a>,
    pub editor: StatementEditor<'a>,
    /// The declarations of the whole file.
    pub declarations: &'a Declarations<'a>,
    /// Whether the suite calls this function, so that its signature must not change.
    pub is_entry_point: bool,
    pub types: VariableTypes,
    /// The mistake family of each of `body.expressions`.
    families: Vec<Family>,
}

/// Calls `visit` for each function of `program` except `main` and very long ones.
/// `entry_points` names the functions that the suite calls.
pub fn for_each_function(
    program: &Program,
    entry_points: &[String],
    mut visit: impl FnMut(&FunctionContext),
) {
    let (functions, macros) = (program.functions(), MacroArguments::from_file(&program.file));
    let declarations = Declarations::from_program(program);
    for function in &functions {
        if function.name == "main" || program.node_text(function.body).len() > MAX_FUNCTION_BYTES {
            continue;
        }
        let body = Body::new(program, &functions, function, &macros);
        let is_entry_point = entry_points.contains(&function.name);
        let classify =
            |expression| families::classify_expression(&body, is_entry_point, expression);
        visit(&FunctionContext {
            editor: StatementEditor::new(program.text),
            declarations: &declarations,
            is_entry_point,
            types: VariableTypes::infer(&body),
            families: body.expressions.iter().map(classify).collect(),
            body,
        });
    }
}

impl<'a> Deref for FunctionContext<'a> {
    type Target = Body<'a>;

    fn deref(&self) -> &Self::Target {
        &self.body
    }
}

impl<'a> FunctionContext<'a> {
    /// The family of the mistake that `expression` would be if it were wrong.
    pub fn family_of(&self, expression: &Expression) -> Family {
        let index =
            self.expressions.iter().position(|other| std::ptr::eq(other.node, expression.node));
        self.families[index.expect("the expression belongs to this function")]
    }

    /// The innermost statement that contains `expression`.
    pub fn statement_of(&self, expression: &Expression) -> &Statement<'a> {
        &self.statements[expression.statement_index]
    }

    /// Returns the expressions of this function whose source text is `code`.
    pub fn find_occurrences(&self, code: &str) -> impl Iterator<Item = &Expression<'a>> {
        self.expressions.iter().filter(move |expression| self.text_at(&expression.range) == code)
    }

    /// Whether an expression within `range` has the source text `code`.
    pub fn contains_expression(&self, range: &Range<usize>, code: &str) -> bool {
        self.expressions_in(range).any(|expression| self.text_at(&expression.range) == code)
    }

    /// Whether an expression in any function of the file satisfies `predicate`.
    pub fn file_has_expression(&self, predicate: impl Fn(&Expr) -> bool) -> bool {
        let mut is_found = false;
        for function in self.functions {
            for_each_expression(function.body, &mut |node| is_found |= predicate(node));
        }
        is_found
    }

    /// Whether `node` is inferred to be an integer.
    pub fn is_number(&self, node: &Expr) -> bool {
        self.types.is_number(self, node)
    }

    /// Whether the parent of `expression` is a call of a recursive function.
    pub fn is_recursive_argument(&self, expression: &Expression) -> bool {
        expression.parent().is_some_and(|parent| self.is_recursive_call(parent))
    }

    /// Whether the block of `branch` starts with a `return`, a `break` or a `continue`.
    pub fn is_guard(&self, branch: &ExprIf) -> bool {
        self.statements_in(&branch.then_branch).first().is_some_and(|first| first.is_exit())
    }

    /// Whether `name` is declared with the type that `type_names` spells, or a reference to it:
    /// `["Vec", "String"]` for `Vec<String>`.
    pub fn has_type(&self, name: &str, type_names: &[&str]) -> bool {
        self.declarations.types_of(name).any(|declared| matches_type(declared, type_names))
    }

    /// Returns the source text of `node`, in parentheses unless it is a valid method receiver.
    pub fn format_operand(&self, node: &Expr) -> String {
        use Expr::{Call, Field, Index, Lit, MethodCall, Paren, Path, Tuple};
        match node {
            Path(_) | Lit(_) | Field(_) | Index(_) | Call(_) | MethodCall(_) | Paren(_)
            | Tuple(_) => self.node_text(node).to_owned(),
            _ => format!("({})", self.node_text(node)),
        }
    }

    /// The code that skips the current choice at `statement`: `continue` in a loop, else [`Self::failure_return`].
    pub fn skip_code_at(&self, statement: &Statement) -> &'static str {
        if statement.enclosing_loop.is_some() { "continue;" } else { self.failure_return() }
    }

    /// The `return` statement that reports "no solution" in this function's return type.
    pub fn failure_return(&self) -> &'static str {
        match self.return_type_text() {
            "" => "return;",
            "bool" => "return false;",
            return_type if return_type.starts_with("Option") => "return None;",
            return_type if return_type.starts_with("Vec") => "return Vec::new();",
            _ => "return 0;",
        }
    }
}
