//! Input formats, checks and heuristics for katas whose candidates must sum to a target.

use super::items;
use crate::text::compact;
use crate::{Cue, Evidence, Family, Suspect, Symptom, parse};

use crate::domain::sign::{self, InputTrait, Sign};

/// The candidates and the target.
pub type Input = (Vec<u32>, u32);

/// [`describe`] summarizes a longer list by the multiplicity of each value.
const MAX_LISTED_CANDIDATES: usize = 20;
const MAX_NUMBER: u32 = 1000;

/// Each list of candidates with each of the `targets`.
pub fn with_targets(
    lists: impl IntoIterator<Item = Vec<u32>>,
    targets: std::ops::RangeInclusive<u32>,
) -> Vec<Input> {
    let pair_with_targets =
        |list: Vec<u32>| targets.clone().map(move |target| (list.clone(), target));
    lists.into_iter().flat_map(pair_with_targets).collect()
}

/// Parses `[2,3,5] 8`, with 1 to `max_count` candidates.
pub fn parse(text: &str, max_count: usize) -> Result<Input, String> {
    let (list, target) = parse::list_and_last(text, "target")?;
    let candidates = parse::numbers(list, "candidate", 1..=MAX_NUMBER, max_count)?;
    if candidates.is_empty() {
        return Err("there must be at least one candidate".into());
    }
    Ok((candidates, parse::number(target, "the target", 1..=MAX_NUMBER)?))
}

/// The inverse of [`parse()`].
pub fn write((candidates, target): &Input) -> String {
    format!("{} {target}", compact(candidates))
}

/// `candidates = [2, 3], target = 7`, or a long list by how often it holds each value.
pub fn describe((candidates, target): &Input) -> String {
    if candidates.len() <= MAX_LISTED_CANDIDATES {
        return format!("candidates = {candidates:?}, target = {target}");
    }
    let mut sorted = candidates.clone();
    sorted.sort_unstable();
    let multiplicities: Vec<(u32, usize)> =
        sorted.chunk_by(u32::eq).map(|equals| (equals[0], equals.len())).collect();
    let describe_range = |range: &[(u32, usize)]| {
        let ((first, copies), (last, _)) = (range[0], range[range.len() - 1]);
        if first == last {
            format!("{copies} of {first}")
        } else {
            format!("{copies} each of {first} to {last}")
        }
    };
    let ranges = multiplicities.chunk_by(|left, right| (left.0 + 1, left.1) == *right);
    let phrases: Vec<String> = ranges.map(describe_range).collect();
    format!("target = {target} and {} candidates ({})", candidates.len(), phrases.join(", "))
}

/// The sort key of a case: the number of candidates plus the target.
pub fn size((candidates, target): &Input) -> usize {
    candidates.len() + *target as usize
}

/// Why `combination` is not a sum for `target`: the sign is `over` or `under`, with `blank` if it is empty.
pub fn misses_the_target(combination: &[u32], target: u32) -> Option<Symptom> {
    let sum: u64 = combination.iter().copied().map(u64::from).sum();
    (sum != u64::from(target)).then(|| {
        let sign = if sum > u64::from(target) { sign::OVER } else { sign::UNDER };
        Symptom::new(sign, format!("This one adds up to {sum}, not {target}:"))
            .sign_if(combination.is_empty(), sign::BLANK)
            .drawing(&format!("{combination:?}"))
    })
}

/// The signs `needs-one-number` and `needs-a-repeat` of a combination that a list lacks.
pub fn signs_if_missing(combination: &[u32]) -> Vec<&'static str> {
    let all = [
        (combination.len() == 1, sign::NEEDS_ONE_NUMBER),
        (!items::are_distinct(combination), sign::NEEDS_A_REPEAT),
    ];
    all.into_iter().filter_map(|(holds, sign)| holds.then_some(sign)).collect()
}

/// The suspects that the signs of this module and of [`items`] suggest.
pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let (over, under) = (evidence.any(sign::OVER), evidence.any(sign::UNDER));
    let has_only_extras = evidence.any(Sign::TooMany) && !evidence.any(Sign::Missing);
    let has_intact_state = !evidence.shows(Cue::Lopsided) && !evidence.shows(Cue::ChangesACopy);
    let has_only_valid_entries = has_intact_state && !evidence.any(Sign::Impossible);
    let lacks_one_number = has_only_valid_entries && evidence.all(sign::NEEDS_ONE_NUMBER);
    let sum_suspects = Suspect::those_with(&[
        (over && has_only_extras && evidence.shows(Cue::Saturates), SUBTRACTION_STOPS_AT_ZERO),
        (over && has_only_extras, OVERSHOOT_RECORDED),
        (evidence.all(sign::BLANK) && has_only_extras, NO_ANSWER_AS_EMPTY_ANSWER),
        (under && has_only_extras, DEAD_END_RECORDED),
        (lacks_one_number && !evidence.depends_on(InputTrait::Unsorted), EXACT_FIT_REFUSED),
    ]);
    [items::suspects(evidence), sum_suspects].concat()
}

