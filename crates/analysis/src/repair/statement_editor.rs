//! Builds text edits that insert, replace and remove statements in the file's own formatting.

use std::ops::Range;

use kata_source::text_edit::TextEdit;

/// Edits one source text, preserving its indentation and line endings.
///
/// A statement is identified by its byte range. Inserted code uses `\n` and starts unindented.
#[derive(Clone, Copy)]
pub struct StatementEditor<'a> {
    text: &'a str,
}

impl<'a> StatementEditor<'a> {
    /// Creates an editor for the whole file `text`.
    pub fn new(text: &'a str) -> Self {
        Self { text }
    }

    /// Inserts `code` on its own line before `statement`.
    pub fn insert_before(&self, statement: &Range<usize>, code: &str) -> TextEdit {
        TextEdit::insert(statement.start, self.indent_like(statement, &format!("{code}\n")))
    }

    /// Inserts `code` on its own line after `statement` and any trailing comment.
    pub fn insert_after(&self, statement: &Range<usize>, code: &str) -> TextEdit {
        let rest = self.rest_of_line(statement.end);
        let is_last_on_line = rest.trim().is_empty() || rest.trim_start().starts_with("//");
        let offset = statement.end + if is_last_on_line { rest.len() } else { 0 };
        TextEdit::insert(offset, self.indent_like(statement, &format!("\n{code}")))
    }

    /// Inserts `code` as the first statement of `block`, which is part of the statement `parent`.
    pub fn insert_first_in(
        &self,
        parent: &Range<usize>,
        block: &Range<usize>,
        code: &str,
    ) -> TextEdit {
        let line = format!("\n{}{code}", self.indent_unit());
        TextEdit::insert(block.start + 1, self.indent_like(parent, &line))
    }

    /// Replaces `statement` with `code`.
    pub fn replace(&self, statement: &Range<usize>, code: &str) -> TextEdit {
        TextEdit::replace(statement.clone(), self.indent_like(statement, code))
    }

    /// Removes `statement`, and its lines too if they contain nothing else.
    pub fn remove(&self, statement: &Range<usize>) -> TextEdit {
        let (line_start, rest) =
            (self.line_start(statement.start), self.rest_of_line(statement.end));
        if !self.text[line_start..statement.start].trim().is_empty() || !rest.trim().is_empty() {
            return TextEdit::replace(statement.clone(), "");
        }
        let trailing_length =
            self.text[statement.end..].find('\n').map_or(rest.len(), |index| index + 1);
        TextEdit::replace(line_start..statement.end + trailing_length, "")
    }

    /// Exchanges the texts of two ranges.
    pub fn swap(&self, first: Range<usize>, second: Range<usize>) -> [TextEdit; 2] {
        let (first_text, second_text) = (&self.text[first.clone()], &self.text[second.clone()]);
        [TextEdit::replace(first, second_text), TextEdit::replace(second, first_text)]
    }

    /// Returns the text of `statements` without their indentation, for insertion elsewhere.
    pub fn dedent(&self, statements: &Range<usize>) -> String {
        let line_break = self.indent_like(statements, "\n");
        self.text[statements.clone()].replace(&line_break, "\n").replace('\r', "")
    }

    /// Replaces each `\n` in `code` with the file's line ending and the indentation of `statement`.
    pub fn indent_like(&self, statement: &Range<usize>, code: &str) -> String {
        let line = &self.text[self.line_start(statement.start)..];
        let indentation = &line[..line.len() - line.trim_start_matches([' ', '\t']).len()];
        let line_ending = if self.text.contains("\r\n") { "\r\n" } else { "\n" };
        code.replace('\n', &format!("{line_ending}{indentation}"))
    }

    /// Formats `if condition { statement }` on three lines.
    pub fn format_if(&self, condition: &str, statement: &str) -> String {
        self.format_block(&format!("if {condition}"), statement)
    }

    /// Formats `header { statement }` on three lines.
    pub fn format_block(&self, header: &str, statement: &str) -> String {
        format!("{header} {{\n{}{statement}\n}}", self.indent_unit())
    }

    fn indent_unit(&self) -> &'static str {
        if self.text.contains("\n\t") { "\t" } else { "    " }
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
    }

    fn rest_of_line(&self, offset: usize) -> &str {
        self.text[offset..].split(['\r', '\n']).next().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use kata_source::text_edit::apply_edits;

    use super::*;

    #[test]
    fn edits_preserve_tabs_comments_and_crlf() {
        let text = "{\r\n\ta(); // why\r\n\tb();\r\n}";
        let (editor, first, second) = (StatementEditor::new(text), 4..8, 18..22);
        let apply = |text_edit| apply_edits(text, &[text_edit]).unwrap();
        let expected = "{\r\n\ta(); // why\r\n\tc();\r\n\tb();\r\n}";
        assert_eq!(apply(editor.insert_after(&first, "c();")), expected);
        assert_eq!(apply(editor.insert_before(&second, "c();")), expected);
        assert_eq!(apply(editor.remove(&second)), "{\r\n\ta(); // why\r\n}");
        assert_eq!(apply(editor.remove(&first)), "{\r\n\t // why\r\n\tb();\r\n}");
    }
}
