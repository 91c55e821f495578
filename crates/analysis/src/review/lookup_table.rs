//! Decides whether a solution takes its answers from a table in its code.
//!
//! This is for a kata whose tests cover its whole domain, where no hidden input can expose a table.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::time::Duration;

use anyhow::{Result, ensure};
use kata_core::protocol::TestInput;
use kata_core::{Input, Limits, Source, Stage, WorkerCommand, get_machine_scale};
use kata_course::JudgeClient;
use kata_source::ast::Program;

use super::baseline::MAX_MEASURED_STEPS;
use super::literals::{Literals, parse_integers};
use crate::instrument::{WorkCounts, measure_work};

/// Literals with this many digits and characters could encode a table of lists.
const MIN_TABLE_SYMBOLS: usize = 100;
/// A list of this many different integers is not in the code by chance.
const MIN_DISTINCT_INTEGERS: usize = 7;
/// Nor is an integer of this size, unless it is a power of two.
const MIN_DISTINCTIVE_INTEGER: u64 = 100;
/// Decoding a table takes fewer steps than this for each byte of the input and the answer.
const MAX_DECODING_STEPS_PER_BYTE: u64 = 8;
const MEASURED_CASE_COUNT: usize = 3;
const LIMITS: Limits = Limits { cpu_time: Duration::from_secs(60), memory_megabytes: 512 };

/// The result of [`detect_lookup_table`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TableDetection {
    Table,
    NoTable,
    /// The code cannot be parsed, or its instrumented copy does not work.
    Inconclusive,
}

/// Whether `source`, whose `worker` passes `stage`, has the answers of that stage in its code.
///
/// It does if one of them is among its literals, or if it has enough literals to encode them and
/// answers without searching. Most solutions have too few literals for either, and are not run.
pub fn detect_lookup_table(
    client: &JudgeClient,
    source: &Source,
    worker: WorkerCommand,
    stage: Stage,
) -> Result<TableDetection> {
    let Ok(program) = Program::parse(&source.text) else { return Ok(TableDetection::Inconclusive) };
    let literals =
        Literals::from_program(&program, &client.target().find_entry_points(&source.text)?);
    let integers = Vec::from_iter(literals.integers.iter().map(|&(value, _)| value));
    let is_recursive = program.functions().iter().any(|function| function.is_recursive);
    let has_bulk_data = literals.symbol_count >= MIN_TABLE_SYMBOLS;
    if is_recursive && !has_bulk_data && !is_distinctive(&integers) {
        return Ok(TableDetection::NoTable);
    }

    let mut cases = collect_answers(client, source, worker, stage)?;
    let is_in_code = |answer: &str| {
        let answer = Vec::from_iter(parse_integers(answer));
        is_distinctive(&answer) && integers.windows(answer.len()).any(|window| window == answer)
    };
    if cases.iter().any(|(_, answer)| is_in_code(answer)) {
        return Ok(TableDetection::Table);
    }
    // A table of single numbers is small in any encoding.
    let has_scalar_answers = cases.iter().all(|(_, answer)| answer.parse::<u64>().is_ok());
    if !has_bulk_data && !has_scalar_answers {
        return Ok(TableDetection::NoTable);
    }

    cases.sort_by_key(|(_, answer)| Reverse(answer.len()));
    let inputs = Vec::from_iter(cases.into_iter().take(MEASURED_CASE_COUNT).map(|case| case.0));
    Ok(match measure_work(client, source, &inputs, MAX_MEASURED_STEPS)? {
        None => TableDetection::Inconclusive,
        // Code that caches its results searches in the first call only.
        Some(work) if work.iter().any(shows_search) => TableDetection::NoTable,
        Some(_) => TableDetection::Table,
    })
}

/// Each input of `stage`, with the JSON of the answer that `worker` gives.
fn collect_answers(
    client: &JudgeClient,
    source: &Source,
    worker: WorkerCommand,
    stage: Stage,
) -> Result<Vec<(Input, String)>> {
    let cases = client.describe_kata()?.cases.into_iter();
    let inputs = Vec::from_iter(cases.filter(|case| case.0 == stage).map(|case| case.1));
    let tests = inputs.iter().map(|input| TestInput { input: input.clone(), expected: None });
    let limits = Limits { cpu_time: LIMITS.cpu_time.mul_f64(get_machine_scale()), ..LIMITS };
    let results = client.run_inputs(worker, source, tests.collect(), limits)?;
    ensure!(
        results.iter().all(|result| result.expected.is_some()),
        "the solution gave no answer to a case that it had passed"
    );
    Ok(inputs.into_iter().zip(results.iter().map(|result| result.answer.to_string())).collect())
}

fn is_distinctive(integers: &[u64]) -> bool {
    integers.iter().any(|&value| value >= MIN_DISTINCTIVE_INTEGER && !value.is_power_of_two())
        || HashSet::<_>::from_iter(integers).len() >= MIN_DISTINCT_INTEGERS
}

fn shows_search(counts: &WorkCounts) -> bool {
    counts.inner_calls > 0 || counts.steps > MAX_DECODING_STEPS_PER_BYTE * counts.io_bytes
}
