//! Ranks candidate edits by cost, which sets both the order of evaluation and the preferred repair.

use std::collections::HashSet;

use kata_core::{Family, Verdict};
use kata_source::line_index::LineIndex;
use kata_source::text_edit::TextEdit;

use crate::instrument::StateLeak;
use crate::repair::edit::CandidateEdit;
use crate::repair::edit_kind::EditKind;

// Each bonus is subtracted from an edit's base cost. The levels of `Priority` are 10 apart.
const TOP_CAUSE_BONUS: i32 = 11;
/// Slow candidates take long to reject, so a fix for slowness precedes edits of equal cost.
const SPEEDUP_BONUS: i32 = 2;
const OTHER_CAUSE_BONUS: i32 = 5;
const LEAKED_VARIABLE_BONUS: i32 = 15;
const SUSPECT_LINE_BONUS: i32 = 12;
/// A state change without any undo is rarely intended.
const LIKELY_UNDO_BONUS: i32 = 4;

/// The kinds that add a check or a mark, and so may prune the search.
const PRUNING_KINDS: [EditKind; 5] = [
    EditKind::MissingCheck,
    EditKind::MissingGuard,
    EditKind::MissingStatement,
    EditKind::MissingBaseCase,
    EditKind::MissingMark,
];
/// More edits than this cannot be evaluated within the time limit.
const MAX_RANKED_EDITS: usize = 2500;
/// The limit on an edit's removed and added lines together, which keeps a repair easy to read.
const MAX_CHANGED_LINES: usize = 12;

/// The evidence about a file's mistake that is available before any edit is evaluated.
#[derive(Clone, Debug, Default)]
pub struct RankingSignals {
    /// The families of the diagnosed causes, likeliest first.
    pub cause_families: Vec<Family>,
    /// The variables that a recursive call did not restore.
    pub leaked_variables: Vec<String>,
    /// The line numbers of a panic and of compiler warnings.
    pub suspect_lines: Vec<usize>,
}

impl RankingSignals {
    /// Collects the signals of a failing `verdict` and of the undo check's `state_leak`, if any.
    pub fn from_verdict(verdict: &Verdict, state_leak: Option<&StateLeak>) -> Self {
        let leaks = state_leak.iter().flat_map(|leak| &leak.variables);
        Self {
            cause_families: verdict.causes.iter().map(|cause| cause.family).collect(),
            leaked_variables: leaks.map(|leak| leak.name.clone()).collect(),
            suspect_lines: verdict.failure.iter().filter_map(|failure| failure.line).collect(),
        }
    }

    /// Whether the family of `edit` can fix the likeliest cause.
    pub(crate) fn matches_top_cause(&self, edit: &CandidateEdit) -> bool {
        // Every edit outside the search has the family `OutputFormat`, so that is no evidence.
        edit.family != Family::OutputFormat
            && self.cause_families.first().is_some_and(|&cause| can_fix(edit.family, cause))
    }

    /// Returns these signals without the causes whose family one of the applied `edits` has.
    pub(crate) fn without_addressed_causes(&self, edits: &[CandidateEdit]) -> Self {
        let mut signals = self.clone();
        signals.cause_families.retain(|&cause| edits.iter().all(|edit| edit.family != cause));
        signals
    }
}

