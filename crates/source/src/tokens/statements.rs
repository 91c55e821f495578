//! Finds statement boundaries and variable declarations.

use super::TokenizedCode;

impl<'a> TokenizedCode<'a> {
    /// The start of the statement or item that contains `index`, within the innermost brackets.
    pub fn statement_start(&self, mut index: usize) -> usize {
        while !matches!(self.token_before(index), "" | ";" | "{" | "}" | "(" | "[") {
            index = self.matching_bracket(index - 1).unwrap_or(index - 1).min(index - 1);
        }
        index
    }

    /// The start of the statement that contains `index`, outside any parentheses or square
    /// brackets.
    pub fn outer_statement_start(&self, index: usize) -> usize {
        let outermost =
            self.enclosing_brackets(index).take_while(|&bracket| self.token(bracket) != "{").last();
        self.statement_start(outermost.unwrap_or(index))
    }

    /// The index of `name` in the last `let` that declares it and is in scope at `index`.
    pub fn find_declaration(&self, name: &str, index: usize) -> Option<usize> {
        let is_let = |candidate: usize| match self.token_before(candidate) {
            "mut" => self.token_before(candidate - 1) == "let",
            previous => previous == "let",
        };
        let is_in_scope = |candidate| {
            self.enclosing_brackets(candidate)
                .next()
                .is_some_and(|block| self.next_sibling(block) > index)
        };
        (0..index).rfind(|&candidate| {
            self.token(candidate) == name && is_let(candidate) && is_in_scope(candidate)
        })
    }

    /// The annotated type of the local variable or parameter `name` that is in scope at `index`.
    pub fn declared_type(&self, name: &str, index: usize) -> Option<&'a str> {
        if let Some(declaration) = self.find_declaration(name, index) {
            let end = self
                .siblings(declaration)
                .find(|&sibling| matches!(self.token(sibling), "=" | ";"))?;
            return (self.token(declaration + 1) == ":").then(|| self.slice(declaration + 2..end));
        }
        let enclosing_functions =
            self.functions().into_iter().rev().filter(|function| function.body.contains(&index));
        enclosing_functions.filter_map(|function| Some(function.parameter(name)?.type_text)).next()
    }
}
