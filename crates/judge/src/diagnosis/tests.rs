//! Tests of the diagnosis, from evidence to ranked causes.

use std::time::Duration;

use super::fixtures::{
    build_evidence, fail_on_large_input, fail_on_trait, join_ids, with_cues, with_extra_cues,
};
use super::*;
use crate::Cue::*;
use crate::{Cue, Family, Stage};

fn diagnose(evidence: &Evidence, mistakes: &[KnownMistake]) -> Vec<(String, Certainty)> {
    let causes = infer_causes(evidence, suggest_for_list(evidence), &[], mistakes);
    causes.into_iter().map(|cause| (cause.id, cause.certainty)).collect()
}

fn diagnose_first_id(evidence: &Evidence) -> String {
    diagnose(evidence, &[]).remove(0).0
}

/// A mistake of `family` that fails as in `evidence`, and whose `what` assumes `cues`.
fn mistake_assuming(
    id: &'static str,
    family: Family,
    cues: &[Cue],
    evidence: &Evidence,
) -> KnownMistake {
    let cause = Suspect { id, family, what: "", question: "" }.into();
    KnownMistake {
        candidate: Candidate { cause, what_assumes: cues.to_vec(), question_assumes: Vec::new() },
        needs: Vec::new(),
        signature: FailureSignature::from_evidence(evidence),
    }
}

fn build_mistake(id: &'static str, evidence: &Evidence, needs: &[&str]) -> KnownMistake {
    let needs = needs.iter().map(|need| need.parse().unwrap()).collect();
    KnownMistake { needs, ..mistake_assuming(id, Family::WrongCheck, &[], evidence) }
}

#[test]
fn list_signs_select_the_first_cause() {
    let rows = [
        ("valid too-few missing", "choices-skipped"),
        ("valid too-few missing single", "stops-at-the-first"),
        ("valid too-few missing empty", "nothing-recorded"),
        ("valid too-few missing one-short", "one-end-lost"),
        ("valid too-few missing missing-longest", "stops-too-shallow"),
        ("valid right-count repeat missing", "undo-takes-the-wrong-thing"),
        ("valid right-count repeat missing all-alike", "records-the-wrong-thing"),
        ("impossible right-count missing growing", "path-only-grows"),
        ("impossible right-count missing overfull", "path-keeps-too-much"),
        ("valid too-many repeat reordered", "reorderings"),
        ("valid too-many repeat", "reached-twice"),
        ("valid too-many repeat doubled", "recorded-twice"),
        ("impossible too-many", "check-too-lax"),
        ("input-changed", "input-left-changed"),
    ];
    for (signs, cause) in rows {
        assert_eq!(diagnose_first_id(&build_evidence(&["", signs, signs])), cause, "{signs}");
    }
}

#[test]
fn panics_and_exceeded_limits_select_the_first_cause() {
    let rows = [
        ("panic underflow", "unsigned-underflow"),
        ("panic char-boundary", "bytes-for-chars"),
        ("panic out-of-bounds", "index-out-of-bounds"),
        ("panic unfinished", "unfinished"),
        ("runaway stack-overflow", "endless-recursion"),
        ("runaway timeout", "never-ends"),
        ("stalled", "waits-for-ever"),
        ("exited", "ends-the-process"),
    ];
    for (signs, cause) in rows {
        assert_eq!(diagnose_first_id(&build_evidence(&["", signs])), cause, "{signs}");
    }
}

#[test]
fn step_budget_or_randomness_explains_only_a_missed_solution() {
    let gives_up = |evidence, cues: &[_]| {
        let causes = diagnose(&with_extra_cues(evidence, cues), &[]);
        causes.first().is_some_and(|(id, _)| id == "gives-up-completeness")
    };
    let (budget, randomness) = (&[LimitsItsEffort], &[RollsDice]);
    assert!(
        gives_up(fail_on_large_input("gave-up"), budget)
            && gives_up(build_evidence(&["gave-up"]), randomness)
    );
    assert!(!gives_up(fail_on_large_input("gave-up"), &[]));
    assert!(
        !gives_up(build_evidence(&["gave-up"]), budget)
            && !gives_up(build_evidence(&["clash"]), randomness)
    );
}

#[test]
fn no_cause_is_reported_if_no_heuristic_applies() {
    assert_eq!(diagnose(&build_evidence(&["panic other-panic"]), &[]), []);
}

