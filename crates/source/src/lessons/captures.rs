//! Finds the variables that a closure or a `fn` uses from an outer scope.

use std::ops::Range;

use super::ErrorContext;
use crate::rustc::Diagnostic;
use crate::tokens::{Parameter, PatternMatch};

/// A closure that is bound to a variable by `let`.
pub struct Closure<'a> {
    /// The variable's name.
    pub name: &'a str,
    /// The tokens from `let` to `;`.
    pub statement: Range<usize>,
    /// The parameters between the bars.
    pub parameters: Vec<Parameter<'a>>,
    /// The source text of the return type; empty if none is declared.
    pub return_type: &'a str,
    /// The tokens of the body.
    pub body: Range<usize>,
}

impl<'a> ErrorContext<'a> {
    /// The closure that refers to itself, if that is the cause of the error.
    pub fn recursive_closure(&self) -> Option<Closure<'a>> {
        let code = self.code;
        let name = self.error.has_code(&["E0425"]).then(|| self.error_text())?;
        let declaration = code.find_declaration(name, self.error_tokens.start)?;
        let end = code.siblings(declaration).find(|&index| code.token(index) == ";")?;
        let mut bars = code.siblings(declaration).filter(|&index| code.token(index) == "|");
        let (open_bar, close_bar) = (bars.next()?, bars.next()?);
        let has_return_type = code.token(close_bar + 1) == "-";
        let brace = code
            .siblings(close_bar)
            .find(|&index| code.token(index) == "{")
            .filter(|_| has_return_type);
        let body = brace.unwrap_or(close_bar + 1)..end;
        (["=", "move"].contains(&code.token_before(open_bar))
            && body.contains(&self.error_tokens.start))
        .then(|| Closure {
            name,
            statement: code.statement_start(declaration)..end + 1,
            parameters: code.parse_parameters(open_bar + 1..close_bar),
            return_type: brace.map_or("", |brace| code.slice(close_bar + 3..brace)),
            body,
        })
    }

    /// The variables of the enclosing function that `closure` captures.
    pub fn captured_variables(&self, closure: &Closure) -> Vec<&'a str> {
        let (code, start) = (self.code, closure.statement.start);
        let is_outer = |index: &usize| {
            let name = code.token(*index);
            code.is_variable(*index)
                && name != closure.name
                && closure.parameters.iter().all(|parameter| parameter.name != name)
                && code.find_declaration(name, *index).is_none_or(|declaration| declaration < start)
                && self.is_local(name, start)
        };
        deduplicate(closure.body.clone().filter(is_outer).map(|index| code.token(index)))
    }

    /// If the error is a use of another function's local: all such variables in the enclosing
    /// function, and the token index of a call to it from outside (or else of its `fn`).
    pub fn outer_variables(&self) -> Option<(Vec<&'a str>, usize)> {
        let (code, function) = (self.code, self.enclosing_function()?);
        let mut calls = code.find_calls(function.name).into_iter().map(|call| call.name_index);
        let call =
            calls.find(|index| !function.body.contains(index)).unwrap_or(function.keyword_index);
        let outer_name = |error: &Diagnostic| {
            let index = code.tokens_in(&error.primary_span()?.bytes).start;
            let is_unresolved =
                error.has_code(&["E0425", "E0423"]) && self.is_local(code.token(index), call);
            let is_outer = error.has_code(&["E0434"]) || is_unresolved;
            (is_outer && function.body.contains(&index)).then(|| code.token(index))
        };
        outer_name(self.error)?;
        Some((deduplicate(self.errors.iter().filter_map(outer_name)), call))
    }

    /// Whether `name` is a local variable or a parameter at the token `index`.
    pub fn is_local(&self, name: &str, index: usize) -> bool {
        let code = self.code;
        let binds_name = |pattern_match: &PatternMatch| {
            pattern_match
                .expand("$p")
                .split(|character: char| !character.is_alphanumeric() && character != '_')
                .any(|part| part == name)
        };
        let preceding_tokens =
            code.enclosing_function(index).map_or(0..0, |function| function.keyword_index..index);
        code.find_declaration(name, index).is_some()
            || code.declared_type(name, index).is_some()
            || code.find_matches("let ($$p)", preceding_tokens).iter().any(binds_name)
    }
}

fn deduplicate<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    names.filter(|name| seen.insert(*name)).collect()
}