const SUBTRACTION_STOPS_AT_ZERO: Suspect = Suspect {
    id: "subtraction-stops-at-zero",
    family: Family::RustPitfall,
    what: "the subtraction hides that a candidate is too large, so an overshoot looks like a hit",
    question: "What do `saturating_sub` and `abs_diff` give for 3 and 5? What does `checked_sub` give?",
};
const OVERSHOOT_RECORDED: Suspect = Suspect {
    id: "overshoot-recorded",
    family: Family::WrongBaseCase,
    what: "a path that has passed the target is recorded as if it had met it",
    question: "A branch can end in two ways. Which of them is an answer?",
};
const NO_ANSWER_AS_EMPTY_ANSWER: Suspect = Suspect {
    id: "no-answer-as-empty-answer",
    family: Family::WrongBaseCase,
    what: "\"no combination\" is written `[[]]`, which is one combination with nothing in it",
    question: "Which of `[]` and `[[]]` belongs to a dead end, and which to a target of 0?",
};
const DEAD_END_RECORDED: Suspect = Suspect {
    id: "dead-end-recorded",
    family: Family::WrongBaseCase,
    what: "a path is recorded while it is still short of the target",
    question: "When the candidates run out, or none fits, do you look at the sum before you record?",
};
const EXACT_FIT_REFUSED: Suspect = Suspect {
    id: "exact-fit-refused",
    family: Family::WrongCheck,
    what: "a candidate that equals the target is turned away",
    question: "Should that comparison be `<` or `<=`?",
};

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnosis::fixtures::{build_evidence, fail_on_trait, join_ids, with_extra_cues};

    #[test]
    fn a_long_list_is_described_by_its_values() {
        let candidates = [vec![9; 20], vec![3, 1, 2, 5]].concat();
        assert_eq!(
            describe(&(candidates, 7)),
            "target = 7 and 24 candidates (1 each of 1 to 3, 1 of 5, 20 of 9)"
        );
    }

    #[test]
    fn parse_rejects_zero_and_empty_candidates() {
        assert_eq!(parse("[2, 3], target = 7", 2), Ok((vec![2, 3], 7)));
        for bad in ["[0,1] 3", "[] 3", "[1] 0", "[1,2]", "[1,2,3] 4"] {
            assert!(parse(bad, 2).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_sum_too_large_for_u32_is_still_over() {
        assert_eq!(misses_the_target(&[u32::MAX, 4], 3).unwrap().signs, ["over"]);
    }

    #[test]
    fn inputs_are_written_as_they_are_read_and_sized_by_both_parts() {
        let inputs = with_targets([vec![2, 3], vec![5]], 6..=7);
        assert_eq!(
            Vec::from_iter(inputs.iter().map(write)),
            ["[2,3] 6", "[2,3] 7", "[5] 6", "[5] 7"]
        );
        assert_eq!(Vec::from_iter(inputs.iter().map(size)), [8, 9, 7, 8]);
    }

    #[test]
    fn missing_combination_has_signs_for_its_shape() {
        let lists: [&[u32]; 3] = [&[7], &[2, 2, 3], &[3, 4]];
        let signs = lists.map(|list| signs_if_missing(list).join(" "));
        assert_eq!(signs, ["needs-one-number", "needs-a-repeat", ""]);
    }

    #[test]
    fn each_suspect_needs_all_of_its_evidence() {
        let rows: [(_, &[Cue], _); 10] = [
            ("over too-many", &[Cue::Saturates], "subtraction-stops-at-zero overshoot-recorded"),
            ("over too-many", &[], "overshoot-recorded"),
            ("over too-many missing", &[Cue::Saturates], ""),
            ("under blank too-many", &[], "no-answer-as-empty-answer dead-end-recorded"),
            ("under too-many", &[Cue::Saturates], "dead-end-recorded"),
            ("under blank", &[], ""),
            ("needs-one-number", &[], "exact-fit-refused"),
            ("needs-one-number impossible", &[], ""),
            ("needs-one-number", &[Cue::Lopsided], ""),
            ("needs-one-number", &[Cue::ChangesACopy], ""),
        ];
        for (signs, cues, expected) in rows {
            assert_eq!(
                join_ids(suspects(&with_extra_cues(build_evidence(&[signs]), cues))),
                expected,
                "{signs} {cues:?}"
            );
        }
        assert_eq!(join_ids(suspects(&fail_on_trait("unsorted", "needs-one-number"))), "");
    }
}
