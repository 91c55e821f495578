//! Heuristics for every kata whose answer is a list.

mod suspects;

pub use self::suspects::ASSUMPTIONS;
use self::suspects::*;
use super::evidence::Evidence;
use super::general;
use crate::sign::{InputTrait, Sign};
use crate::{Cue, Suspect};

/// The suspects for a wrong list, most specific first. A first failure without a list has none.
pub fn suggest_for_list(evidence: &Evidence) -> Vec<Suspect> {
    if !evidence.first(Sign::Valid) && !evidence.first(Sign::Impossible) {
        return Vec::new();
    }
    if evidence.share(Sign::Growing) > 0.5 && evidence.any(Sign::Impossible) {
        let others = suggest_for_invalid_entries(evidence)
            .into_iter()
            .filter(|_| !evidence.has_right_counts());
        return [PATH_ONLY_GROWS].into_iter().chain(others).collect();
    }
    let by_shape = if evidence.has_right_counts() {
        suggest_for_expected_count(evidence)
    } else if evidence.any(Sign::Impossible) {
        suggest_for_invalid_entries(evidence)
    } else if evidence.any(Sign::Repeat) {
        suggest_for_duplicates(evidence)
    } else {
        suggest_for_missing_entries(evidence)
    };
    [suggest_from_failing_inputs(evidence), by_shape].concat()
}

/// Suspects from which inputs fail, as opposed to how their lists are wrong.
fn suggest_from_failing_inputs(evidence: &Evidence) -> Vec<Suspect> {
    let has_only_valid_entries = !evidence.any(Sign::Impossible);
    let needs_order = general::needs_sorted_input(evidence) && !evidence.has_right_counts();
    let needs_equal_items = has_only_valid_entries && evidence.depends_on(InputTrait::Repeats);
    Suspect::those_with(&[
        (evidence.fails_only_on_the_smallest(), SMALLEST_INPUT_MISHANDLED),
        (needs_equal_items && evidence.any(Sign::Repeat), EQUAL_CHOICES_BOTH_TRIED),
        (needs_equal_items, EQUAL_CHOICES_SKIPPED_TOO_EAGERLY),
        (evidence.all(Sign::Empty) && evidence.shows(Cue::ChangesACopy), RESULTS_GO_INTO_A_COPY),
        (evidence.depends_on(InputTrait::NotPositive), VALUE_AS_MARKER),
        (needs_order, general::ASSUMES_SORTED),
        (
            needs_order && has_only_valid_entries && !evidence.any(Sign::Repeat),
            LEAVES_THE_LOOP_EARLY,
        ),
        (
            evidence.right_on_small_inputs() && evidence.shows(Cue::Narrows),
            general::TYPE_TOO_NARROW,
        ),
    ])
}

/// The search visits the correct nodes, so the bug is in the path or in how it is recorded.
fn suggest_for_expected_count(evidence: &Evidence) -> Vec<Suspect> {
    let undoes = evidence.shows(Cue::Undoes);
    let has_extra_items = evidence.any(Sign::Overfull) && !evidence.any(Sign::Underfull);
    let loses_items = evidence.any(Sign::Underfull);
    Suspect::those_with(&[
        (evidence.mostly(Sign::AllAlike) && !loses_items, RECORDS_THE_WRONG_THING),
        (loses_items && evidence.shows(Cue::Dedups), RECORDS_THE_WRONG_THING),
        (has_extra_items, PATH_KEEPS_TOO_MUCH),
        (undoes && evidence.has_cues(), UNDO_TAKES_THE_WRONG_THING),
        (!loses_items && !evidence.any(Sign::Impossible), RIGHT_COUNT_WITH_REPEATS),
        (undoes, UNDO_TAKES_THE_WRONG_THING),
        (true, RECORDS_THE_WRONG_THING),
        (true, WRONG_NEXT_STEP),
    ])
}

fn suggest_for_invalid_entries(evidence: &Evidence) -> Vec<Suspect> {
    let is_complete = !evidence.any(Sign::Missing);
    Suspect::those_with(&[
        (is_complete, CHECK_TOO_LAX),
        (is_complete, RECORDED_AT_THE_WRONG_TIME),
        (true, WRONG_NEXT_STEP),
        (true, RECORDED_AT_THE_WRONG_TIME),
        (evidence.shows(Cue::Undoes), UNDO_TAKES_THE_WRONG_THING),
        (true, CHECK_TOO_LAX),
    ])
}

fn suggest_for_duplicates(evidence: &Evidence) -> Vec<Suspect> {
    let is_regular = evidence.all(Sign::OneExtra) || evidence.all(Sign::Doubled);
    Suspect::those_with(&[
        (evidence.any(Sign::Reordered), REORDERINGS),
        (evidence.any(Sign::Missing), WRONG_NEXT_STEP),
        (is_regular && evidence.shows(Cue::Bitmask), WRONG_NEXT_STEP),
        (is_regular, RECORDED_TWICE),
        (evidence.shows(Cue::FallsThrough), RECORDED_TWICE),
        (true, REACHED_TWICE),
        (evidence.any(Sign::Missing), UNDO_TAKES_THE_WRONG_THING),
        (true, WRONG_NEXT_STEP),
        (true, RECORDED_TWICE),
    ])
}

fn suggest_for_missing_entries(evidence: &Evidence) -> Vec<Suspect> {
    let exits_early = evidence.shows(Cue::ExitsEarly);
    // With sorted choices, breaking out of the loop is valid pruning.
    let leaves_unsorted_choices = evidence.shows(Cue::LeavesItsLoop) && !evidence.shows(Cue::Sorts);
    let passes_probes = evidence.right_on_small_inputs();
    let is_always_empty = evidence.all(Sign::Empty) && !passes_probes;
    let deduplicates_some = evidence.shows(Cue::Dedups) && evidence.passes_an_input_as_large();
    Suspect::those_with(&[
        (is_always_empty && evidence.shows(Cue::StopsShort), CHOICES_SKIPPED),
        (is_always_empty, NOTHING_RECORDED),
        (evidence.all(Sign::Single) || evidence.mostly(Sign::Growing), STOPS_AT_THE_FIRST),
        (leaves_unsorted_choices && !passes_probes, LEAVES_THE_LOOP_EARLY),
        (passes_probes && evidence.all(Sign::RoundCount), LIST_CAPPED),
        (evidence.all(Sign::MissingLongest) && !is_always_empty, STOPS_TOO_SHALLOW),
        (deduplicates_some && !evidence.any(Sign::Empty), DIFFERENT_ANSWERS_MERGED),
        (
            evidence.all(Sign::OneShort) && !passes_probes && evidence.share(Sign::Empty) < 0.5,
            ONE_END_LOST,
        ),
        (true, CHOICES_SKIPPED),
        (true, CHECK_TOO_STRICT),
        (exits_early, LEAVES_THE_LOOP_EARLY),
        (true, CHOICE_STAYS_TAKEN),
    ])
}
