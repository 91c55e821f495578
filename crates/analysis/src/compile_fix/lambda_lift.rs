//! Lambda lifting: turns the outer variables that a nested function or a recursive closure uses
//! into parameters.
//!
//! The source does not state the types of the new parameters. They are read from the type errors of
//! a probe, a copy of the file that assigns each value to `()`.

use std::ops::Range;

use kata_source::lessons::ErrorContext;
use kata_source::rustc::Diagnostic;
use kata_source::text_edit::apply_edits_skipping_conflicts;
use kata_source::tokens::Parameter;

use super::edit::{EditSet, insert_after_previous, insert_before, replace_token, replace_tokens};

/// The start of a statement whose type error names the type of the expression that follows.
const PROBE_PREFIX: &str = "let _: () = ";
const MAX_GUESSES_PER_TYPE: usize = 4;
const MAX_CANDIDATES: usize = 8;

/// A function or closure that needs additional parameters. Positions are token indices.
pub struct LambdaLift<'a> {
    context: &'a ErrorContext<'a>,
    name: &'a str,
    /// The whole `fn` item, or the closure's `let` statement.
    definition: Range<usize>,
    is_closure: bool,
    parameters: Vec<Parameter<'a>>,
    /// Empty if none is written.
    return_type: &'a str,
    body: Range<usize>,
    captured_variables: Vec<&'a str>,
    /// The first call outside `definition`.
    outer_call: usize,
}

impl<'a> LambdaLift<'a> {
    /// Returns `None` unless the error of `context` is a recursive closure or an illegal capture.
    pub fn from_error(context: &'a ErrorContext<'a>) -> Option<Self> {
        if let Some(closure) = context.recursive_closure() {
            let calls = context.code.find_calls(closure.name).into_iter();
            let outer_call =
                calls.map(|call| call.name_index).find(|&index| index >= closure.statement.end)?;
            return Some(Self {
                context,
                captured_variables: context.captured_variables(&closure),
                name: closure.name,
                definition: closure.statement,
                is_closure: true,
                parameters: closure.parameters,
                return_type: closure.return_type,
                body: closure.body,
                outer_call,
            });
        }
        let (captured_variables, outer_call) = context.outer_variables()?;
        let function = context.enclosing_function()?;
        let definition = function.keyword_index..function.body.end;
        (!definition.contains(&outer_call)).then_some(Self {
            context,
            name: function.name,
            definition,
            is_closure: false,
            parameters: function.parameters,
            return_type: function.return_type,
            body: function.body,
            captured_variables,
            outer_call,
        })
    }

    /// Returns the text of the probe. In it the function is a closure, so its captures are legal.
    pub fn generate_probe(&self) -> String {
        let code = self.context.code;
        let parameters: Vec<&str> =
            self.parameters.iter().map(|parameter| code.slice(parameter.tokens.clone())).collect();
        let (arrow, body) = (self.format_return_arrow(), code.slice(self.body.clone()));
        let mut statements = format!("let _ = |{}|{arrow} {body};\n", parameters.join(", "));
        statements
            .extend(self.list_arguments().iter().map(|text| format!("{PROBE_PREFIX}{text};\n")));
        let definition = code.statement_start(self.definition.start)..self.definition.end;
        let edits = [
            replace_tokens(code, definition, ""),
            insert_before(code, code.outer_statement_start(self.outer_call), statements),
        ];
        apply_edits_skipping_conflicts(code.text, &edits)
    }

    /// Returns the candidate fixes, the most likely first, given rustc's `diagnostics` for `probe`.
    pub fn propose_edits(&self, probe: &str, diagnostics: &[Diagnostic]) -> Vec<EditSet> {
        let inferred_types = probe.match_indices(PROBE_PREFIX).map(|(offset, _)| {
            (diagnostics.iter())
                .filter(|error| {
                    let start = offset + PROBE_PREFIX.len();
                    error.primary_span().is_some_and(|span| span.bytes.start == start)
                })
                .find_map(|error| Some(error.type_mismatch()?.1))
        });
        let arguments = self.list_arguments();
        let guesses: Vec<Vec<String>> = (arguments.iter().zip(inferred_types).enumerate())
            .map(|(index, (argument, inferred_type))| {
                let declared_type = match self.parameters.get(index) {
                    Some(parameter) => Some(parameter.type_text).filter(|text| !text.is_empty()),
                    None => self.context.code.declared_type(argument, self.outer_call),
                };
                self.guess_types(argument, declared_type.or(inferred_type).unwrap_or("_"))
            })
            .collect();
        if guesses.len() != arguments.len() {
            return Vec::new();
        }
        // Each further candidate differs from the best in one type.
        let best_types: Vec<&str> = guesses.iter().map(|types| types[0].as_str()).collect();
        let mut candidates = vec![best_types.clone()];
        for rank in 1..MAX_GUESSES_PER_TYPE {
            for (index, types) in guesses.iter().enumerate() {
                if let Some(guess) = types.get(rank) {
                    let mut candidate = best_types.clone();
                    candidate[index] = guess;
                    candidates.push(candidate);
                }
            }
        }
        candidates.iter().take(MAX_CANDIDATES).map(|types| self.build_edits(types)).collect()
    }

