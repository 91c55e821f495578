//! Adds styles and links to plain text and Rust code.

use super::{Line, Span, style};

/// A word that starts with one of these is a path from the course root.
const LINKED_DIRECTORIES: [&str; 4] = ["exercises/", "solutions/", "docs/", ".kata/"];
const KEYWORDS: [&str; 23] = [
    "as", "break", "const", "continue", "else", "enum", "fn", "for", "if", "impl", "in", "let",
    "loop", "match", "mod", "mut", "pub", "return", "self", "struct", "type", "use", "while",
];

fn measure_indent(text: &str) -> usize {
    text.len() - text.trim_start_matches(' ').len()
}

/// Returns the column for continuation rows, which is past the `│` guides in a line of a trace.
fn measure_hanging_indent(text: &str) -> usize {
    match text.starts_with('│') {
        true => text.chars().take_while(|c| "│ ".contains(*c)).count() + 2,
        false => measure_indent(text),
    }
}

/// Like [`link_paths`], with a color if `text` is the heading of a rustc diagnostic.
pub fn style_line(text: &str) -> Line {
    let starts_with = |prefix: &str| text.trim_start().starts_with(prefix);
    let style = match () {
        () if starts_with("error:") || starts_with("error[") => style::FAILURE,
        () if starts_with("warning:") => style::NOTICE,
        () => style::PLAIN,
    };
    link_paths(text, style)
}

/// Turns the paths in `text` into links, and gives the other text `style`.
pub fn link_paths(text: &str, style: anstyle::Style) -> Line {
    let (mut spans, mut rest) = (Vec::new(), text);
    while let Some(start) = find_path_start(rest) {
        let path = rest[start..].split(' ').next().unwrap_or_default();
        let path = path.trim_end_matches(['.', ',', ':', ';', ')']);
        spans.extend([Span::new(&rest[..start], style), Span::path(path)]);
        rest = &rest[start + path.len()..];
    }
    spans.push(Span::new(rest, style));
    Line { hanging_indent: measure_hanging_indent(text), ..spans.into() }
}

fn find_path_start(text: &str) -> Option<usize> {
    let starts = LINKED_DIRECTORIES.iter().filter_map(|directory| text.find(directory));
    starts.filter(|&start| start == 0 || text[..start].ends_with([' ', '('])).min()
}

/// Highlights the keywords and the comment in one line of code, and prefixes it with `margin`.
pub fn highlight_rust(text: &str, margin: &str) -> Line {
    let (code, comment) = text.split_at(text.find("//").unwrap_or(text.len()));
    let mut spans = vec![Span::plain(margin)];
    let is_identifier_char = |c: char| c.is_alphanumeric() || c == '_';
    for token in code.split_inclusive(|c| !is_identifier_char(c)) {
        let (word, separator) =
            token.split_at(token.trim_end_matches(|c| !is_identifier_char(c)).len());
        let style = if KEYWORDS.contains(&word) { style::CODE } else { style::PLAIN };
        spans.extend([Span::new(word, style), Span::plain(separator)]);
    }
    spans.push(Span::new(comment, style::DIM));
    Line {
        spans,
        hanging_indent: margin.len() + measure_indent(text) + 4,
        is_code: true,
        is_selected: false,
    }
}
