//! Lays out Markdown, messages and code for a given terminal width.

mod line;
mod markdown;
mod message;
mod plain;
mod table;

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use kata_core::Message;
use kata_core::text::WIDTH;
pub use line::{AnsiEncoder, Line, Span, style};

/// A terminal that reports fewer columns is treated as having the default width.
const MIN_WIDTH: usize = 10;

/// A sequence of text blocks, separated by blank lines. It is laid out when it is displayed.
#[derive(Clone, Default)]
pub struct Page(Vec<Block>);

#[derive(Clone)]
enum Block {
    Markdown(String),
    Plain(String),
    /// The text of an error and its causes.
    Error(String),
    Message(Box<Message>, anstyle::Style),
    MessageParagraph(kata_core::Block),
    Code(String),
    Lines(Vec<Line>),
}

impl Page {
    /// Appends a Markdown document.
    pub fn with_markdown(self, text: impl Into<String>) -> Self {
        self.with_block(Block::Markdown(text.into()))
    }

    /// Appends plain text, such as compiler output. Paths in it become links.
    pub fn with_text(self, text: impl Into<String>) -> Self {
        self.with_block(Block::Plain(text.into()))
    }

    /// Appends `error` and its causes, with the first line in the failure style.
    pub fn with_error(self, error: &anyhow::Error) -> Self {
        self.with_block(Block::Error(format!("error: {error:#}")))
    }

    /// Appends `message`, with its headline in `headline_style`.
    pub fn with_message(self, message: Message, headline_style: anstyle::Style) -> Self {
        self.with_block(Block::Message(Box::new(message), headline_style))
    }

    /// Appends paragraphs of a message, with no headline or next steps.
    pub fn with_message_blocks(self, blocks: Vec<kata_core::Block>) -> Self {
        blocks.into_iter().map(Block::MessageParagraph).fold(self, Self::with_block)
    }

    /// Appends Rust code, which is syntax-highlighted.
    pub fn with_code(self, rust_code: impl Into<String>) -> Self {
        self.with_block(Block::Code(rust_code.into()))
    }

    /// Appends one styled line.
    pub fn with_line(self, line: impl Into<Line>) -> Self {
        self.with_lines(vec![line.into()])
    }

    /// Appends styled lines as one block.
    pub fn with_lines(self, lines: Vec<Line>) -> Self {
        self.with_block(Block::Lines(lines))
    }

    /// Appends all blocks of `other`.
    pub fn append(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    fn with_block(mut self, block: Block) -> Self {
        self.0.push(block);
        self
    }

    /// Lays out the page as rows of at most `width` columns.
    pub fn to_rows(&self, width: usize) -> Vec<Line> {
        self.lay_out(width).iter().flat_map(|line| line.wrap(width)).collect()
    }

    /// Prints the page to stdout. A terminal gets colors, and links that resolve against
    /// `course_root`.
    pub fn print(&self, course_root: &Path) {
        let size = io::stdout().is_terminal().then(crossterm::terminal::size).and_then(Result::ok);
        let columns = size.map(|(columns, _)| usize::from(columns));
        let width = columns.filter(|&columns| columns >= MIN_WIDTH).unwrap_or(WIDTH).min(WIDTH);
        let encoder = AnsiEncoder { course_root, has_color: true };
        let rows = self.lay_out(width).into_iter().flat_map(|line| {
            // Code is not wrapped, so that it can be copied.
            if line.is_code { vec![line] } else { line.wrap(width) }
        });
        let text: String = rows.map(|row| encoder.encode(&row) + "\n").collect();
        let _ = anstream::stdout().write_all(text.as_bytes());
    }

    /// Wraps prose to `width` or 80 columns, whichever is less. Code is not wrapped.
    fn lay_out(&self, width: usize) -> Vec<Line> {
        let lay_out_block = |block: &Block| match block {
            Block::Markdown(text) => markdown::render(text, width.min(WIDTH)),
            Block::Plain(text) => text.lines().map(plain::style_line).collect(),
            Block::Error(text) => {
                let mut lines = text.lines();
                let heading = lines.next().map(|line| plain::link_paths(line, style::FAILURE));
                heading.into_iter().chain(lines.map(plain::style_line)).collect()
            }
            Block::Message(message, style) => {
                message::style_lines(message.to_lines(width.min(WIDTH)), *style)
            }
            Block::MessageParagraph(block) => {
                message::style_lines(block.to_lines(width.min(WIDTH)), style::PLAIN)
            }
            Block::Code(rust_code) => {
                rust_code.lines().map(|line| plain::highlight_rust(line, "")).collect()
            }
            Block::Lines(lines) => {
                lines.iter().flat_map(|line| line.wrap(width.min(WIDTH))).collect()
            }
        };
        self.0.iter().map(lay_out_block).collect::<Vec<_>>().join(&Line::default())
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn render_text(page: &Page, width: usize) -> String {
        page.to_rows(width).iter().map(Line::text).collect::<Vec<_>>().join("\n")
    }

    #[test]
    fn markdown_is_stripped_of_markup_and_wrapped() {
        let text = "# Title\n\nSome **bold**\nand [linked](x.md) `code`.\n\n\
                    - one two three four five\n  1. inner\n- six\n\n```text\n..Q.\n\nQ...\n```\n";
        assert_eq!(
            render_text(&Page::default().with_markdown(text), 20),
            "Title\n\nSome bold and linked\n`code`.\n\n\
             • one two three four\n  five\n  1. inner\n• six\n\n  ..Q.\n\n  Q..."
        );
    }

    #[test]
    fn table_is_aligned_then_wrapped_then_stacked_as_width_shrinks() {
        let page =
            Page::default().with_markdown("| Way | Cost |\n|-|-|\n| scan | a walk up the board |");
        assert_eq!(
            render_text(&page, 40),
            "Way   Cost\n────  ───────────────────\nscan  a walk up the board"
        );
        assert_eq!(
            render_text(&page, 20),
            "Way   Cost\n────  ──────────────\nscan  a walk up the\n      board"
        );
        assert_eq!(render_text(&page, 15), "scan\n  Cost: a walk\n  up the board");
    }

    #[test]
    fn message_is_rewrapped_to_the_given_width() {
        let body = vec![kata_core::Block::Prose("four ".repeat(20) + "\nWhy?")];
        let page = Page::default()
            .with_message(Message { body, ..Message::new("a", "b") }, style::FAILURE);
        let row = format!("  {}", ["four"; 10].join(" "));
        assert_eq!(render_text(&page, 52), format!("a: b\n\n{row}\n{row}\n  Why?"));
    }

    #[test]
    fn wrapped_trace_line_keeps_its_indentation() {
        let page = Page::default().with_text("│ │ go(start = 2, path = [])");
        assert_eq!(render_text(&page, 20), "│ │ go(start = 2,\n      path = [])");
    }

    #[test]
    fn course_markdown_fits_any_width_without_losing_text() {
        let count_letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).count();
        for kata in kata_workspace_tests::real_course().katas() {
            let mut files =
                vec![kata.directory().join("README.md"), kata.directory().join("hints.md")];
            files.extend(
                kata.open_solution().map(|solution| solution.directory().join("README.md")),
            );
            for file in files {
                let page = Page::default().with_markdown(std::fs::read_to_string(&file).unwrap());
                for width in [2, 37, 80] {
                    assert!(page.to_rows(width).iter().all(|row| row.width() <= width), "{file:?}");
                }
                assert!(
                    count_letters(&render_text(&page, 37))
                        >= count_letters(&render_text(&page, 80)),
                    "{file:?}"
                );
            }
        }
    }
}