#[test]
fn passing_in_isolation_suggests_leftover_state() {
    let evidence =
        Evidence { passes_in_isolation: true, ..build_evidence(&["", "valid too-many repeat"]) };
    assert_eq!(diagnose_first_id(&evidence), "state-left-between-calls");
}

#[test]
fn failing_only_the_smallest_input_suggests_a_special_case() {
    let empty = "valid too-few missing empty";
    assert_eq!(diagnose_first_id(&build_evidence(&[empty, "", ""])), "smallest-input-mishandled");
    assert_eq!(diagnose_first_id(&build_evidence(&[empty, "", empty])), "nothing-recorded");
}

#[test]
fn input_order_is_suspected_only_if_an_equally_large_sorted_input_passes() {
    let mut evidence = build_evidence(&["", "valid too-few missing"]);
    evidence.observations[1].traits.push("unsorted");
    assert_eq!(diagnose_first_id(&evidence), "choices-skipped");
    evidence.observations[0].size = 1;
    assert_eq!(diagnose_first_id(&evidence), "assumes-sorted");
}

#[test]
fn timeout_on_a_large_input_only_is_too_slow() {
    assert_eq!(diagnose_first_id(&fail_on_large_input("runaway timeout")), "too-slow");
}

#[test]
fn slow_mistakes_are_ordered_by_distance_between_first_failures() {
    let slow_at = |index: usize| {
        let mut evidence = build_evidence(&[&[""; 9][..index], &["runaway timeout"]].concat());
        evidence.observations[1..]
            .iter_mut()
            .for_each(|observation| observation.stage = Stage::Speed);
        evidence
    };
    let mistakes = [
        build_mistake("early", &slow_at(1), &[]),
        build_mistake("late", &slow_at(8), &[]),
        build_mistake("endless", &build_evidence(&["", "runaway timeout"]), &[]),
        build_mistake("wrong", &fail_on_large_input("wrong"), &[]),
    ];
    let names =
        |evidence| Vec::from_iter(diagnose(&evidence, &mistakes).into_iter().map(|(id, _)| id));
    assert_eq!(names(slow_at(2)), ["early", "late"]);
    assert_eq!(names(slow_at(7)), ["late", "early"]);
    assert!(!names(build_evidence(&["runaway timeout"])).contains(&"early".into()));
}

#[test]
fn probe_timeout_is_too_slow_if_the_previous_probe_was_slow() {
    let mut evidence = build_evidence(&["", "", "", "", "runaway timeout"]);
    assert_eq!(diagnose_first_id(&evidence), "never-ends");
    evidence.observations[3].elapsed = Duration::from_millis(80);
    assert_eq!(diagnose_first_id(&evidence), "too-slow");
}

#[test]
fn cues_distinguish_causes_with_equal_signs() {
    let single = || build_evidence(&["", "valid too-few missing single"]);
    assert_eq!(diagnose_first_id(&with_extra_cues(single(), &[Lopsided])), "change-not-undone");
    let repeats = build_evidence(&["", "valid right-count repeat missing"]);
    assert_eq!(
        diagnose_first_id(&with_extra_cues(repeats, &[Undoes])),
        "undo-takes-the-wrong-thing"
    );
}

#[test]
fn a_match_is_exact_only_if_every_answer_is_the_same() {
    let mistakes = [build_mistake("known", &build_evidence(&["a", "b", "c", "d", "e"]), &[])];
    let causes = |cases| diagnose(&build_evidence(cases), &mistakes);
    assert_eq!(causes(&["a", "b", "c", "d", "e"]), [("known".into(), Certainty::Exact)]);
    assert_eq!(causes(&["a", "b", "c", "d", "x"]), [("known".into(), Certainty::Likely)]);
    assert_eq!(causes(&["a", "u", "v", "w", "x"]), []);
}

#[test]
fn expected_count_with_duplicates_is_a_missing_undo_unless_the_code_undoes() {
    let signs = "valid right-count repeat missing";
    let evidence = || build_evidence(&["", signs, signs]);
    let without_undo = with_cues(evidence(), &[Searches, Recurses, Loops, Mutates]);
    assert_eq!(diagnose_first_id(&without_undo), "right-count-with-repeats");
    assert_eq!(
        diagnose_first_id(&Evidence { cues: None, ..evidence() }),
        "right-count-with-repeats"
    );
}

#[test]
fn equal_empty_answers_add_no_similarity() {
    let mistakes =
        [build_mistake("known", &build_evidence(&["empty", "empty", "empty", "empty", "a"]), &[])];
    assert_eq!(
        diagnose(&build_evidence(&["empty", "empty", "empty", "empty", "b"]), &mistakes),
        []
    );
}

