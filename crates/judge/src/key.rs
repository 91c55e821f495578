//! The answer key, `tests/rules/key.json`: all that the judge needs from a kata's solution.
//!
//! It is read and written without `serde_derive`, which `cargo test -p KATA` does not build.

use std::str::FromStr;

use serde_json::Value;

use crate::diagnosis::{Candidate, FailureSignature, KnownMistake};
use crate::dyn_rules::Case;
use crate::text::digest;
use kata_core::{Cause, Certainty, Family};

const FORMAT_VERSION: u64 = 1;

/// The expected answers of a kata's cases, and how each catalogued mistake fails them.
#[derive(Default)]
pub struct AnswerKey {
    /// For each case in running order, its `Rules::Expected` as JSON.
    pub expected: Vec<String>,
    /// In the order of `mistakes.toml`.
    pub mistakes: Vec<KnownMistake>,
}

impl AnswerKey {
    /// Parses the key file `text` of the kata named `kata`. Fails unless it was recorded for `cases`.
    pub fn parse(text: &str, kata: &str, cases: &[Case]) -> Result<Self, String> {
        let json: Value = serde_json::from_str(text).unwrap_or_default();
        let is_current = json["version"] == FORMAT_VERSION && json["cases"] == digest_cases(cases);
        let key =
            Self::from_json(&json).filter(|key| is_current && key.expected.len() == cases.len());
        key.ok_or(format!(
            "exercises/{kata}/tests/rules/key.json does not fit the kata's cases.\n\
             If you changed them on purpose, run: cargo kata record {kata}"
        ))
    }

    fn from_json(json: &Value) -> Option<Self> {
        Some(Self {
            expected: json["expected"].as_array()?.iter().map(Value::to_string).collect(),
            mistakes: json["mistakes"]
                .as_array()?
                .iter()
                .map(parse_mistake)
                .collect::<Option<_>>()?,
        })
    }

    /// The key file for `cases`, with one line per case and per mistake to keep diffs readable.
    #[cfg(feature = "server")]
    pub fn to_json(&self, cases: &[Case]) -> String {
        format!(
            "{{\"version\": {FORMAT_VERSION}, \"cases\": \"{}\",\n\"mistakes\": [\n{}\n],\n\"expected\": [\n{}\n]}}\n",
            digest_cases(cases),
            self.mistakes.iter().map(format_mistake).collect::<Vec<_>>().join(",\n"),
            self.expected.join(",\n"),
        )
    }
}

fn parse_mistake(json: &Value) -> Option<KnownMistake> {
    let get_text = |field: &str| json[field].as_str().map(str::to_owned);
    let cause = Cause {
        id: get_text("id")?,
        family: Family::from_name(&get_text("family")?)?,
        certainty: Certainty::Likely,
        what: get_text("what")?,
        question: get_text("question")?,
    };
    let candidate = Candidate {
        cause,
        what_assumes: parse_optional_list(&json["what_assumes"])?,
        question_assumes: parse_optional_list(&json["question_assumes"])?,
    };
    let signature = FailureSignature {
        first_failure: usize::try_from(json["first_failure"].as_u64()?).ok()?,
        is_runaway: json["runaway"].as_bool()?,
        digest: get_text("digest")?,
        sketch: get_text("sketch")?,
    };
    Some(KnownMistake { candidate, needs: parse_optional_list(&json["needs"])?, signature })
}

/// Parses an array of strings. An absent field is an empty list.
fn parse_optional_list<T: FromStr>(json: &Value) -> Option<Vec<T>> {
    json.as_array().into_iter().flatten().map(|item| item.as_str()?.parse().ok()).collect()
}

/// A mistake as `key.json` stores it, with its keys in alphabetical order.
#[cfg(feature = "server")]
#[derive(serde::Serialize)]
struct MistakeEntry<'a> {
    digest: &'a str,
    family: &'a str,
    first_failure: usize,
    id: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    needs: Vec<String>,
    question: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    question_assumes: Vec<&'a str>,
    runaway: bool,
    sketch: &'a str,
    what: &'a str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    what_assumes: Vec<&'a str>,
}

#[cfg(feature = "server")]
fn format_mistake(KnownMistake { candidate, needs, signature }: &KnownMistake) -> String {
    let Candidate { cause, what_assumes, question_assumes } = candidate;
    let names = |cues: &[crate::Cue]| cues.iter().map(|cue| cue.name()).collect();
    let entry = MistakeEntry {
        digest: &signature.digest,
        family: cause.family.name(),
        first_failure: signature.first_failure,
        id: &cause.id,
        needs: needs.iter().map(ToString::to_string).collect(),
        question: &cause.question,
        question_assumes: names(question_assumes),
        runaway: signature.is_runaway,
        sketch: &signature.sketch,
        what: &cause.what,
        what_assumes: names(what_assumes),
    };
    crate::json::to_json(&entry)
}

fn digest_cases(cases: &[Case]) -> String {
    let lines = cases.iter().map(|case| format!("{:?} {}\n", case.stage, case.input.json));
    digest(&lines.collect::<String>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stage;
    use kata_core::Input;

    fn build_case(json: &str) -> Case {
        let input = Input { written: json.into(), label: json.into(), json: json.into() };
        Case { stage: Stage::Small, input, size: 0, traits: Vec::new() }
    }

    #[test]
    fn key_is_accepted_only_for_its_version_and_cases() {
        let is_accepted = |version: u64, recorded_for: &str, expected: &[u8]| {
            let cases = digest_cases(&[build_case(recorded_for)]);
            let key = serde_json::json!({
                "version": version, "cases": cases, "mistakes": [], "expected": expected,
            });
            AnswerKey::parse(&key.to_string(), "kata", &[build_case("1")]).is_ok()
        };
        assert!(is_accepted(FORMAT_VERSION, "1", &[7]));
        assert!(!is_accepted(FORMAT_VERSION + 1, "1", &[7]));
        assert!(!is_accepted(FORMAT_VERSION, "2", &[7]));
        assert!(!is_accepted(FORMAT_VERSION, "1", &[]));
    }

    #[test]
    fn cue_lists_are_optional_and_must_hold_known_cues() {
        let mut json = serde_json::json!({
            "id": "a", "family": "bad-undo", "what": "b", "question": "c",
            "first_failure": 0, "runaway": false, "digest": "", "sketch": "",
        });
        let KnownMistake { candidate, needs, .. } = parse_mistake(&json).unwrap();
        assert!(needs.is_empty());
        assert!(candidate.what_assumes.is_empty() && candidate.question_assumes.is_empty());
        json["what_assumes"] = serde_json::json!(["recursion"]);
        assert!(parse_mistake(&json).is_none());
    }
}
