//! Plays random terms on each platform, and compares the grader with a model of its documentation.
//!
//! `TERM_SEEDS=100..700` selects other seeds. A failure prints its seed and its shrunk commands.

mod commands;
mod fixture;
mod model;
mod platforms;
mod runner;
mod world;

use std::collections::BTreeSet;
use std::ops::Range;

use kata_course::Toolchain;
use kata_workspace_tests::real_course;

use crate::commands::{Step, generate_term};
use crate::fixture::Fixture;
use crate::runner::Runner;
use crate::world::Scenario;

const DEFAULT_SEEDS: Range<u64> = 0..18;

/// The commands and outcomes that the terms must reach.
const EXPECTED_COVERAGE: &str = "Upload, Rename, Import, Regrade, Override, Extend, HandedIn, \
    ExportGradebook, EnterMark, ImportGradebook, Canvas, Moodle, Blackboard, Brightspace, \
    Gradescope, Directory, Moodle group, Gradescope group, partial download, reused path, \
    old download, regrade of one kata, regrade undone, interrupted, repeated, \
    override removed, extension removed, RemoveHandedIn, keyed handed_in, ambiguous handed_in, \
    Full, Partial, Zero, Missing, Late, Overridden, UnknownTime, UnknownFile, MissingUpload, \
    gradebook mark written, gradebook mark updated, manual mark kept";

#[test]
fn random_terms_agree_with_the_model() {
    let course = real_course();
    let toolchain = Toolchain::detect(&course).unwrap();
    let fixture = Fixture::build(&course, &toolchain).unwrap();
    let (mut coverage, mut command_count, mut failed_seeds) = (BTreeSet::new(), 0, Vec::new());
    for seed in read_seeds() {
        let (scenario, steps) = generate_term(seed);
        let mut runner = Runner::new(&fixture, scenario);
        if runner.play(&steps).is_err() {
            failed_seeds.push(seed);
            let (steps, error) = shrink_failure(&fixture, scenario, runner.played_steps.clone());
            eprintln!("\nSeed {seed}, {scenario:?}: {error:#}");
            steps.iter().for_each(|step| eprintln!("    {step:?}"));
        }
        command_count += runner.played_steps.len();
        coverage.append(&mut runner.coverage);
    }
    println!("Played {command_count} commands in {} terms.", read_seeds().count());
    assert!(failed_seeds.is_empty(), "the terms of seeds {failed_seeds:?} failed");
    if read_seeds().count() >= DEFAULT_SEEDS.count() {
        let unreached: Vec<_> =
            EXPECTED_COVERAGE.split(", ").filter(|label| !coverage.contains(*label)).collect();
        assert!(unreached.is_empty(), "no term reached {unreached:?}");
    }
}

fn read_seeds() -> Range<u64> {
    let Ok(text) = std::env::var("TERM_SEEDS") else { return DEFAULT_SEEDS };
    let parse_range = || {
        let (start, end) = text.split_once("..")?;
        Some(start.parse().ok()?..end.parse().ok()?)
    };
    parse_range().unwrap_or_else(|| panic!("TERM_SEEDS must be START..END, got `{text}`"))
}

/// Removes each of the failing `steps` that the failure does not need. Returns the rest and its error.
fn shrink_failure(
    fixture: &Fixture,
    scenario: Scenario,
    mut steps: Vec<Step>,
) -> (Vec<Step>, anyhow::Error) {
    let play = |steps: &[Step]| Runner::new(fixture, scenario).play(steps);
    let mut error = play(&steps).expect_err("a failure must be reproducible");
    let plain_steps =
        steps.iter().map(|step| Step { interrupt: None, repeats: false, ..step.clone() });
    let plain_steps = Vec::from_iter(plain_steps);
    if let Err(plain_error) = play(&plain_steps) {
        (steps, error) = (plain_steps, plain_error);
    }
    for index in (0..steps.len()).rev() {
        let mut candidate = steps.clone();
        candidate.remove(index);
        if let Err(candidate_error) = play(&candidate) {
            (steps, error) = (candidate, candidate_error);
        }
    }
    (steps, error)
}
