//! Edits to a text by byte range. Everything outside the edited ranges is preserved.

use std::ops::Range;

/// Replacement text for a byte range.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct TextEdit {
    /// The bytes of the original text to remove. Empty for an insertion.
    pub range: Range<usize>,
    /// The text to insert there. Empty for a deletion.
    pub text: String,
}

impl TextEdit {
    /// Replaces the bytes in `range` with `text`.
    pub fn replace(range: Range<usize>, text: impl Into<String>) -> Self {
        Self { range, text: text.into() }
    }

    /// Inserts `text` before the byte at `offset`.
    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(offset..offset, text)
    }

    /// Deletes the bytes in `range`.
    pub fn delete(range: Range<usize>) -> Self {
        Self::replace(range, "")
    }
}

/// Applies `edits`, given in any order, to `text`. Insertions at one offset keep their order.
///
/// Returns `None` if two edits overlap, or if a range is not on character boundaries of `text`.
pub fn apply_edits(text: &str, edits: &[TextEdit]) -> Option<String> {
    let (edited, skipped_count) = apply_sorted_edits(text, &sort_edits(edits));
    (skipped_count == 0).then_some(edited)
}

/// Like [`apply_edits`], but applies a repeated edit once, and skips an edit that has an invalid
/// range or overlaps one that starts earlier.
pub fn apply_edits_skipping_conflicts(text: &str, edits: &[TextEdit]) -> String {
    let mut sorted_edits = sort_edits(edits);
    sorted_edits.dedup();
    apply_sorted_edits(text, &sorted_edits).0
}

fn sort_edits(edits: &[TextEdit]) -> Vec<&TextEdit> {
    let mut sorted_edits: Vec<&TextEdit> = edits.iter().collect();
    sorted_edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    sorted_edits
}

/// Returns the edited text, and the number of `edits` that could not be applied.
fn apply_sorted_edits(text: &str, edits: &[&TextEdit]) -> (String, usize) {
    let (mut edited, mut offset, mut skipped_count) = (String::new(), 0, 0);
    for edit in edits {
        match text.get(offset..edit.range.start) {
            Some(unchanged) if text.is_char_boundary(edit.range.end) => {
                edited.extend([unchanged, &edit.text]);
                offset = edit.range.end;
            }
            _ => skipped_count += 1,
        }
    }
    (edited + &text[offset..], skipped_count)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn edits_are_applied_in_offset_order() {
        let edits = [
            TextEdit::replace(2..3, "C"),
            TextEdit::insert(2, "+"),
            TextEdit::delete(3..4),
            TextEdit::insert(0, ">"),
            TextEdit::insert(0, " "),
        ];
        assert_eq!(apply_edits("abcd", &edits).unwrap(), "> ab+C");
    }

    #[test]
    fn overlapping_and_invalid_ranges_are_rejected() {
        assert_eq!(apply_edits("abcd", &[TextEdit::delete(0..2), TextEdit::delete(1..3)]), None);
        assert_eq!(apply_edits("abcd", &[TextEdit::delete(3..5)]), None);
        assert_eq!(apply_edits("é", &[TextEdit::delete(0..1)]), None);
    }

    #[test]
    fn conflicting_and_repeated_edits_can_be_skipped() {
        let edits = [
            TextEdit::replace(1..3, "X"),
            TextEdit::replace(0..2, "Y"),
            TextEdit::insert(4, "!"),
            TextEdit::insert(4, "!"),
            TextEdit::delete(9..10),
        ];
        assert_eq!(apply_edits_skipping_conflicts("abcd", &edits), "Ycd!");
    }
}
