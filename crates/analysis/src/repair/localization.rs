//! Fault localization: turns each kind of evidence into suspect lines, and ranks them.

mod state_leak;
mod trace;

use kata_core::{Failure, Source};
use kata_source::ast::Program;
use kata_source::line_index::LineIndex;

pub use self::trace::locate_by_trace;
use super::edit::{CandidateEdit, Priority};
use super::location::{Location, LocationBasis, deduplicate_locations};
use super::search::{PartialRepair, SearchResult};
use crate::instrument::StateLeak;

/// An edit that leaves at most this share of the distance to correct answers is no coincidence.
const MAX_SIGNIFICANT_DISTANCE_RATIO: f64 = 0.5;

/// Lists the locations that are known before any edit is tried: `warnings`, the line of
/// `state_leak`, and the line at which `failure` panicked.
pub fn list_initial_locations(
    source: &Source,
    failure: &Failure,
    state_leak: Option<&StateLeak>,
    warnings: Vec<Location>,
) -> Vec<Location> {
    let leak_location = state_leak.and_then(|leak| {
        let (line, question) = state_leak::locate_leak(leak, &Program::parse(&source.text).ok()?);
        let description = leak.with_file_line(source).describe();
        let question = format!("{description} Line {} {question}", source.locate_line(line).1);
        Some(Location { line, question, basis: LocationBasis::UndoCheck })
    });
    let panic_location = failure.line.map(|line| {
        let question = format!(
            "Line {} panics: {}. Where do its values come from?",
            source.locate_line(line).1,
            failure.summary().trim_end_matches('.')
        );
        Location { line, question, basis: LocationBasis::Panic }
    });
    warnings.into_iter().chain(leak_location).chain(panic_location).collect()
}

/// Merges `initial_locations` with the partial results of a search, best first.
pub fn rank_locations(
    source: &Source,
    initial_locations: &[Location],
    result: &SearchResult,
) -> Vec<Location> {
    let faulty_block = result.faulty_block_offset.map(|offset| {
        let line = LineIndex::new(&source.text).line_number(offset);
        let question = format!(
            "Line {} begins a part without which the answers are right, so the mistake is in \
             what it works out. What should that be, for a small input?",
            source.locate_line(line).1
        );
        Location { line, question, basis: LocationBasis::Partial }
    });
    let locate_partial = |expected_significance: bool| {
        (result.partial.iter())
            .filter(move |partial| is_significant(partial) == expected_significance)
            .flat_map(|partial| {
                locate_edits(&source.text, &partial.patch.edits[..1], LocationBasis::Partial)
            })
    };
    let (warnings, others): (Vec<_>, Vec<_>) = (initial_locations.iter().cloned())
        .partition(|location| location.basis == LocationBasis::Compiler);
    deduplicate_locations(
        (warnings.into_iter().chain(faulty_block))
            .chain(locate_partial(true))
            .chain(others)
            .chain(locate_partial(false)),
    )
}

/// Returns a location with this `basis` for each line of `text` that one of `edits` points at.
pub fn locate_edits(text: &str, edits: &[CandidateEdit], basis: LocationBasis) -> Vec<Location> {
    deduplicate_locations(edits.iter().map(|edit| Location {
        line: edit.line_number(text),
        question: edit.format_question(text),
        basis,
    }))
}

/// Whether the first edit of `partial` is likely to be at a real mistake.
pub fn is_significant(partial: &PartialRepair) -> bool {
    let first = &partial.patch.edits[0];
    // An improbable edit or a deletion usually masks a mistake that is elsewhere.
    first.is_likely_undo_fix()
        || (partial.remaining_distance_ratio <= MAX_SIGNIFICANT_DISTANCE_RATIO
            && first.priority < Priority::VeryLow)
}
