//! Converts Markdown to styled lines.

use anstyle::Style;
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{Line, Span, plain, style, table};

/// Renders `markdown` with its prose and tables wrapped to `width` columns.
pub fn render(markdown: &str, width: usize) -> Vec<Line> {
    let mut renderer = Renderer { width, ..Renderer::default() };
    Parser::new_ext(markdown, Options::ENABLE_TABLES)
        .for_each(|event| renderer.handle_event(event));
    renderer.lines
}

/// The state between parser events.
#[derive(Default)]
struct Renderer {
    width: usize,
    lines: Vec<Line>,
    /// The content of the current paragraph or table cell.
    spans: Vec<Span>,
    /// The stack of inline styles.
    styles: Vec<Style>,
    /// For each open list, its next item number, or `None` if it is unordered.
    list_counters: Vec<Option<u64>>,
    /// The indentation, in columns, that each open list item or block quote adds.
    indents: Vec<usize>,
    /// The bullet or item number to put before the next line.
    pending_marker: String,
    /// Whether the current code block is Rust, or `None` outside a code block.
    code_is_rust: Option<bool>,
    /// The rows of the current table.
    table: Vec<Vec<Line>>,
}

impl Renderer {
    fn handle_event(&mut self, event: Event) {
        match event {
            Event::Start(tag) => self.start_tag(&tag),
            Event::End(tag) => self.end_tag(tag),
            Event::Text(text) => match self.code_is_rust {
                Some(is_rust) => self.push_code(&text, is_rust),
                None => self.spans.push(Span::new(&text, self.current_style())),
            },
            // The backticks are kept, or code such as `.` would look like punctuation.
            Event::Code(code) => self.spans.push(Span::new(&format!("`{code}`"), style::CODE)),
            Event::InlineHtml(text) => self.spans.push(Span::plain(&text)),
            Event::SoftBreak => self.spans.push(Span::plain(" ")),
            Event::HardBreak => self.end_line(),
            _ => {}
        }
    }

    fn start_tag(&mut self, tag: &Tag) {
        match tag {
            Tag::Paragraph | Tag::Table(_) => self.begin_block(),
            Tag::Heading { .. } => {
                self.begin_block();
                self.styles.push(style::HEADING);
            }
            Tag::CodeBlock(kind) => {
                self.begin_block();
                let is_rust =
                    matches!(kind, CodeBlockKind::Fenced(info) if info.starts_with("rust"));
                self.code_is_rust = Some(is_rust);
            }
            Tag::List(first_number) => {
                if self.list_counters.is_empty() {
                    self.begin_block()
                } else {
                    self.end_line()
                }
                self.list_counters.push(*first_number);
            }
            Tag::Item => {
                self.pending_marker = match self.list_counters.last_mut() {
                    Some(Some(number)) => format!("{}. ", std::mem::replace(number, *number + 1)),
                    _ => "• ".into(),
                };
                self.indents.push(self.pending_marker.chars().count());
            }
            Tag::BlockQuote(_) => self.indents.push(2),
            Tag::Strong => self.styles.push(self.current_style().bold()),
            Tag::Emphasis => self.styles.push(self.current_style().italic()),
            Tag::TableHead => {
                self.table.push(Vec::new());
                self.styles.push(style::BOLD);
            }
            Tag::TableRow => self.table.push(Vec::new()),
            _ => {}
        }
    }

    fn end_tag(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Paragraph => self.end_line(),
            TagEnd::Heading(_) => {
                self.end_line();
                self.styles.pop();
            }
            TagEnd::CodeBlock => self.code_is_rust = None,
            TagEnd::List(_) => _ = self.list_counters.pop(),
            TagEnd::Item | TagEnd::BlockQuote(_) => {
                self.end_line();
                self.indents.pop();
            }
            TagEnd::Strong | TagEnd::Emphasis | TagEnd::TableHead => _ = self.styles.pop(),
            TagEnd::TableCell => {
                if let Some(row) = self.table.last_mut() {
                    row.push(std::mem::take(&mut self.spans).into());
                }
            }
            TagEnd::Table => {
                self.lines.extend(table::render(&std::mem::take(&mut self.table), self.width));
            }
            _ => {}
        }
    }

    fn current_style(&self) -> Style {
        self.styles.last().copied().unwrap_or_default()
    }

    fn begin_block(&mut self) {
        self.end_line();
        if !self.lines.is_empty() {
            self.lines.push(Line::default());
        }
    }

    fn end_line(&mut self) {
        if self.spans.is_empty() {
            return;
        }
        let hanging_indent = self.indents.iter().sum();
        let mut spans = vec![Span::plain(&format!(
            "{:>hanging_indent$}",
            std::mem::take(&mut self.pending_marker)
        ))];
        spans.append(&mut self.spans);
        self.lines.extend(Line { hanging_indent, ..spans.into() }.wrap(self.width));
    }

    fn push_code(&mut self, text: &str, is_rust: bool) {
        let margin = " ".repeat(2 + self.indents.iter().sum::<usize>());
        self.lines.extend(text.lines().map(|line| match line {
            "" => Line::default(),
            _ if is_rust => plain::highlight_rust(line, &margin),
            _ => Line { is_code: true, ..plain::style_line(&format!("{margin}{line}")) },
        }));
    }
}