#[test]
fn mistake_with_needs_ranks_first_if_met_and_is_dropped_otherwise() {
    let evidence = || build_evidence(&["wrong"]);
    let mistakes = [
        build_mistake("any", &evidence(), &[]),
        build_mistake("masks", &evidence(), &["bitmask", "no undoes"]),
    ];
    let names = |cues: &[_]| -> Vec<String> {
        diagnose(&with_cues(evidence(), &[&[Searches], cues].concat()), &mistakes)
            .into_iter()
            .map(|(id, _)| id)
            .collect()
    };
    assert_eq!(names(&[Bitmask]), ["masks", "any"]);
    assert_eq!(names(&[Bitmask, Undoes]), ["any"]);
    assert_eq!(names(&[]), ["any"]);
}

#[test]
fn similarity_ignores_shared_passes_and_counts_one_sided_failures() {
    let mistakes =
        [build_mistake("known", &build_evidence(&["", "", "", "", "", "", "", "", "a", "b"]), &[])];
    let is_reported = |cases| !diagnose(&build_evidence(cases), &mistakes).is_empty();
    assert!(is_reported(&["", "", "", "", "", "", "", "", "a", ""]));
    assert!(!is_reported(&["empty", "empty", "empty", "", "", "", "", "", "a", ""]));
}

#[test]
fn reading_stdin_is_suspected_only_if_a_probe_fails() {
    let cues = &[ReadsStdin];
    assert_eq!(
        diagnose_first_id(&with_extra_cues(build_evidence(&["wrong"]), cues)),
        "reads-stdin"
    );
    assert_eq!(diagnose(&with_extra_cues(fail_on_large_input("wrong"), cues), &[]), []);
}

#[test]
fn share_is_over_failures_and_failure_rate_is_over_inputs() {
    let mut evidence = build_evidence(&["", "a b", "a", "", "a", "a"]);
    assert_eq!(["a", "b", "c"].map(|sign| evidence.share(sign)), [1.0, 0.25, 0.0]);
    evidence.observations[..4].iter_mut().for_each(|observation| observation.traits.push("odd"));
    assert_eq!(["odd", "even"].map(|name| evidence.failure_rate(name)), [0.5, 0.0]);
    assert!(
        evidence.passes_an_input_as_large()
            && !build_evidence(&["", "a"]).passes_an_input_as_large()
    );
}

#[test]
fn counts_are_right_only_if_no_list_is_too_short_or_too_long() {
    assert!(build_evidence(&["right-count", "panic"]).has_right_counts());
    for cases in [["right-count", "too-few"], ["right-count", "too-many"], ["panic", "panic"]] {
        assert!(!build_evidence(&cases).has_right_counts(), "{cases:?}");
    }
}

#[test]
fn each_list_suspect_requires_its_evidence() {
    let (few, lost) = ("valid too-few missing", "valid right-count repeat missing underfull");
    let (capped, growing) = ("valid too-few round-count", "impossible too-many growing");
    let without_cues = |signs| build_evidence(&["", signs]);
    let with_given_cues = |signs, cues: &[_]| with_extra_cues(without_cues(signs), cues);
    let leaves = &[LeavesItsLoop];
    let rows = [
        (
            "path-only-grows",
            without_cues(growing),
            build_evidence(&[growing, "impossible too-many"]),
        ),
        ("check-too-lax", without_cues(growing), without_cues("impossible right-count growing")),
        (
            "equal-choices-skipped-too-eagerly",
            fail_on_trait("repeats", few),
            fail_on_trait("repeats", "impossible too-few"),
        ),
        (
            "leaves-the-loop-early",
            fail_on_trait("unsorted", few),
            fail_on_trait("unsorted", "valid repeat"),
        ),
        (
            "leaves-the-loop-early",
            with_given_cues(few, leaves),
            with_given_cues(few, &[LeavesItsLoop, Sorts]),
        ),
        (
            "leaves-the-loop-early",
            with_given_cues(few, leaves),
            with_extra_cues(fail_on_large_input(few), leaves),
        ),
        (
            "type-too-narrow",
            with_extra_cues(fail_on_large_input(few), &[Narrows]),
            with_given_cues(few, &[Narrows]),
        ),
        ("right-count-with-repeats", without_cues("valid right-count repeat"), without_cues(lost)),
        ("list-capped", fail_on_large_input(capped), without_cues(capped)),
        (
            "different-answers-merged",
            with_extra_cues(build_evidence(&["", few, ""]), &[Dedups]),
            with_given_cues(few, &[Dedups]),
        ),
        (
            "different-answers-merged",
            with_extra_cues(build_evidence(&["", few, ""]), &[Dedups]),
            with_extra_cues(build_evidence(&["", "valid too-few empty", ""]), &[Dedups]),
        ),
        (
            "one-end-lost",
            without_cues("valid too-few one-short"),
            build_evidence(&["valid too-few one-short empty", "valid too-few one-short"]),
        ),
    ];
    for (row, (id, with, without)) in rows.into_iter().enumerate() {
        let is_suspected = |evidence| join_ids(suggest_for_list(evidence)).contains(id);
        assert_eq!((is_suspected(&with), is_suspected(&without)), (true, false), "row {row}: {id}");
    }
}

