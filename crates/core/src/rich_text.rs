//! Prose with drawings, kept apart so that a renderer wraps only the prose.

use std::fmt;

use crate::text::indent;

/// The number of spaces before each row of a drawing in plain text.
const DRAWING_INDENT: usize = 2;

/// A sequence of paragraphs, such as the symptom of a failure. It displays as plain text, with
/// drawings indented.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "protocol", serde(from = "StoredRichText"))]
pub struct RichText(Vec<Paragraph>);

/// Prose, a drawing, or a drawing with its caption. At least one of the fields is non-empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct Paragraph {
    /// Text that may be wrapped. It is the caption if `drawing` is non-empty.
    pub prose: String,
    /// Preformatted rows, without indentation.
    pub drawing: String,
}

impl RichText {
    /// The paragraphs of `prose`, which are separated by blank lines.
    pub fn from_prose(prose: &str) -> Self {
        Self::default().with_prose(prose)
    }

    /// Parses text that has no other structure than its indentation, such as a panic's message.
    /// Indented lines become drawings.
    pub fn from_plain_text(text: &str) -> Self {
        let (mut result, mut paragraph) = (Self::default(), Paragraph::default());
        for line in text.lines() {
            let row = line.strip_prefix("  ").or(line.strip_prefix(' '));
            if line.is_empty() || (row.is_none() && !paragraph.drawing.is_empty()) {
                result.push(std::mem::take(&mut paragraph));
            }
            match row {
                Some(row) => append_line(&mut paragraph.drawing, row),
                None => append_line(&mut paragraph.prose, line),
            }
        }
        result.push(paragraph);
        result
    }

    /// Appends the paragraphs of `prose`, which are separated by blank lines.
    #[must_use]
    pub fn with_prose(mut self, prose: &str) -> Self {
        for prose in prose.split("\n\n") {
            self.push(Paragraph { prose: prose.trim_matches('\n').into(), drawing: String::new() });
        }
        self
    }

    /// Appends `drawing` without a caption.
    #[must_use]
    pub fn with_drawing(self, drawing: &str) -> Self {
        self.with_captioned_drawing("", drawing)
    }

    /// Appends `drawing` directly below `caption`, without trailing spaces or outer blank rows.
    #[must_use]
    pub fn with_captioned_drawing(mut self, caption: &str, drawing: &str) -> Self {
        let rows: Vec<&str> = drawing.lines().map(str::trim_end).collect();
        let drawing = rows.join("\n").trim_matches('\n').to_owned();
        self.push(Paragraph { prose: caption.to_owned(), drawing });
        self
    }

    /// Appends the paragraphs of `other`.
    #[must_use]
    pub fn concat(mut self, other: &Self) -> Self {
        other.0.iter().for_each(|paragraph| self.push(paragraph.clone()));
        self
    }

    /// The paragraphs, in order.
    pub fn paragraphs(&self) -> &[Paragraph] {
        &self.0
    }

    /// Every piece of prose and every drawing, in order, for editing in place.
    pub fn texts_mut(&mut self) -> impl Iterator<Item = &mut String> {
        self.0.iter_mut().flat_map(|paragraph| [&mut paragraph.prose, &mut paragraph.drawing])
    }

    /// A copy of at most `max_lines` lines, counting the blank line between paragraphs. If lines
    /// are omitted, the last line gives their number.
    #[must_use]
    pub fn truncate(&self, max_lines: usize) -> Self {
        let line_counts = self.0.iter().map(|paragraph| paragraph.lines().count() + 1);
        let line_count = line_counts.sum::<usize>().saturating_sub(1);
        if line_count <= max_lines {
            return self.clone();
        }
        let mut remaining = max_lines.saturating_sub(1);
        let notice = format!("... {} more lines", line_count - remaining);
        let mut result = Self::default();
        for paragraph in &self.0 {
            let mut kept = Paragraph {
                prose: take_lines(&paragraph.prose, &mut remaining),
                drawing: take_lines(&paragraph.drawing, &mut remaining),
            };
            if remaining == 0 {
                append_line(&mut kept.drawing, &notice);
                result.push(kept);
                break;
            }
            result.push(kept);
            remaining -= 1;
        }
        result
    }