/// Returns `edits` of `text` with their costs, lowest first. A lower cost means a likelier repair.
/// Duplicate, empty, self-overlapping and oversized edits are dropped.
pub fn rank_edits(
    text: &str,
    edits: Vec<CandidateEdit>,
    signals: &RankingSignals,
) -> Vec<(i32, CandidateEdit)> {
    let may_be_slow = signals.cause_families.contains(&Family::NoPruning);
    let is_slowness_top_cause = signals.cause_families.first() == Some(&Family::NoPruning);
    let lines = LineIndex::new(text);
    let mut ranked: Vec<_> = (edits.into_iter())
        // Reordering the choices can mask a wrong answer, and never fixes one.
        .filter(|edit| may_be_slow || edit.kind != EditKind::MissingChoiceOrder)
        .map(|mut edit| {
            // If the answers are correct, an additional check or mark can only serve to prune.
            if is_slowness_top_cause && PRUNING_KINDS.contains(&edit.kind) {
                edit.family = Family::NoPruning;
            }
            (compute_cost(&edit, lines.line_number(edit.offset), signals), edit)
        })
        .collect();
    ranked.sort_by_key(|&(cost, _)| cost);
    let mut seen = HashSet::new();
    ranked.retain(|(_, edit)| {
        let mut normalized: Vec<TextEdit> =
            edit.text_edits.iter().filter_map(|text_edit| normalize(text, text_edit)).collect();
        normalized.sort_by_key(|text_edit| (text_edit.range.start, text_edit.range.end));
        let are_disjoint =
            normalized.windows(2).all(|pair| pair[0].range.end <= pair[1].range.start);
        let count_lines = |text_edit: &TextEdit| {
            text_edit.text.lines().count() + text[text_edit.range.clone()].lines().count()
        };
        let is_small = normalized.iter().map(count_lines).sum::<usize>() <= MAX_CHANGED_LINES;
        !normalized.is_empty() && are_disjoint && is_small && seen.insert(normalized)
    });
    ranked.truncate(MAX_RANKED_EDITS);
    ranked
}

/// Returns the base cost of `edit`, which is at `line`, less the bonuses that `signals` give it.
fn compute_cost(edit: &CandidateEdit, line: usize, signals: &RankingSignals) -> i32 {
    let cause_rank = signals.cause_families.iter().position(|&cause| can_fix(edit.family, cause));
    let is_mentioned = |variable: &String| {
        edit.text_edits.iter().any(|text_edit| text_edit.text.contains(variable))
    };
    let bonuses = [
        (cause_rank == Some(0), TOP_CAUSE_BONUS),
        (cause_rank == Some(0) && edit.family == Family::NoPruning, SPEEDUP_BONUS),
        (cause_rank > Some(0), OTHER_CAUSE_BONUS),
        (
            edit.is_undo_fix() && signals.leaked_variables.iter().any(is_mentioned),
            LEAKED_VARIABLE_BONUS,
        ),
        (signals.suspect_lines.contains(&line), SUSPECT_LINE_BONUS),
        (edit.is_likely_undo_fix(), LIKELY_UNDO_BONUS),
    ];
    let total_bonus: i32 =
        bonuses.iter().filter(|(applies, _)| *applies).map(|(_, bonus)| bonus).sum();
    edit.priority as i32 - total_bonus
}

/// Trims the prefix and suffix that `text_edit` leaves unchanged, so that equivalent edits compare
/// equal. Returns `None` if it changes nothing.
fn normalize(text: &str, text_edit: &TextEdit) -> Option<TextEdit> {
    let (old, new) = (&text[text_edit.range.clone()], text_edit.text.as_str());
    let length_if_equal = |(old, new): (char, char)| (old == new).then(|| old.len_utf8());
    let prefix_length: usize = old.chars().zip(new.chars()).map_while(length_if_equal).sum();
    let (old, new) = (&old[prefix_length..], &new[prefix_length..]);
    let suffix_length: usize =
        old.chars().rev().zip(new.chars().rev()).map_while(length_if_equal).sum();
    let range = text_edit.range.start + prefix_length..text_edit.range.end - suffix_length;
    (old != new).then(|| TextEdit::replace(range, &new[..new.len() - suffix_length]))
}

/// Whether an edit of `edit_family` can fix a cause of `cause_family`. `NoProgress` and `NoPruning`
/// describe effects, which edits of other families also fix.
fn can_fix(edit_family: Family, cause_family: Family) -> bool {
    use Family::{Duplicates, NoProgress, NoPruning, WrongBaseCase, WrongChoices};
    cause_family == edit_family
        || matches!((cause_family, edit_family), (NoProgress, WrongChoices | WrongBaseCase))
        || matches!((cause_family, edit_family), (NoPruning, Duplicates | WrongBaseCase))
}