    /// Returns an expression for each parameter: the outer call's arguments, then the captures.
    fn list_arguments(&self) -> Vec<&'a str> {
        let code = self.context.code;
        let arguments = code.call_at(self.outer_call).map_or_default(|call| call.arguments);
        (0..self.parameters.len())
            .map(|index| arguments.get(index).map_or("0", |tokens| code.slice(tokens.clone())))
            .chain(self.captured_variables.iter().copied())
            .collect()
    }

    fn format_return_arrow(&self) -> String {
        match self.return_type {
            "" => String::new(),
            return_type => format!(" -> {return_type}"),
        }
    }

    /// Completes the `partial_type` of the variable `name` in at least one way, the most likely first.
    fn guess_types(&self, name: &str, partial_type: &str) -> Vec<String> {
        let code = self.context.code;
        let declaration = code.find_declaration(name, self.outer_call);
        if let Some(closure) = declaration.and_then(|index| code.match_at("$f = |$$p|", index)) {
            let parameters =
                code.parse_parameters(closure.tokens.start + 3..closure.tokens.end - 1);
            let types = parameters.iter().map(|parameter| match parameter.type_text {
                "" => "usize",
                type_text => type_text,
            });
            let types = types.collect::<Vec<_>>().join(", ");
            return ["bool", "usize", "()"]
                .map(|output| format!("impl Fn({types}) -> {output}"))
                .into();
        }
        let partial_type =
            partial_type.replace("{integer}", "_").replace("integer", "_").replace("'static ", "");
        if !partial_type.contains('_') {
            return vec![partial_type];
        }
        let caller = code.enclosing_function(self.outer_call);
        let return_type = caller.as_ref().map_or("", |caller| caller.return_type);
        let is_returned = caller.is_some_and(|caller| {
            let body = caller.body;
            !code.find_matches(&format!("{name} }}"), body.end - 2..body.end).is_empty()
                || !code.find_matches(&format!("return {name};"), body).is_empty()
        });
        let returned_item_type =
            std::iter::successors(Some(return_type), |text| text.strip_circumfix("Vec<", '>'))
                .skip(1)
                .last()
                .filter(|_| partial_type != "_");
        let completions = (returned_item_type.into_iter().chain(["usize", "i32", "u32", "u64"]))
            .map(|item_type| partial_type.replace('_', item_type));
        is_returned.then(|| return_type.to_owned()).into_iter().chain(completions).collect()
    }

    /// Builds the fix. `types` has one type for each parameter, and then for each captured variable.
    fn build_edits(&self, types: &[&str]) -> EditSet {
        let code = self.context.code;
        let (parameter_types, captured_types) = types.split_at(self.parameters.len());
        let (mut edits, mut new_parameters, mut outer_arguments) =
            (Vec::new(), Vec::new(), Vec::new());
        for (name, type_text) in self.captured_variables.iter().zip(captured_types) {
            let is_copy = !type_text.starts_with("impl")
                && type_text.starts_with(|c: char| c.is_lowercase() || c == '(');
            let borrow = match () {
                () if type_text.starts_with('&') => "",
                () if self.context.is_mutated_in(name, self.body.clone()) => "&mut ",
                () if is_copy => "",
                () => "&",
            };
            new_parameters.push(format!("{name}: {borrow}{type_text}"));
            outer_arguments.push(format!("{borrow}{name}"));
            if !borrow.is_empty() {
                edits.extend(self.adapt_uses_to_reference(name, is_copy));
            }
        }
        let append_to_list = |close_paren: usize, items: String| {
            let needs_comma =
                !items.is_empty() && !["(", ","].contains(&code.token_before(close_paren));
            let comma = if needs_comma { ", " } else { "" };
            insert_after_previous(code, close_paren, format!("{comma}{items}"))
        };
        for call in code.find_calls(self.name) {
            let arguments = match self.body.contains(&call.name_index) {
                true => self.captured_variables.join(", "),
                false => outer_arguments.join(", "),
            };
            edits.push(append_to_list(call.close_paren, arguments));
        }
        if self.is_closure {
            edits.extend(self.convert_to_function(parameter_types, new_parameters));
        } else if let Some(function) = self.context.enclosing_function() {
            edits.push(append_to_list(function.close_paren, new_parameters.join(", ")));
        }
        edits
    }

    /// Replaces the closure's `let` with a `fn` that also takes `new_parameters`.
    fn convert_to_function(
        &self,
        parameter_types: &[&str],
        new_parameters: Vec<String>,
    ) -> EditSet {
        let code = self.context.code;
        let typed_parameters =
            self.parameters.iter().zip(parameter_types).map(|(parameter, type_text)| {
                let pattern =
                    code.slice(parameter.tokens.clone()).split(':').next().unwrap_or_default();
                format!("{pattern}: {type_text}")
            });
        let parameters = typed_parameters.chain(new_parameters).collect::<Vec<_>>().join(", ");
        let has_block_body = code.token(self.body.start) == "{";
        let (open_brace, close_brace) = if has_block_body { ("", "") } else { (" {", " }") };
        let head =
            format!("fn {}({parameters}){}{open_brace}", self.name, self.format_return_arrow());
        vec![
            replace_tokens(code, self.definition.start..self.body.start, head),
            replace_tokens(code, self.body.end..self.definition.end, close_brace),
        ]
    }

    /// Removes borrows of the variable `name`, which becomes a reference, and adds dereferences.
    fn adapt_uses_to_reference(&self, name: &str, is_copy: bool) -> EditSet {
        let code = self.context.code;
        let adapt_use = |index: usize| match (code.token_before(index), code.token(index + 1)) {
            (_, "[") => None,
            (_, ".") if code.token(index + 2) != "." => None,
            ("mut", _) => Some(replace_tokens(code, index - 2..index + 1, name)),
            ("&", _) if code.token_before(index - 1) != "&" => {
                Some(replace_tokens(code, index - 1..index + 1, name))
            }
            _ => (is_copy || self.context.is_mutated_in(name, index..index + 1))
                .then(|| replace_token(code, index, format!("*{name}"))),
        };
        (self.body.clone())
            .filter(|&index| code.token(index) == name && code.is_variable(index))
            .filter_map(adapt_use)
            .collect()
    }
}
