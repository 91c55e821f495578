//! Parses a list of arguments, each a literal in Rust, JSON or Python syntax.

use std::fmt::{self, Display};

use crate::text::{clip, compact};

const MAX_DEPTH: usize = 16;
/// The maximum number of values that `[VALUE; COUNT]` may expand to.
const MAX_REPEATED_VALUES: usize = 1_000_000;
/// Rust syntax around a literal that does not change its value.
const PREFIXES: [&str; 4] = ["&mut ", "&", "vec!", "String::from"];
const SUFFIXES: [&str; 4] = [".to_string()", ".to_owned()", ".to_vec()", ".into()"];
const QUOTES: [(char, char); 4] = [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')];

/// A value whose type is not known yet.
#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    /// A number, a constant, or a string whose quotes the shell removed.
    Word(String),
    /// A quoted string or char, without its quotes and escapes.
    Text(String),
    /// An array, a list or a tuple.
    List(Vec<Literal>),
}

/// A value, with its name if it was given one.
pub type Argument = (Option<String>, Literal);

/// Parses `text` into the function's name, if it is written as a call, and the arguments.
pub fn parse_call(text: &str) -> Result<(Option<String>, Vec<Argument>), String> {
    let text = &strip_comments(text);
    let mut parser = Parser::new(text);
    let function = parser.parse_function_name().map(str::to_owned);
    let close = if function.is_some() { Some(")") } else { parser.consume("{").then_some("}") };
    let mut arguments = Vec::new();
    while !close.map_or(parser.is_at_end(), |close| parser.consume(close)) {
        let name = parser.parse_argument_name().map(str::to_lowercase);
        let value = parser.parse_value(0)?;
        if name.is_none() && matches!(&value, Literal::Word(word) if !is_number(word)) {
            return Err(format!("text needs quotes, as in \"{}\"", clip(&value.to_string(), 30)));
        }
        arguments.push((name, value));
        // `1,` may be meant as text, so only a call or a statement may end with its separator.
        let has_separator = parser.consume(",") || parser.consume(";");
        if has_separator && parser.is_at_end() && !is_call_syntax(text) {
            return Err(parser.format_error("a value"));
        }
    }
    parser.consume(";");
    if parser.is_at_end() { Ok((function, arguments)) } else { Err(parser.format_error("the end")) }
}

/// Whether `text` starts like a call, a JSON object or a named argument, and so cannot be a kata's
/// written form.
pub fn is_call_syntax(text: &str) -> bool {
    let text = strip_comments(text);
    let mut parser = Parser::new(&text);
    parser.parse_function_name().is_some()
        || parser.consume("{")
        || parser.parse_argument_name().is_some()
}

/// Removes comment lines and Markdown code fences.
fn strip_comments(text: &str) -> String {
    let is_comment = |line: &str| ["//", "# ", "```"].iter().any(|prefix| line.starts_with(prefix));
    text.split_inclusive('\n').filter(|line| !is_comment(line.trim_start())).collect()
}

fn is_number(word: &str) -> bool {
    word.trim_start_matches(['-', '+']).starts_with(|c: char| c.is_ascii_digit())
}

fn is_identifier_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

/// A recursive-descent parser, which holds the remaining text.
#[derive(Clone, Copy)]
struct Parser<'a>(&'a str);

impl<'a> Parser<'a> {
    /// A coding site's example has `Input:` before the arguments, and `Output:` after them.
    fn new(text: &'a str) -> Self {
        let mut parser = Self(text);
        let _ = ["Input:", "input:", "INPUT:"].iter().any(|label| parser.consume(label));
        parser
    }

    fn is_at_end(&self) -> bool {
        let rest = self.0.trim_start();
        rest.is_empty() || rest.starts_with("Output:")
    }

    fn consume(&mut self, token: &str) -> bool {
        self.0.trim_start().strip_prefix(token).map(|rest| self.0 = rest).is_some()
    }

