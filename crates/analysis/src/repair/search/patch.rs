//! A sequence of candidate edits, with all offsets mapped back to the original file.

use kata_source::text_edit::{TextEdit, apply_edits};

use crate::repair::edit::CandidateEdit;

/// Edits that were applied one after another, each to the result of those before it.
#[derive(Clone, Default)]
pub struct Patch {
    /// In order of application, with offsets in the original text.
    pub edits: Vec<CandidateEdit>,
    /// The text edits of all `edits`, in text order, each with the index of its edit.
    text_edits: Vec<(usize, TextEdit)>,
    /// The text edits of the last edit, with offsets in the text that the earlier edits produce.
    last_change: Vec<TextEdit>,
}

impl Patch {
    /// Returns all its text edits, with offsets in the original text.
    pub fn to_text_edits(&self) -> Vec<TextEdit> {
        self.text_edits.iter().map(|(_, text_edit)| text_edit.clone()).collect()
    }

    /// Returns the result of patching `original_text`.
    pub fn apply_to(&self, original_text: &str) -> String {
        apply_edits(original_text, &self.to_text_edits())
            .expect("the text edits of a patch do not overlap")
    }

    /// The change from the parent patch's text to this patch's text.
    pub(super) fn last_change(&self) -> &[TextEdit] {
        &self.last_change
    }

    /// Returns this patch followed by `edit`, whose offsets refer to the patched text. Returns
    /// `None` if `edit` modifies text that this patch wrote, which cannot hold a mistake of the learner's.
    pub(super) fn with_edit(&self, edit: &CandidateEdit) -> Option<Self> {
        let mut mapped = Vec::new();
        for TextEdit { range, text } in &edit.text_edits {
            let (position, shift) = self.count_preceding(range.start);
            let range =
                range.start.checked_add_signed(-shift)?..range.end.checked_add_signed(-shift)?;
            if self.text_edits.get(position).is_some_and(|(_, next)| next.range.start < range.end) {
                return None;
            }
            mapped.push((position, TextEdit::replace(range, text)));
        }
        let mut patch = Self { last_change: edit.text_edits.clone(), ..self.clone() };
        patch.edits.push(CandidateEdit {
            offset: self.to_original_offset(edit.offset),
            related_offset: edit.related_offset.map(|offset| self.to_original_offset(offset)),
            text_edits: mapped.iter().map(|(_, text_edit)| text_edit.clone()).collect(),
            ..edit.clone()
        });
        mapped.sort_by_key(|(position, text_edit)| {
            (*position, text_edit.range.start, text_edit.range.end)
        });
        for (position, text_edit) in mapped.into_iter().rev() {
            patch.text_edits.insert(position, (self.edits.len(), text_edit));
        }
        Some(patch)
    }

    /// Returns this patch without `edits[index]`.
    pub(super) fn without_edit(&self, index: usize) -> Self {
        let mut patch = self.clone();
        patch.edits.remove(index);
        patch.text_edits.retain(|(edit_index, _)| *edit_index != index);
        for (edit_index, _) in &mut patch.text_edits {
            *edit_index -= usize::from(*edit_index > index);
        }
        patch
    }

    /// Maps `offset` in the patched text to the original. Inserted text maps to the start of its edit.
    fn to_original_offset(&self, offset: usize) -> usize {
        let (position, shift) = self.count_preceding(offset);
        let next_start =
            self.text_edits.get(position).map_or(usize::MAX, |(_, next)| next.range.start);
        offset.saturating_add_signed(-shift).min(next_start)
    }

    /// Returns how many text edits end by `offset` of the patched text, and how many bytes they add.
    fn count_preceding(&self, offset: usize) -> (usize, isize) {
        let mut shift = 0;
        for (position, (_, TextEdit { range, text })) in self.text_edits.iter().enumerate() {
            if (range.start + text.len()).saturating_add_signed(shift) > offset {
                return (position, shift);
            }
            shift += text.len() as isize - range.len() as isize;
        }
        (self.text_edits.len(), shift)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use kata_core::Family;

    use super::*;
    use crate::repair::edit::{EditTemplate, Priority};
    use crate::repair::edit_kind::EditKind;

    fn to_candidate(text_edit: TextEdit) -> CandidateEdit {
        EditTemplate::new(EditKind::OffByOne, Family::WrongCheck, text_edit.range.start, "")
            .to_edit(Priority::Medium, [text_edit])
    }

    #[test]
    fn patch_equals_sequential_application_of_its_edits() {
        let (original, mut rng, mut max_edit_count) = ("abcdefgh", Rng::with_seed(8), 0);
        for _ in 0..500 {
            let (mut patch, mut expected) = (Patch::default(), original.to_owned());
            for replacement in ["XX", "", "Y", "ZZZ"] {
                let start = rng.usize(..=expected.len());
                let text_edit = TextEdit::replace(
                    start..expected.len().min(start + rng.usize(..3)),
                    replacement,
                );
                if let Some(extended) = patch.with_edit(&to_candidate(text_edit.clone())) {
                    (patch, expected) = (extended, apply_edits(&expected, &[text_edit]).unwrap());
                    assert_eq!(patch.apply_to(original), expected);
                }
            }
            max_edit_count = max_edit_count.max(patch.edits.len());
        }
        assert_eq!(max_edit_count, 4);
    }

    #[test]
    fn edit_keeps_its_original_offset_and_can_be_removed() {
        let first = Patch::default().with_edit(&to_candidate(TextEdit::insert(1, "XXX"))).unwrap();
        assert!(first.with_edit(&to_candidate(TextEdit::replace(2..3, "y"))).is_none());
        let both = first.with_edit(&to_candidate(TextEdit::replace(5..6, "C"))).unwrap();
        assert_eq!(both.edits[1].offset, 2);
        assert_eq!(both.without_edit(0).apply_to("abc"), "abC");
    }
}