#[test]
fn family_title_matches_its_name() {
    for family in Family::ALL {
        assert_eq!(family.title().to_lowercase().replace(' ', "-"), family.name());
    }
}

fn diagnose_ids(evidence: &Evidence, mistakes: &[KnownMistake]) -> Vec<String> {
    diagnose(evidence, mistakes).into_iter().map(|(id, _)| id).collect()
}

#[test]
fn missing_undo_is_not_reported_for_code_without_mutation() {
    let wrong = || build_evidence(&["", "valid too-few missing", "valid too-few missing"]);
    let mistakes = [mistake_assuming("no-undo", Family::MissingUndo, &[], &wrong())];
    assert_eq!(diagnose_ids(&wrong(), &mistakes), ["no-undo"]);
    let pure = with_cues(wrong(), &[Searches, Recurses, Loops]);
    assert_eq!(diagnose_ids(&pure, &mistakes), ["choices-skipped", "check-too-strict"]);
}

#[test]
fn slow_mistake_is_reported_only_for_code_with_its_assumed_cues() {
    let slow = || fail_on_large_input("runaway timeout");
    let mistakes = [
        mistake_assuming("deep", Family::NoPruning, &[Recurses], &slow()),
        mistake_assuming("late", Family::NoPruning, &[Queues], &slow()),
    ];
    let with = |cues| diagnose_ids(&with_cues(slow(), cues), &mistakes);
    assert_eq!(with(&[Searches, Queues]), ["late"]);
    assert_eq!(with(&[Searches, Recurses]), ["deep"]);
    assert_eq!(with(&[Searches]), ["too-slow"]);
    assert_eq!(diagnose_ids(&Evidence { cues: None, ..slow() }, &mistakes), ["deep", "late"]);
}

#[test]
fn infinite_loop_outranks_infinite_recursion() {
    let endless = |signs| build_evidence(&["", signs]);
    let timeout = endless("runaway timeout");
    let mistakes = [mistake_assuming("same-index", Family::NoProgress, &[Recurses], &timeout)];
    let first =
        |signs, cues| diagnose_ids(&with_extra_cues(endless(signs), cues), &mistakes).remove(0);
    assert_eq!(first("runaway timeout", &[LoopsOpenly, StuckLoop]), "stuck-loop");
    assert_eq!(first("runaway timeout", &[LoopsOpenly]), "loop-never-left");
    assert_eq!(first("runaway timeout", &[]), "same-index");
    assert_eq!(first("runaway stack-overflow", &[LoopsOpenly]), "endless-recursion");
}

#[test]
fn search_mistakes_are_not_reported_for_a_lookup_table() {
    let table = |signs| diagnose_ids(&with_cues(build_evidence(&[signs, "", ""]), &[]), &[]);
    assert_eq!(table("valid too-few missing empty"), ["no-search"]);
    assert_eq!(table("panic out-of-bounds"), ["index-out-of-bounds", "no-search"]);
}

#[test]
fn match_with_an_unmet_assumption_becomes_the_general_cause_of_its_family() {
    let wrong = || build_evidence(&["a", "b"]);
    let mistakes = [mistake_assuming("late", Family::WrongChoices, &[Recurses], &wrong())];
    let table = with_cues(wrong(), &[Searches, Loops]);
    assert_eq!(diagnose(&table, &mistakes), [("wrong-choices".into(), Certainty::Likely)]);
}

