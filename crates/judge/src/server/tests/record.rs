//! Tests recording a key, and judging with it.

use kata_core::{Cause, Certainty, Cue, CueRequirement, Family, Suspect};

use super::*;
use crate::server::key_file::record_key;
use crate::tests::toy::load_key;

const MISTAKE: Suspect =
    Suspect { id: "omits", family: Family::BadUndo, what: "it omits a pair", question: "Where?" };

fn build_request(reference_faults: &str, mistake_faults: &str) -> RecordKeyRequest {
    let cues = MistakeCues {
        needs: vec!["no sorts".into()],
        what_assumes: vec!["undoes".into()],
        question_assumes: vec!["searches".into()],
    };
    let mistake =
        CompiledMistake { cause: MISTAKE.into(), cues, worker: build_worker(mistake_faults) };
    RecordKeyRequest { reference: build_worker(reference_faults), mistakes: vec![mistake] }
}

#[test]
fn a_recorded_key_has_the_correct_answers_and_identifies_its_mistake() {
    let json = record_key(PAIRS, &build_request("4:reverse", "6:omit")).unwrap();
    let key = AnswerKey::parse(&json, "pairs", &PAIRS.cases()).unwrap();
    assert_eq!(key.expected, load_key().expected);
    assert_eq!(key.mistakes[0].needs, [CueRequirement::Absent(Cue::Sorts)]);
    assert_eq!(key.mistakes[0].candidate.what_assumes, [Cue::Undoes]);
    assert_eq!(key.mistakes[0].candidate.question_assumes, [Cue::Searches]);
    let (key_file, cues) = (write_key_file(&json), Some(vec![Cue::Searches, Cue::Undoes]));
    let verdict =
        run_suite(PAIRS, &CheckRequest { cues, ..build_check_request("6:omit", &key_file) });
    assert_eq!(verdict.unwrap().causes, [Cause { certainty: Certainty::Exact, ..MISTAKE.into() }]);
}

#[test]
fn recording_rejects_a_failing_reference_and_a_passing_mistake() {
    let get_error = |request| record_key(PAIRS, &request).unwrap_err();
    assert!(get_error(build_request("5:panic", "6:omit")).contains("pairs: panic for n = 5"));
    assert!(
        get_error(build_request("", "7:omit")).starts_with("the mistake `omits` passes every case")
    );
}

#[test]
fn recording_rejects_an_input_that_does_not_round_trip() {
    let error = record_key(HALF, &build_request("", "")).unwrap_err();
    assert_eq!(error, "`parse` does not read back what `write` gives for n = 7");
}

#[test]
fn recording_rejects_an_unknown_cue() {
    let mut request = build_request("", "6:omit");
    request.mistakes[0].cues.needs = vec!["no sort".into()];
    let error = record_key(PAIRS, &request).unwrap_err();
    assert!(error.starts_with("in the `needs` of `omits`, there is no cue called `sort`."));
}
