//! Applies the repair operators to a correct solution, to generate mutants for testing a suite.

use std::collections::{HashMap, HashSet};

use fastrand::Rng;
use kata_core::Source;
use kata_core::text::clip;
use kata_source::ast::Program;
use kata_source::text_edit::apply_edits;
use similar::{ChangeTag, TextDiff};

use crate::repair::edit::CandidateEdit;
use crate::repair::operators::{self, DonorPool};

/// The limits on the diff in a mutant's name.
const MAX_DIFF_LINE_CHARS: usize = 90;
const MAX_DIFF_LINES: usize = 4;

/// Returns up to `max_count` distinct mutants of `source`, sampled with `seed`. The signatures of
/// `entry_points` are not changed. A mutant's name gives its location and its diff.
pub fn generate_mutants(
    source: &Source,
    entry_points: &[String],
    max_count: usize,
    seed: u64,
) -> Vec<Source> {
    let Ok(program) = Program::parse(&source.text) else { return Vec::new() };
    let mut edits = operators::propose_edits(&program, entry_points, &DonorPool::default());
    Rng::with_seed(seed).shuffle(&mut edits);
    // Round-robin over the kinds, so that those with many edits do not dominate the sample.
    let mut counts = HashMap::new();
    edits.sort_by_cached_key(|edit| {
        *counts.entry(edit.kind).and_modify(|count| *count += 1).or_insert(0)
    });
    let mut seen = HashSet::from([source.text.clone()]);
    let to_mutant = |edit: CandidateEdit| {
        let text =
            apply_edits(&source.text, &edit.text_edits).filter(|text| seen.insert(text.clone()))?;
        Some(Source { name: format_mutant_name(source, &text), text })
    };
    edits.into_iter().filter_map(to_mutant).take(max_count).collect()
}

fn format_mutant_name(source: &Source, mutated_text: &str) -> String {
    let diff = TextDiff::from_lines(source.text.as_str(), mutated_text);
    let line =
        1 + diff.iter_all_changes().take_while(|change| change.tag() == ChangeTag::Equal).count();
    let diff_lines =
        (diff.iter_all_changes()).filter(|change| change.tag() != ChangeTag::Equal).map(|change| {
            format!("\n  {} {}", change.tag(), clip(change.value().trim(), MAX_DIFF_LINE_CHARS))
        });
    let (file, line) = source.locate_line(line);
    format!("{file}:{line}{}", diff_lines.take(MAX_DIFF_LINES).collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn generate_names(max_count: usize, seed: u64) -> Vec<String> {
        let text = "pub fn go(n: usize) -> Vec<usize> {\n    (0..n).rev().collect()\n}\n".into();
        let mutants = generate_mutants(
            &Source { name: "lib.rs".into(), text },
            &["go".into()],
            max_count,
            seed,
        );
        mutants.into_iter().map(|mutant| mutant.name).collect()
    }

    #[test]
    fn mutant_name_has_line_and_diff() {
        let expected = "lib.rs:2\n  - (0..n).rev().collect()\n  + (0..n).collect()".to_owned();
        let names = generate_names(usize::MAX, 0);
        assert!(names.contains(&expected), "{names:?}");
    }

    #[test]
    fn seed_determines_the_sample() {
        let sample = generate_names(2, 1);
        assert_eq!(sample.len(), 2);
        assert_eq!(sample, generate_names(2, 1));
        assert!((2..9).any(|seed| generate_names(2, seed) != sample));
    }
}
