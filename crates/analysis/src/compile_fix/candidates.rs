//! Collects and orders the candidate fixes for one compile error.

use kata_source::lessons::{ErrorContext, Lesson};
use kata_source::rustc::Replacement;
use kata_source::text_edit::TextEdit;

use super::edit::{CandidateFix, EditSet, replace_tokens};
use super::rewrites::apply_rewrite_rules;
use super::structural::{propose_fallback_edits, propose_preferred_edits};

/// Returns the fixes for the error of `context`, the most likely first.
pub fn list_candidate_fixes(context: &ErrorContext) -> Vec<CandidateFix> {
    let suggestions = collect_compiler_suggestions(context);
    let Some(lesson) = Lesson::for_error(context) else { return suggestions };
    let id = lesson.id.as_str();
    let mut fixes = number_fixes(id, propose_preferred_edits(context, id));
    for idiom in context.find_foreign_idioms() {
        let translations = (idiom.translations.iter())
            .map(|text| vec![replace_tokens(context.code, idiom.tokens.clone(), text)]);
        fixes.extend(number_fixes("idiom", translations));
    }
    // The compiler knows the types, so its suggestions come first unless they are known to mislead.
    let trusts_compiler = lesson.caution.is_none()
        && !["number-types", "recording-the-path"].contains(&id)
        && !context.error.mentions("already a mutable borrow");
    let rewrites = apply_rewrite_rules(context, id);
    let groups = if trusts_compiler { [suggestions, rewrites] } else { [rewrites, suggestions] };
    fixes.extend(groups.into_iter().flatten());
    fixes.extend(number_fixes(&format!("{id} fallback"), propose_fallback_edits(context, id)));
    fixes
}

/// Gives each of `edit_sets` a strategy that consists of `label` and its index.
fn number_fixes(label: &str, edit_sets: impl IntoIterator<Item = EditSet>) -> Vec<CandidateFix> {
    (edit_sets.into_iter().enumerate())
        .map(|(index, edits)| CandidateFix { strategy: format!("{label} {index}"), edits })
        .collect()
}

/// Returns rustc's suggestions, as `cargo fix` would apply them.
fn collect_compiler_suggestions(context: &ErrorContext) -> Vec<CandidateFix> {
    let error_file = context.error.primary_span().map(|span| &span.file);
    let to_edit = |Replacement { bytes, text, .. }: &Replacement| {
        TextEdit::replace(bytes.clone(), text.replace("expect(\"REASON\")", "unwrap()"))
    };
    let has_placeholder = |edit: &TextEdit| edit.text.contains("/*") || edit.text.contains("todo!");
    let mut fixes = Vec::new();
    for note in context.error.notes.iter().filter(|note| !note.replacements.is_empty()) {
        let edits: EditSet = (note.replacements.iter())
            .filter(|replacement| Some(&replacement.file) == error_file)
            .map(to_edit)
            .collect();
        let message_without_code: String = note.message.split('`').step_by(2).collect();
        // rustc lists alternatives like the parts of one change, but their offsets do not ascend.
        let alternatives = edits.chunk_by(|edit, next| next.range.start > edit.range.start);
        let edit_sets = [edits.as_slice()].into_iter().chain(alternatives).map(<[_]>::to_vec);
        fixes.extend(number_fixes(&message_without_code, edit_sets));
    }
    fixes.retain(|fix| !fix.edits.iter().any(has_placeholder));
    fixes
}