    /// The text up to the first blank line, joined into one line.
    pub fn summary(&self) -> String {
        let lines = self.0.iter().take(1).flat_map(Paragraph::lines);
        lines.take_while(|line| !line.is_empty()).map(str::trim).collect::<Vec<_>>().join(" ")
    }

    /// Drops an empty `paragraph`, and merges one without prose into a preceding drawing.
    fn push(&mut self, paragraph: Paragraph) {
        match self.0.last_mut() {
            _ if paragraph.prose.is_empty() && paragraph.drawing.is_empty() => {}
            Some(last) if paragraph.prose.is_empty() && !last.drawing.is_empty() => {
                last.drawing += "\n\n";
                last.drawing += &paragraph.drawing;
            }
            _ => self.0.push(paragraph),
        }
    }
}

impl Paragraph {
    fn lines(&self) -> impl Iterator<Item = &str> {
        self.prose.lines().chain(self.drawing.lines())
    }
}

impl fmt::Display for RichText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let format_paragraph = |Paragraph { prose, drawing }: &Paragraph| {
            let mut text = prose.clone();
            if !drawing.is_empty() {
                append_line(&mut text, &indent(drawing, DRAWING_INDENT));
            }
            text
        };
        formatter.write_str(&self.0.iter().map(format_paragraph).collect::<Vec<_>>().join("\n\n"))
    }
}

fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}

/// At most `remaining` lines of `text`. Their number is subtracted from `remaining`.
fn take_lines(text: &str, remaining: &mut usize) -> String {
    let lines: Vec<&str> = text.lines().take(*remaining).collect();
    *remaining -= lines.len();
    lines.join("\n")
}

/// The formats in which a [`RichText`] is found on disk.
#[cfg(feature = "protocol")]
#[derive(serde::Deserialize)]
#[serde(untagged)]
enum StoredRichText {
    Paragraphs(Vec<Paragraph>),
    /// A symptom in a `.marks/` directory of the first release.
    PlainText(String),
}

#[cfg(feature = "protocol")]
impl From<StoredRichText> for RichText {
    fn from(stored: StoredRichText) -> Self {
        match stored {
            StoredRichText::Paragraphs(paragraphs) => Self(paragraphs),
            StoredRichText::PlainText(text) => Self::from_plain_text(&text),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::first_lines;

    const SAMPLE_TEXT: &str = "One.\nTwo.\n\n  Q.\n\n   Q\n\nYours:\n  ..\n  .Q\n\nThree.\nFour.";

    fn build_sample() -> RichText {
        RichText::from_prose("One.\nTwo.")
            .with_drawing("Q. \n")
            .with_drawing(" Q")
            .with_captioned_drawing("Yours:", "..\n.Q")
            .with_drawing("")
            .with_prose("Three.\nFour.")
    }

    #[test]
    fn plain_text_round_trips() {
        assert_eq!(build_sample().to_string(), SAMPLE_TEXT);
        assert_eq!(RichText::from_plain_text(SAMPLE_TEXT), build_sample());
    }

    #[test]
    fn truncation_matches_that_of_the_plain_text_at_every_length() {
        for max_lines in 2..15 {
            let expected = RichText::from_plain_text(&first_lines(SAMPLE_TEXT, max_lines));
            assert_eq!(build_sample().truncate(max_lines), expected, "{max_lines} lines");
        }
    }

    #[test]
    fn summary_joins_the_lines_before_the_first_blank_line() {
        let text = RichText::from_plain_text("assertion failed\n  left: 1\n right: 2");
        assert_eq!(text.with_drawing("Q.").summary(), "assertion failed left: 1 right: 2");
    }

    #[cfg(feature = "protocol")]
    #[test]
    fn deserializes_from_paragraphs_and_from_a_stored_string() {
        for json in [serde_json::to_string(&build_sample()), serde_json::to_string(SAMPLE_TEXT)] {
            assert_eq!(serde_json::from_str::<RichText>(&json.unwrap()).unwrap(), build_sample());
        }
    }
}
