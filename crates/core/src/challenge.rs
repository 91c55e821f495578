//! Challenge cases, on which a wrong answer or a panic fails and a timeout does not, and the file
//! format that stores them.
//!
//! A file has a heading for each group, `# DESCRIPTION`, and below it a line for each case,
//! `EXPECTED<tab>INPUT`. A heading may end in `<tab>SECONDS`. One line, `promised:` and digests,
//! lists the inputs that keep a coding site's promise. Other lines are ignored.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::text::digest;

/// The name of the file in a kata's rules directory that has its recorded challenge cases.
pub const CHALLENGES_FILE_NAME: &str = "challenges.tsv";
const HEADING_PREFIX: &str = "# ";
const PROMISED_PREFIX: &str = "promised: ";
/// Bounds [`ChallengeGroup::min_seconds`] in a file that was edited.
const MAX_SECONDS: f64 = 60.0;

/// Challenge cases that have one purpose.
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct ChallengeGroup {
    /// What the inputs have in common, as a plural noun phrase.
    pub description: String,
    /// The least CPU time limit of each case, before scaling.
    pub min_seconds: f64,
    /// In execution order.
    pub cases: Vec<ChallengeCase>,
}

/// An input with its recorded answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct ChallengeCase {
    /// As a user types it.
    pub input: String,
    /// The JSON that an answer is checked against.
    pub expected: String,
}

/// How much CPU time a run of challenge cases may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub enum ChallengeEffort {
    /// A sample that `cargo test` runs beside the suite.
    Brief,
    /// Every case, for any solution that passes the suite.
    Standard,
    /// Longer time limits, for a search that can give up.
    Extended,
}

/// A challenge case that a solution fails, although it passes the suite.
#[derive(Clone, Debug)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct Counterexample {
    /// The description of the group in which it was found.
    pub description: String,
    /// The case, which may have been shrunk since.
    pub case: ChallengeCase,
    /// A CPU time limit, before scaling, that is enough to reproduce the failure.
    pub seconds: f64,
    /// Whether it is in the learner's [file of counterexamples](get_counterexamples_file).
    pub is_stored: bool,
}

impl Counterexample {
    /// A group with only this case.
    pub fn to_group(&self) -> ChallengeGroup {
        ChallengeGroup {
            description: self.description.clone(),
            min_seconds: self.seconds,
            cases: vec![self.case.clone()],
        }
    }
}

/// The file with the counterexamples to the learner's solutions of `kata`, relative to the course root.
pub fn get_counterexamples_file(kata: &str) -> PathBuf {
    format!(".kata/counterexamples/v1/{kata}.tsv").into()
}

/// The groups in `file`, or none if it cannot be read.
pub fn read_groups(file: &Path) -> Vec<ChallengeGroup> {
    parse_groups(&fs::read_to_string(file).unwrap_or_default())
}

/// The inverse of [`format_groups`].
pub fn parse_groups(text: &str) -> Vec<ChallengeGroup> {
    let mut groups: Vec<ChallengeGroup> = Vec::new();
    for line in text.lines() {
        if let Some(heading) = line.strip_prefix(HEADING_PREFIX) {
            let (description, seconds) = heading.split_once('\t').unwrap_or((heading, ""));
            let seconds = seconds.parse().ok().filter(|value| (0.0..=MAX_SECONDS).contains(value));
            groups.push(ChallengeGroup {
                description: description.to_owned(),
                min_seconds: seconds.unwrap_or_default(),
                cases: Vec::new(),
            });
        } else if let Some((expected, input)) = line.split_once('\t')
            && let Some(group) = groups.last_mut()
        {
            group.cases.push(ChallengeCase { input: input.into(), expected: expected.into() });
        }
    }
    groups
}

/// The contents of a file with `groups`.
pub fn format_groups(groups: &[ChallengeGroup]) -> String {
    let mut text = String::new();
    for ChallengeGroup { description, min_seconds, cases } in groups {
        let seconds = if *min_seconds > 0.0 { format!("\t{min_seconds}") } else { String::new() };
        let _ = writeln!(text, "{HEADING_PREFIX}{description}{seconds}");
        for ChallengeCase { input, expected } in cases {
            let _ = writeln!(text, "{expected}\t{input}");
        }
    }
    text
}

/// The inputs, from a kata's suite and its challenge cases, that keep a coding site's promise.
#[derive(Debug, Default)]
pub struct PromisedInputs(BTreeSet<String>);

impl PromisedInputs {
    /// Takes `inputs` as a user types them.
    pub fn new(inputs: &[String]) -> Self {
        Self(inputs.iter().map(|input| digest(input)).collect())
    }

    /// Those in the `text` of a file of challenge cases.
    pub fn parse(text: &str) -> Self {
        let digests = text.lines().filter_map(|line| line.strip_prefix(PROMISED_PREFIX));
        Self(digests.flat_map(str::split_whitespace).map(String::from).collect())
    }

    /// Their line in such a file, or nothing if there are none.
    pub fn to_line(&self) -> String {
        let digests = Vec::from_iter(self.0.iter().map(String::as_str)).join(" ");
        if digests.is_empty() { digests } else { format!("{PROMISED_PREFIX}{digests}\n") }
    }

    /// Whether `input`, as a user types it, is one of them.
    pub fn contains(&self, input: &str) -> bool {
        self.0.contains(&digest(input))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Learners' stored counterexamples have this format.
    const VERSION_1: &str = "# long paths\t0.25\ntrue\t# S G\n[1,\"a\"]\t\n# no cases\n";

    #[test]
    fn a_version_1_file_round_trips() {
        let groups = parse_groups(VERSION_1);
        assert_eq!((groups[0].description.as_str(), groups[0].min_seconds), ("long paths", 0.25));
        let cases = groups[0].cases.iter().map(|case| (&*case.expected, &*case.input));
        assert_eq!(Vec::from_iter(cases), [("true", "# S G"), ("[1,\"a\"]", "")]);
        assert_eq!(format_groups(&groups), VERSION_1);
        assert_eq!(parse_groups(&VERSION_1.replace('\n', "\r\n")), groups);
    }

    #[test]
    fn stray_lines_and_invalid_seconds_are_ignored() {
        for seconds in ["NaN", "-1", "1e300", "soon"] {
            let groups = parse_groups(&format!("1\t2\n\n# a\t{seconds}\nno tab\n"));
            assert_eq!(groups, [ChallengeGroup { description: "a".into(), ..Default::default() }]);
        }
    }
}
