//! Adds styles and links to the lines of a `Message`.

use anstyle::Style;
use kata_core::message::{self, LineKind};

use super::{Line, Span, plain};

/// Styles each of `lines` by its kind. The headline gets `headline_style`.
pub fn style_lines(lines: Vec<message::MessageLine>, headline_style: Style) -> Vec<Line> {
    let style_line = |message::MessageLine { text, kind }| match kind {
        LineKind::Headline => Span::new(&text, headline_style).into(),
        LineKind::Prose | LineKind::Verbatim => plain::style_line(&text),
        LineKind::Link { displayed_path, path } => {
            let label = &text[..text.len() - displayed_path.len()];
            Line {
                hanging_indent: 4,
                ..vec![Span::plain(label), Span::link(&displayed_path, &path)].into()
            }
        }
    };
    lines.into_iter().map(style_line).collect()
}
