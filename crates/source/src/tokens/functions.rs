//! Finds function definitions, their parameters, and calls.

use std::ops::Range;

use super::TokenizedCode;

/// A `fn` item that has a body.
#[derive(Clone, Debug)]
pub struct Function<'a> {
    /// The unqualified name.
    pub name: &'a str,
    /// The index of the `fn` keyword.
    pub keyword_index: usize,
    /// The parameters, including any `self`.
    pub parameters: Vec<Parameter<'a>>,
    /// The index of the `)` after the parameters.
    pub close_paren: usize,
    /// The source text of the return type; empty if none is declared.
    pub return_type: &'a str,
    /// The tokens of the body, including its braces.
    pub body: Range<usize>,
    /// The name of the type whose `impl` block contains the function.
    pub owner: Option<&'a str>,
}

/// A parameter of a function or a closure.
#[derive(Clone, Debug)]
pub struct Parameter<'a> {
    /// The last token of the parameter's pattern.
    pub name: &'a str,
    /// The source text of the type; empty if there is no annotation, as for `self`.
    pub type_text: &'a str,
    /// The whole parameter, from any `mut` to the end of the type.
    pub tokens: Range<usize>,
    /// The index of the first token of the type.
    pub type_start: usize,
}

/// A call of a function or a method.
#[derive(Clone, Debug)]
pub struct Call {
    /// The index of the callee's name.
    pub name_index: usize,
    /// The tokens of each argument.
    pub arguments: Vec<Range<usize>>,
    /// The index of the `)` after the arguments.
    pub close_paren: usize,
}

impl<'a> Function<'a> {
    /// The parameter called `name`.
    pub fn parameter(&self, name: &str) -> Option<&Parameter<'a>> {
        self.parameters.iter().find(|parameter| parameter.name == name)
    }
}

impl<'a> TokenizedCode<'a> {
    /// Every function in source order, including nested functions and methods.
    pub fn functions(&self) -> Vec<Function<'a>> {
        self.indices().filter_map(|index| self.function_at(index)).collect()
    }

    /// The innermost function that contains the token at `index`.
    pub fn enclosing_function(&self, index: usize) -> Option<Function<'a>> {
        self.functions()
            .into_iter()
            .rfind(|function| (function.keyword_index..function.body.end).contains(&index))
    }

    fn function_at(&self, index: usize) -> Option<Function<'a>> {
        if self.token(index) != "fn" || !self.is_identifier(index + 1) {
            return None;
        }
        let (open_paren, _) = self
            .siblings_with_angle_depth(index + 2)
            .find(|&(candidate, depth)| depth == 0 && self.token(candidate) == "(")?;
        let close_paren = self.matching_bracket(open_paren)?;
        let brace = self
            .siblings(close_paren + 1)
            .find(|&candidate| matches!(self.token(candidate), "{" | ";"))?;
        let return_type_end = (close_paren..brace)
            .find(|&candidate| self.token(candidate) == "where")
            .unwrap_or(brace);
        let owner = self.enclosing_brackets(index).next().and_then(|brace| {
            let header_start = self.statement_start(brace);
            (header_start..brace).any(|candidate| self.token(candidate) == "impl").then_some(())?;
            let header = self
                .siblings_with_angle_depth(header_start)
                .take_while(|&(candidate, _)| candidate < brace);
            Some(
                self.token(
                    header
                        .filter(|&(candidate, depth)| depth == 0 && self.is_identifier(candidate))
                        .last()?
                        .0,
                ),
            )
        });
        Some(Function {
            name: self.token(index + 1),
            keyword_index: index,
            parameters: self.parse_parameters(open_paren + 1..close_paren),
            close_paren,
            return_type: self.slice((close_paren + 3).min(return_type_end)..return_type_end),
            body: brace..self.matching_bracket(brace)? + 1,
            owner,
        })
    }

    /// Parses `list`, the tokens between a function's parentheses or a closure's bars.
    pub fn parse_parameters(&self, list: Range<usize>) -> Vec<Parameter<'a>> {
        let commas = self
            .siblings_with_angle_depth(list.start)
            .filter(|&(_, depth)| depth == 0)
            .map(|(index, _)| index);
        let parameter = |tokens: Range<usize>| {
            let colon =
                tokens.clone().find(|&index| self.token(index) == ":").unwrap_or(tokens.end);
            let type_start = (colon + 1).min(tokens.end);
            Parameter {
                name: self.token_before(colon),
                type_text: self.slice(type_start..tokens.end),
                tokens,
                type_start,
            }
        };
        self.split_at_commas(list, commas).into_iter().map(parameter).collect()
    }

    /// The [`siblings`](Self::siblings) of `start`, each with the number of `<` that are open after
    /// it.
    fn siblings_with_angle_depth(&self, start: usize) -> impl Iterator<Item = (usize, usize)> {
        self.siblings(start).scan(0_usize, |depth, index| {
            match self.token(index) {
                "<" => *depth += 1,
                ">" if self.token_before(index) != "-" => *depth = depth.saturating_sub(1),
                _ => {}
            }
            Some((index, *depth))
        })
    }

    /// Splits `list` at those of the indices in `candidates` that are commas.
    fn split_at_commas(
        &self,
        list: Range<usize>,
        candidates: impl Iterator<Item = usize>,
    ) -> Vec<Range<usize>> {
        let commas = candidates
            .take_while(|&index| index < list.end)
            .filter(|&index| self.token(index) == ",");
        let mut start = list.start;
        let parts = commas.chain([list.end]).map(|end| std::mem::replace(&mut start, end + 1)..end);
        parts.filter(|part| !part.is_empty()).collect()
    }

    /// Every call to a function or method called `name`.
    pub fn find_calls(&self, name: &str) -> Vec<Call> {
        self.indices()
            .filter(|&index| self.token(index) == name)
            .filter_map(|index| self.call_at(index))
            .collect()
    }

    /// The call whose callee name is at `index`.
    pub fn call_at(&self, index: usize) -> Option<Call> {
        let is_call = self.is_identifier(index)
            && self.token(index + 1) == "("
            && self.token_before(index) != "fn";
        let close_paren = self.matching_bracket(index + 1).filter(|_| is_call)?;
        Some(Call {
            name_index: index,
            arguments: self.split_at_commas(index + 2..close_paren, self.siblings(index + 2)),
            close_paren,
        })
    }

    /// The call that has the token at `index` directly in an argument, and that argument's
    /// position.
    pub fn enclosing_call(&self, index: usize) -> Option<(Call, usize)> {
        let call = self.call_at(self.enclosing_brackets(index).next()?.checked_sub(1)?)?;
        let argument_index =
            call.arguments.iter().position(|argument| argument.contains(&index))?;
        Some((call, argument_index))
    }
}