    fn consume_while(&mut self, predicate: fn(char) -> bool) -> &'a str {
        let text = self.0.trim_start();
        let taken;
        (taken, self.0) = text.split_at(text.find(|c| !predicate(c)).unwrap_or(text.len()));
        taken
    }

    /// Consumes the start of a call, such as `solve(`.
    fn parse_function_name(&mut self) -> Option<&'a str> {
        let mut lookahead = *self;
        let name = lookahead.consume_while(is_identifier_char);
        self.0 = lookahead.0.strip_prefix('(').filter(|_| name.starts_with(char::is_alphabetic))?;
        Some(name)
    }

    /// Consumes `n =`, `let n =` or `"n":`.
    fn parse_argument_name(&mut self) -> Option<&'a str> {
        let mut lookahead = *self;
        let _ = lookahead.consume("let mut ") || lookahead.consume("let ");
        let quote = ["\"", "'"].into_iter().find(|quote| lookahead.consume(quote));
        let name = lookahead.consume_while(is_identifier_char);
        let is_name = name.starts_with(char::is_alphabetic)
            && quote.is_none_or(|quote| lookahead.consume(quote))
            && !lookahead.consume("::")
            && (lookahead.consume("=") || lookahead.consume(":"));
        is_name.then(|| {
            *self = lookahead;
            name
        })
    }

    fn parse_value(&mut self, depth: usize) -> Result<Literal, String> {
        if depth > MAX_DEPTH {
            return Err(format!("lists may nest at most {MAX_DEPTH} deep"));
        }
        while PREFIXES.iter().any(|prefix| self.consume(prefix)) {}
        let value = if self.consume("[") {
            self.parse_list("]", depth)?
        } else if self.consume("(") {
            self.parse_list(")", depth)?
        } else if let Some(text) = self.parse_quoted() {
            Literal::Text(text?)
        } else {
            match self.consume_while(|c| is_identifier_char(c) || "-+./#:".contains(c)) {
                "" => return Err(self.format_error("a value")),
                word => Literal::Word(word.to_owned()),
            }
        };
        while SUFFIXES.iter().any(|suffix| self.consume(suffix)) {}
        Ok(value)
    }

    fn parse_list(&mut self, close: &str, depth: usize) -> Result<Literal, String> {
        let mut values = Vec::new();
        while !self.consume(close) {
            let value = self.parse_value(depth + 1)?;
            if values.is_empty() && self.consume(";") {
                return self.parse_repetition(value, close);
            }
            // Parentheses around one value are not a tuple.
            if values.is_empty() && close == ")" && self.consume(close) {
                return Ok(value);
            }
            values.push(value);
            if !self.consume(",") && !self.0.trim_start().starts_with(close) {
                return Err(self.format_error(&format!("`,` or `{close}`")));
            }
        }
        Ok(Literal::List(values))
    }

    /// Parses the rest of `[VALUE; COUNT]`.
    fn parse_repetition(&mut self, value: Literal, close: &str) -> Result<Literal, String> {
        let count = self.consume_while(|c| c.is_ascii_digit()).parse::<usize>();
        match count.ok().filter(|_| self.consume(close)) {
            Some(count) if count <= MAX_REPEATED_VALUES / value.estimate_size() => {
                Ok(Literal::List(vec![value; count]))
            }
            Some(_) => Err(format!("a list may hold at most {MAX_REPEATED_VALUES} values")),
            None => Err(self.format_error("a count, as in [0; 9],")),
        }
    }

    fn parse_quoted(&mut self) -> Option<Result<String, String>> {
        let text = self.0.trim_start();
        let (open, close) = QUOTES.into_iter().find(|(open, _)| text.starts_with(*open))?;
        let mut rest = Self(&text[open.len_utf8()..]);
        let mut content = String::new();
        while let Some(c) = rest.next_char() {
            if c == close {
                *self = rest;
                return Some(Ok(content));
            }
            match if c == '\\' { rest.parse_escape() } else { Some(c) } {
                Some(c) => content.push(c),
                None => return Some(Err(format!("{} has an unknown escape", clip(text, 30)))),
            }
        }
        Some(Err(format!("{} has no closing {close}", clip(text, 30))))
    }

    fn next_char(&mut self) -> Option<char> {
        let c = self.0.chars().next()?;
        self.0 = &self.0[c.len_utf8()..];
        Some(c)
    }

    fn parse_escape(&mut self) -> Option<char> {
        let digits = match self.next_char()? {
            'n' => return Some('\n'),
            't' => return Some('\t'),
            'r' => return Some('\r'),
            '0' => return Some('\0'),
            c @ ('\\' | '/' | '"' | '\'') => return Some(c),
            'u' => match self.0.strip_prefix('{') {
                Some(braced) => braced.split_once('}')?,
                None => self.0.split_at_checked(4)?,
            },
            _ => return None,
        };
        self.0 = digits.1;
        char::from_u32(u32::from_str_radix(digits.0, 16).ok()?)
    }

    fn format_error(&self, expected: &str) -> String {
        match self.0.trim_start().lines().next() {
            Some(rest) => format!("expected {expected} before \"{}\"", clip(rest, 30)),
            None => format!("expected {expected} at the end"),
        }
    }
}

impl Literal {
    /// Approximates memory use, in units of one short value.
    fn estimate_size(&self) -> usize {
        match self {
            Self::List(values) => 1 + values.iter().map(Self::estimate_size).sum::<usize>(),
            Self::Word(text) | Self::Text(text) => 1 + text.len() / 16,
        }
    }
}

impl Display for Literal {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Word(word) => write!(formatter, "{word}"),
            Self::Text(text) => write!(formatter, "{text:?}"),
            Self::List(values) => write!(formatter, "{}", compact(values)),
        }
    }
}
