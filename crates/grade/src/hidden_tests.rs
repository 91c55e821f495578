//! Generates the cases that grading adds to a kata's visible ones, separately for each stage.

use std::collections::HashSet;

use anyhow::{Context, Result};
use kata_core::{Input, Stage};
use kata_course::JudgeClient;
use serde::{Deserialize, Serialize};

use crate::reference_solution::ReferenceSolution;
use crate::weights::STAGES;

const RANDOM_CASES_PER_STAGE: usize = 10;
/// A stage selects its cases from a larger pool, so that their answers can differ.
const CANDIDATES_PER_STAGE: usize = 2 * RANDOM_CASES_PER_STAGE;
/// Larger than the pool, because some generated inputs repeat each other or a visible case.
const GENERATED_INPUT_COUNT: usize = 10 * CANDIDATES_PER_STAGE;
const MAX_HARD_CASES: usize = 4;

/// An input and its expected answer.
type Case = (Input, String);

/// The hidden cases of one kata with their expected answers, so that grading needs no reference
/// solution. Its JSON is part of an autograder ZIP and of the key of each cached mark.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HiddenTests {
    pub(crate) kata: String,
    /// The stage of each visible case, in running order.
    #[serde(rename = "case_stages")]
    visible_case_stages: Vec<Stage>,
    /// Generated from the seed, in running order. A lookup table of the visible answers fails them.
    #[serde(rename = "hidden")]
    generated_cases: Vec<(Stage, Case)>,
    /// For each stage whose cases all have the same answer, a visible case with a different one.
    /// A function that returns a constant then fails the stage.
    #[serde(rename = "contrast")]
    contrast_cases: Vec<(Stage, Case)>,
}

impl HiddenTests {
    /// Generates inputs for the kata of `client` from `seed`, and runs the teaching solution on them
    /// for the expected answers. The result depends only on `seed` and the kata.
    pub fn generate(client: &JudgeClient, seed: u64) -> Result<Self> {
        let reference = ReferenceSolution::compile(client, ReferenceSolution::read_code(client)?)?;
        Self::generate_with_reference(client, &reference, seed)
    }

    /// Like [`generate`](Self::generate), with a teaching solution that is already compiled.
    pub(crate) fn generate_with_reference(
        client: &JudgeClient,
        reference: &ReferenceSolution,
        seed: u64,
    ) -> Result<Self> {
        let description = client.describe_kata()?;
        let mut tests = Self {
            kata: client.target().name().to_owned(),
            visible_case_stages: description.cases.iter().map(|(stage, _)| *stage).collect(),
            generated_cases: Vec::new(),
            contrast_cases: Vec::new(),
        };
        let mut seen: HashSet<String> =
            description.cases.iter().map(|(_, input)| input.json.clone()).collect();
        let mut remove_seen = |mut inputs: Vec<Input>| {
            inputs.retain(|input| seen.insert(input.json.clone()));
            inputs
        };

        let hard_inputs = remove_seen(client.generate_hard_inputs(seed).with_context(|| {
            format!(
                "cannot generate the hidden speed cases of {} from seed {seed}. Fix `hard` in its \
                 rules, or pass another --seed",
                tests.kata
            )
        })?);
        let mut stages = tests.stages();
        stages.retain(|&stage| stage != Stage::Examples);
        let mut random_inputs =
            remove_seen(client.generate_random_inputs(seed, GENERATED_INPUT_COUNT)?);
        random_inputs.truncate(CANDIDATES_PER_STAGE * stages.len());
        random_inputs.sort_by_key(|input| input.json.len());
        let random_cases = reference.solve_inputs(random_inputs)?;
        let chunk_size = random_cases.len().div_ceil(stages.len().max(1)).max(1);
        for (&stage, candidates) in stages.iter().zip(random_cases.chunks(chunk_size)) {
            let mut selected = sample_evenly(candidates, RANDOM_CASES_PER_STAGE);
            if !has_distinct_answers(&selected) {
                selected.extend(candidates.iter().find(|other| other.1 != selected[0].1).cloned());
            }
            tests.generated_cases.extend(selected.into_iter().map(|case| (stage, case)));
        }
        let hard_cases = reference.solve_inputs(sample_evenly(&hard_inputs, MAX_HARD_CASES))?;
        tests.generated_cases.extend(hard_cases.into_iter().map(|case| (Stage::Speed, case)));

        let list_visible_inputs = |stage| {
            description.cases.iter().filter(move |case| case.0 == stage).map(|case| case.1.clone())
        };
        for stage in tests.stages() {
            let mut stage_cases = tests.list_stage_cases(stage);
            if !has_distinct_answers(&stage_cases) {
                stage_cases.extend(reference.solve_inputs(list_visible_inputs(stage).collect())?);
            }
            if !has_distinct_answers(&stage_cases) {
                // The last examples are the most typical cases, which a nearly correct solution passes.
                let inputs =
                    list_visible_inputs(Stage::Small).chain(list_visible_inputs(Stage::Examples));
                let candidates = reference.solve_inputs(inputs.collect())?;
                let contrast = candidates.into_iter().rfind(|other| other.1 != stage_cases[0].1);
                tests.contrast_cases.extend(contrast.map(|case| (stage, case)));
            }
        }
        Ok(tests)
    }

