//! Relates one compile error to the tokens around it.

use std::ops::Range;

use crate::rustc::{Diagnostic, Span};
use crate::tokens::{Function, Parameter, PatternMatch, TokenizedCode};

const MUTATING_METHODS: &str = "push pop insert remove swap clear truncate extend push_str entry \
    sort sort_unstable reverse extend_from_slice push_back pop_back push_front pop_front clone_from";

/// A compile error with its source code: the input of lessons and of automatic fixes.
pub struct ErrorContext<'a> {
    /// The tokens of the file.
    pub code: &'a TokenizedCode<'a>,
    /// The error to explain.
    pub error: &'a Diagnostic,
    /// All errors in the file.
    pub errors: &'a [Diagnostic],
    /// The names of the functions that the tests call, whose signatures must not change.
    pub entry_points: &'a [String],
    /// The tokens that `error` points to.
    pub error_tokens: Range<usize>,
}

impl<'a> ErrorContext<'a> {
    /// The context of `error`, one of the `errors` in `code`; `None` if it has no span.
    pub fn new(
        code: &'a TokenizedCode<'a>,
        error: &'a Diagnostic,
        errors: &'a [Diagnostic],
        entry_points: &'a [String],
    ) -> Option<Self> {
        // With several wrong arguments, rustc points at the function and labels each of them.
        let notes = error.notes.iter().filter(|note| note.message.starts_with("expected `"));
        let argument =
            error.find_labelled_span("expected `").or(notes.flat_map(|note| &note.spans).next());
        let span = argument
            .filter(|_| error.message.starts_with("arguments to"))
            .or(error.primary_span())?;
        Some(Self { code, error, errors, entry_points, error_tokens: code.tokens_in(&span.bytes) })
    }

    /// The source text that the error points to.
    pub fn error_text(&self) -> &'a str {
        self.code.slice(self.error_tokens.clone())
    }

    /// The text of the error's tokens, parenthesized if a method call or `as` after it would
    /// require that.
    pub(super) fn error_operand(&self) -> String {
        match self.code.is_operand(&self.error_tokens) {
            true => self.error_text().to_owned(),
            false => format!("({})", self.error_text()),
        }
    }

    /// The tokens of the first span whose label contains `phrase`.
    pub fn labelled_tokens(&self, phrase: &str) -> Option<Range<usize>> {
        self.error.find_labelled_span(phrase).map(|span| self.code.tokens_in(&span.bytes))
    }

    /// The innermost function that contains the error.
    pub fn enclosing_function(&self) -> Option<Function<'a>> {
        self.code.enclosing_function(self.error_tokens.start)
    }

    /// The variable or field that a borrow checker error names, without a leading `*`.
    pub fn borrowed_name(&self) -> &'a str {
        self.error
            .quoted_names()
            .first()
            .map_or(self.error_text(), |name| name.trim_start_matches('*'))
    }

    /// The expected and found types of a mismatch, or the operand types of an unsupported operator.
    pub fn conflicting_types(&self) -> Option<(&'a str, &'a str)> {
        let is_operator = ["cannot ", "can't compare", "no implementation for"]
            .iter()
            .any(|phrase| self.error.message.starts_with(phrase));
        match self.error.quoted_names()[..] {
            _ if self.error.has_code(&["E0308", "E0317"]) => self.error.type_mismatch(),
            [left, right] if is_operator && self.error.has_code(&["E0277", "E0369"]) => {
                Some((left, right))
            }
            _ => None,
        }
    }

    /// The user-defined function and parameter that receive the argument at the token `index`.
    pub fn callee_parameter_at(&self, index: usize) -> Option<(Function<'a>, Parameter<'a>)> {
        let (call, argument_index) = self.code.enclosing_call(index)?;
        let name = self.code.token(call.name_index);
        let function = self.code.functions().into_iter().find(|function| function.name == name)?;
        let receiver_count = usize::from(self.code.token_before(call.name_index) == ".");
        let parameter = function.parameters.get(argument_index + receiver_count)?.clone();
        Some((function, parameter))
    }

    /// Whether `tokens` assign to the variable `name`, borrow it mutably or call a mutating method
    /// on it.
    pub fn is_mutated_in(&self, name: &str, tokens: Range<usize>) -> bool {
        let code = self.code;
        let is_mutation = |end: usize| {
            let is_method =
                MUTATING_METHODS.split_whitespace().any(|method| method == code.token(end + 1));
            match [code.token(end), code.token(end + 1)] {
                [".", _] => is_method,
                ["=", next] => next != "=" && next != ">",
                [operator, "="] => "+-*/|&^%".contains(operator),
                _ => false,
            }
        };
        tokens.filter(|&index| code.token(index) == name && code.is_variable(index)).any(|index| {
            code.token_before(index) == "mut"
                || code.operand_ends(index).into_iter().any(is_mutation)
        })
    }

    /// For an error that mentions `()`: an earlier `let $a = $b.$m($$c);` whose method works in
    /// place.
    pub fn in_place_call(&self) -> Option<PatternMatch<'a>> {
        let mentions_unit_type =
            ["`()`", "`&()`", "`&mut ()`"].iter().any(|type_name| self.error.mentions(type_name));
        let preceding_tokens =
            self.enclosing_function().filter(|_| mentions_unit_type)?.keyword_index
                ..self.error_tokens.start;
        let in_place_methods =
            ["sort", "sort_by", "sort_unstable", "sort_by_key", "reverse", "push", "extend"];
        let patterns = in_place_methods
            .into_iter()
            .flat_map(|method| ["let", "let mut"].map(|keywords| (keywords, method)));
        let mut calls = patterns.flat_map(|(keywords, method)| {
            let variants = [
                format!("{keywords} $a = $b.{method}();"),
                format!("{keywords} $a = $b.{method}($$c);"),
            ];
            let matches = variants
                .into_iter()
                .flat_map(|pattern| self.code.find_matches(&pattern, preceding_tokens.clone()));
            matches.map(|call| call.with_capture("m", method)).collect::<Vec<_>>()
        });
        calls.next()
    }

    /// The span of the earlier borrow in a borrow conflict, or else the primary span.
    pub fn first_borrow(&self) -> Option<&'a Span> {
        // rustc also labels a whole `for` loop that holds the borrow, and that span starts earlier.
        let is_borrow_start = |span: &&Span| {
            span.label.contains("borrow")
                && !span.label.contains("later")
                && !span.label.contains("for loop")
        };
        let starts = self.error.spans.iter().skip(1).filter(is_borrow_start);
        starts.min_by_key(|span| span.bytes.start).or(self.error.primary_span())
    }

    /// The last function that has a closure parameter, and that parameter.
    pub fn callback_parameter(&self) -> Option<(Function<'a>, Parameter<'a>)> {
        self.code.functions().into_iter().rev().find_map(|function| {
            let is_closure = |parameter: &&Parameter| {
                parameter.type_text.contains("Fn") || parameter.type_text.ends_with('F')
            };
            let parameter = function.parameters.iter().find(is_closure)?.clone();
            Some((function, parameter))
        })
    }

    /// The line number of `span` in its original file, before modules were inlined.
    pub fn line_of(&self, span: &Span) -> usize {
        kata_core::Source { name: String::new(), text: self.code.text.into() }
            .locate_line(span.line)
            .1
    }
}
