//! Lays a message out as lines of text.

use std::fmt;

use super::{Block, Message, NextStep};
use crate::text::{WIDTH, clip, wrap};

const MARGIN: usize = 2;

/// A line of a message, with its margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MessageLine {
    pub text: String,
    pub kind: LineKind,
}

/// The content of a line, by which a renderer chooses colors and links.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineKind {
    Headline,
    Prose,
    /// Part of a picture or of code.
    Verbatim,
    /// The line ends in `displayed_path`, which is relative to the working directory. `path` names
    /// the same file relative to the course root.
    Link {
        displayed_path: String,
        path: String,
    },
}

impl Message {
    /// Lays the message out. Prose fits `width` columns. Pictures, code and commands may be wider.
    pub fn to_lines(&self, width: usize) -> Vec<MessageLine> {
        let headline = wrap(&format!("{}: {}", self.subject, self.headline), width);
        let mut paragraphs = vec![indent_lines(&headline, 0, &LineKind::Headline)];
        paragraphs.extend(self.to_blocks().iter().map(|block| block.to_lines(width)));
        paragraphs.push(self.lay_out_steps());
        paragraphs.retain(|lines| !lines.is_empty());
        paragraphs.join(&MessageLine { text: String::new(), kind: LineKind::Prose })
    }

    fn lay_out_steps(&self) -> Vec<MessageLine> {
        let format_step = |(index, step): (usize, &NextStep)| {
            let is_first = index == 0 || self.steps[index - 1].label() != step.label();
            let label = if is_first { format!("{}:", step.label()) } else { String::new() };
            let rendered = step.render(&self.subject, &self.invocation);
            let text = format!("{:MARGIN$}{label:5} {rendered}", "");
            let kind = match step {
                NextStep::Read(path) | NextStep::Edit(path) => {
                    LineKind::Link { displayed_path: rendered, path: path.clone() }
                }
                _ => LineKind::Verbatim,
            };
            MessageLine { text, kind }
        };
        self.steps.iter().enumerate().map(format_step).collect()
    }
}

/// The steps that start `kata`: the statement to read, the file to edit and the command to run.
pub fn format_first_steps(kata: &str) -> String {
    join_lines(&Message::not_started(kata).lay_out_steps())
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&join_lines(&self.to_lines(WIDTH)))
    }
}

impl Block {
    /// Lays the block out in `width` columns, as [`Message::to_lines`] does.
    pub fn to_lines(&self, width: usize) -> Vec<MessageLine> {
        let wrap_prose = |text: &str, margin: usize| {
            indent_lines(&wrap(text, width.saturating_sub(margin)), margin, &LineKind::Prose)
        };
        match self {
            Self::Prose(text) => wrap_prose(text, MARGIN),
            Self::Code(code) => indent_lines(code, MARGIN, &LineKind::Verbatim),
            Self::Picture { caption, drawing } => {
                let rows: Vec<_> =
                    drawing.lines().map(|row| clip(row, WIDTH - 2 * MARGIN)).collect();
                let picture = indent_lines(&rows.join("\n"), 2 * MARGIN, &LineKind::Verbatim);
                [wrap_prose(caption, MARGIN), picture].concat()
            }
            Self::List { lead, items } => {
                let mut lines = wrap_prose(lead, MARGIN);
                for (number, item) in (1..).zip(items) {
                    let number = format!("{:MARGIN$}{number}. ", "");
                    let mut item = wrap_prose(item, number.len());
                    if let Some(first) = item.first_mut() {
                        first.text = number + first.text.trim_start();
                    }
                    lines.extend(item);
                }
                lines
            }
        }
    }
}

impl fmt::Display for Block {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&join_lines(&self.to_lines(WIDTH)))
    }
}

fn indent_lines(text: &str, margin: usize, kind: &LineKind) -> Vec<MessageLine> {
    let add_margin = |line: &str| format!("{:margin$}{line}", "").trim_end().to_owned();
    text.lines().map(|text| MessageLine { text: add_margin(text), kind: kind.clone() }).collect()
}

fn join_lines(lines: &[MessageLine]) -> String {
    lines.iter().map(|line| line.text.as_str()).collect::<Vec<_>>().join("\n")
}
