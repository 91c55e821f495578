//! A kata's rules with their types erased.
//!
//! Generic code is recompiled whenever the learner saves, so it ends here: the rest of the judge
//! handles inputs and answers as JSON text.

use std::collections::HashSet;
use std::marker::PhantomData;
use std::time::{Duration, Instant};

use fastrand::Rng;
use kata_core::{Input, Stage, Suspect};
use serde_json::Value;

use crate::diagnosis::{Assumption, Evidence};
use crate::json::{input_from_json, to_json};
use crate::problem::{Cases, Kata, Rules, check_input_size, parse_inputs};
use crate::symptom::Flaw;

/// The seed of the generator that [`Kata::cases`] and [`Kata::benchmarks`] get.
pub const CASE_SEED: u64 = 8;

/// One input of a kata's suite.
#[derive(Clone)]
pub struct Case {
    pub stage: Stage,
    pub input: Input,
    /// See [`Kata::size`].
    pub size: usize,
    /// See [`Kata::traits`].
    pub traits: Vec<&'static str>,
}

/// Calls `function` on the JSON `input`, and returns the answer's JSON and the call's duration.
pub fn call_with_json<K: Kata>(function: K::Function, input: &str) -> (String, Duration) {
    let input = input_from_json(input);
    let start = Instant::now();
    let answer = K::call(function, input);
    let elapsed = start.elapsed();
    (to_json(&answer), elapsed)
}

/// The inputs of the suite of `K`, as a user types them.
pub fn list_written_cases<K: Rules>() -> Vec<String> {
    ErasedRules::<K>::INSTANCE.cases().into_iter().map(|case| case.input.written).collect()
}

/// The dyn-compatible form of [`Kata`] and [`Rules`], which document the methods.
///
/// `answer` and `expected` are JSON, and a method fails if they do not have the kata's types.
pub trait DynRules: Sync {
    fn name(&self) -> &'static str;
    fn example(&self) -> &'static str;
    fn cpu_seconds(&self) -> f64;
    /// Accepts the function's arguments as well as the kata's written form.
    fn parse(&self, text: &str) -> Result<Input, String>;
    fn parse_many(&self, text: &str) -> Result<Vec<Input>, String>;
    fn check_input_size(&self, byte_count: usize) -> Result<(), String>;
    /// In execution order.
    fn cases(&self) -> Vec<Case>;
    fn random(&self, rng: &mut Rng) -> Option<Input>;
    fn benchmarks(&self) -> Vec<Input>;
    fn draw_input(&self, input: &Input) -> Option<String>;
    fn expected(&self, input: &Input, answer: &str) -> serde_json::Result<String>;
    fn check(
        &self,
        input: &Input,
        answer: &str,
        expected: &str,
    ) -> serde_json::Result<Option<Flaw>>;
    fn draw(&self, input: &Input, answer: &str) -> serde_json::Result<String>;
    fn export(&self, answer: &str) -> serde_json::Result<Value>;
    fn suspects(&self, evidence: &Evidence) -> Vec<Suspect>;
    fn assumptions(&self) -> &'static [Assumption];
}

/// Implements [`DynRules`] for the kata `K`.
pub struct ErasedRules<K>(PhantomData<fn() -> K>);

impl<K> ErasedRules<K> {
    /// The only value. As a constant, it can be borrowed for `'static`.
    pub const INSTANCE: Self = Self(PhantomData);
}

impl<K: Rules> DynRules for ErasedRules<K> {
    fn name(&self) -> &'static str {
        K::NAME
    }

    fn example(&self) -> &'static str {
        K::EXAMPLE
    }

    fn cpu_seconds(&self) -> f64 {
        K::SECONDS
    }

    fn parse(&self, text: &str) -> Result<Input, String> {
        Ok(erase_input::<K>(&parse_inputs::<K>(text, |text| Ok(vec![K::parse(text)?]))?[0]))
    }

    fn check_input_size(&self, byte_count: usize) -> Result<(), String> {
        check_input_size::<K>(byte_count)
    }

    fn parse_many(&self, text: &str) -> Result<Vec<Input>, String> {
        Ok(parse_inputs::<K>(text, K::parse_many)?.iter().map(erase_input::<K>).collect())
    }

    fn cases(&self) -> Vec<Case> {
        let mut cases = Cases(Vec::new());
        K::cases(&mut cases, &mut Rng::with_seed(CASE_SEED));
        let erased = cases.0.iter().map(|(stage, input)| Case {
            stage: *stage,
            input: erase_input::<K>(input),
            size: K::size(input),
            traits: K::traits(input),
        });
        order_cases(erased.collect())
    }

    fn random(&self, rng: &mut Rng) -> Option<Input> {
        K::random(rng).as_ref().map(erase_input::<K>)
    }

    fn benchmarks(&self) -> Vec<Input> {
        K::benchmarks(&mut Rng::with_seed(CASE_SEED)).iter().map(erase_input::<K>).collect()
    }

    fn draw_input(&self, input: &Input) -> Option<String> {
        K::draw_input(&input_from_json(&input.json))
    }

    fn expected(&self, input: &Input, answer: &str) -> serde_json::Result<String> {
        Ok(to_json(&K::expected(&input_from_json(&input.json), &serde_json::from_str(answer)?)))
    }

    fn check(
        &self,
        input: &Input,
        answer: &str,
        expected: &str,
    ) -> serde_json::Result<Option<Flaw>> {
        let (input, answer) = (input_from_json(&input.json), serde_json::from_str(answer)?);
        let symptom = K::check(&input, &answer, &serde_json::from_str(expected)?).err();
        Ok(symptom.map(|symptom| Flaw { symptom, fingerprint: K::fingerprint(&input, &answer) }))
    }

    fn draw(&self, input: &Input, answer: &str) -> serde_json::Result<String> {
        Ok(K::draw(&input_from_json(&input.json), &serde_json::from_str(answer)?))
    }

    fn export(&self, answer: &str) -> serde_json::Result<Value> {
        Ok(K::export(&serde_json::from_str(answer)?))
    }

    fn suspects(&self, evidence: &Evidence) -> Vec<Suspect> {
        K::suspects(evidence)
    }

    fn assumptions(&self) -> &'static [Assumption] {
        K::ASSUMPTIONS
    }
}

/// Deduplicates `cases` and orders them: probes, edges, speed, each by size. The largest example is
/// repeated after the probes, to expose state that a solution keeps between calls.
fn order_cases(mut cases: Vec<Case>) -> Vec<Case> {
    let mut seen = HashSet::new();
    cases.retain(|case| seen.insert(case.input.json.clone()));
    cases.sort_by_key(|case| (case.stage.max(Stage::Small), case.size));
    if let Some(example) = cases.iter().rfind(|case| case.stage == Stage::Examples).cloned() {
        cases.insert(cases.partition_point(|case| case.stage.is_probe()), example);
    }
    cases
}

/// Converts a typed `input` to its three textual representations.
pub fn erase_input<K: Kata>(input: &K::Input) -> Input {
    Input { written: K::write(input), label: K::describe(input), json: to_json(input) }
}