#[test]
fn match_is_listed_with_alternatives_if_the_code_was_not_parsed() {
    let wrong = || build_evidence(&["", "valid too-few missing", "valid too-few missing"]);
    let mistakes =
        [build_mistake("known", &wrong(), &[]), build_mistake("masks", &wrong(), &["bitmask"])];
    assert_eq!(diagnose_ids(&wrong(), &mistakes), ["known"]);
    let unparsed = Evidence { cues: None, ..wrong() };
    assert_eq!(
        diagnose_ids(&unparsed, &mistakes),
        ["known", "choices-skipped", "choice-stays-taken"]
    );
}

#[test]
fn wrong_answer_on_a_large_input_only_suggests_a_narrow_type_or_low_limit() {
    let late = |cues| diagnose_ids(&with_extra_cues(fail_on_large_input("wrong"), cues), &[]);
    assert_eq!([late(&[Bitmask]), late(&[HasALimit])], [["type-too-narrow"], ["limit-too-low"]]);
    let mut with_new_trait = with_extra_cues(fail_on_large_input("wrong"), &[HasALimit]);
    with_new_trait.observations[1].traits.push("non-ascii");
    assert_eq!(diagnose(&with_new_trait, &[]), []);
}

const LATE_START: Suspect = Suspect {
    id: "late-start",
    family: Family::WrongChoices,
    what: "it starts late",
    question: "Where?",
};

#[test]
fn kata_assumptions_select_which_texts_are_replaced() {
    let general = Cause::from(LATE_START.family);
    let diagnose_with = |assumption, cues: Option<&[Cue]>| {
        let evidence = Evidence { cues: cues.map(<[Cue]>::to_vec), ..build_evidence(&["wrong"]) };
        infer_causes(&evidence, vec![LATE_START], &[assumption], &[]).remove(0)
    };
    let in_what = Assumption::in_what(LATE_START, Recurses);
    let in_question = Assumption::in_question(LATE_START, Recurses);
    for assumption in [in_what, in_question] {
        assert_eq!(diagnose_with(assumption, Some(&[Searches, Recurses])), LATE_START.into());
        assert_eq!(diagnose_with(assumption, None), LATE_START.into());
    }
    let of_another_suspect = Assumption::in_what(Suspect { id: "other", ..LATE_START }, Recurses);
    assert_eq!(diagnose_with(of_another_suspect, Some(&[Searches])), LATE_START.into());
    assert_eq!(diagnose_with(in_what, Some(&[Searches])), general);
    assert_eq!(
        diagnose_with(in_question, Some(&[Searches])),
        Cause { question: general.question, ..LATE_START.into() }
    );
}

#[test]
fn rewording_a_cause_changes_no_diagnosis() {
    let texts = [
        "it is wrong",
        "the recursive call skips the base case of the next level",
        "the loop ends at its first mask, and the undo never reaches the queue",
        "the recursion or the loop stops",
    ];
    // Each cause as its id, its certainty, and whether its two texts are the author's.
    let diagnose_with_text =
        |text: &'static str, evidence: &Evidence, assumed_cue: Option<Cue>| {
            let suspect = Suspect { what: text, question: text, ..LATE_START };
            let assumptions =
                Vec::from_iter(assumed_cue.map(|cue| Assumption::in_question(suspect, cue)));
            let recorded = build_evidence(&["", "a", "b"]);
            let mut mistake =
                mistake_assuming("known", Family::WrongExit, assumed_cue.as_slice(), &recorded);
            (mistake.candidate.cause.what, mistake.candidate.cause.question) =
                (text.into(), text.into());
            let causes = infer_causes(evidence, vec![suspect], &assumptions, &[mistake]);
            Vec::from_iter(causes.into_iter().map(|cause| {
                (cause.id, cause.certainty, cause.what == text, cause.question == text)
            }))
        };
    let cue_sets: [&[Cue]; 4] =
        [&[], &[Searches], &[Searches, Loops], &[Searches, Recurses, Undoes]];
    // An exact match, a similar run and an unrelated one.
    for cases in [["", "a", "b"], ["", "a", "c"], ["", "c", "d"]] {
        for cues in cue_sets {
            let evidence = with_cues(build_evidence(&cases), cues);
            for assumed_cue in [None, Some(Recurses)] {
                let [expected, reworded @ ..] =
                    texts.map(|text| diagnose_with_text(text, &evidence, assumed_cue));
                assert!(!expected.is_empty());
                for actual in reworded {
                    assert_eq!(actual, expected, "{cases:?} {cues:?} {assumed_cue:?}");
                }
            }
        }
    }
}