    /// The stages that have visible cases.
    pub fn stages(&self) -> Vec<Stage> {
        STAGES.into_iter().filter(|stage| self.visible_case_stages.contains(stage)).collect()
    }

    /// The stage that a challenge case belongs to: the edge cases, or else the last stage.
    pub(crate) fn get_challenge_stage(&self) -> Option<Stage> {
        self.stages().into_iter().max_by_key(|&stage| (stage == Stage::Edges, stage))
    }

    /// The cases that follow the visible ones in a run of the whole suite.
    pub(crate) fn list_generated_cases(&self) -> Vec<Case> {
        self.generated_cases.iter().map(|(_, case)| case.clone()).collect()
    }

    /// The cases that follow the visible ones in a run of `stage` alone, from easy to hard.
    pub(crate) fn list_stage_cases(&self, stage: Stage) -> Vec<Case> {
        let cases = self.generated_cases.iter().chain(&self.contrast_cases);
        cases.filter(|(other, _)| *other == stage).map(|(_, case)| case.clone()).collect()
    }

    /// The number of generated cases in `stage`. Any further case of [`Self::list_stage_cases`] is
    /// a contrast case.
    pub(crate) fn count_generated_cases(&self, stage: Stage) -> usize {
        self.generated_cases.iter().filter(|(other, _)| *other == stage).count()
    }

    /// Whether the visible cases are the kata's whole domain, so that a table of their answers passes.
    pub(crate) fn covers_whole_domain(&self) -> bool {
        self.generated_cases.is_empty()
    }

    /// The number of visible cases in `stage`, or in all stages for `None`.
    pub(crate) fn count_visible_cases(&self, stage: Option<Stage>) -> usize {
        let stages = self.visible_case_stages.iter();
        stages.filter(|&&other| stage.is_none_or(|stage| stage == other)).count()
    }

    /// The stage of the case at `index` in a run of the whole suite.
    pub(crate) fn get_case_stage(&self, index: usize) -> Option<Stage> {
        let generated = self.generated_cases.iter().map(|(stage, _)| stage);
        self.visible_case_stages.iter().chain(generated).nth(index).copied()
    }
}

/// At most `max_count` of `items`, evenly spaced and ending with the last.
fn sample_evenly<T: Clone>(items: &[T], max_count: usize) -> Vec<T> {
    let count = max_count.min(items.len());
    (1..=count).map(|number| items[number * items.len() / count - 1].clone()).collect()
}

fn has_distinct_answers(cases: &[Case]) -> bool {
    cases.windows(2).any(|pair| pair[0].1 != pair[1].1)
}
