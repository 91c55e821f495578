//! Adds the results of code analysis to a mark: the cause, the line hint, and whether a
//! solution avoids the search. None of them changes the points.

use std::{fmt, thread};

use anyhow::{Result, bail};
use kata_analysis::{AnalysisDepth, Report, TableDetection, detect_lookup_table, detect_shortcut};
use kata_core::{Cause, Source, Stage};
use kata_course::{CheckStatus, JudgeClient, Worker};

use crate::mark::{LOOKUP_TABLE, LineHint, Mark};

/// A longer file has too many candidate edits.
const MAX_REPAIR_SOURCE_BYTES: usize = 16 << 10;
/// The parser rejects code that nests too deeply for a stack of this size.
const STACK_BYTES: usize = 256 << 20;
/// Replaces a description that names a student's own variables, so that the class report can
/// group such causes.
const GENERIC_DESCRIPTION: &str = "it shows in the code, though not in the answers";

/// The shortcut of a file that contains some answers, and does not owe its points to them.
const HARD_CODED_ANSWERS: &str = "hard-coded answers";

/// The error for a file that may be a lookup table, and that the analysis cannot handle.
#[derive(Debug)]
pub struct InconclusiveAnalysis;

impl fmt::Display for InconclusiveAnalysis {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "the analysis cannot determine whether the code is a lookup table")
    }
}

impl std::error::Error for InconclusiveAnalysis {}

/// Sets the shortcut of `mark` if `source` passes its last passed stage with a table of answers.
/// A failed analysis is an error, because the points may not be earned.
pub fn flag_lookup_table(
    client: &JudgeClient,
    source: &Source,
    worker: &Worker,
    mark: &mut Mark,
) -> Result<()> {
    let passed_stages = mark.stages.iter().filter(|(_, failure)| failure.is_none());
    let last_stage = passed_stages.map(|&(stage, _)| stage).max();
    let Some(stage) = last_stage.filter(|&stage| stage != Stage::Examples) else { return Ok(()) };
    match run_catching_panics(|| detect_lookup_table(client, source, worker.command(0), stage))? {
        Some(TableDetection::Table) => mark.shortcut = Some(LOOKUP_TABLE.to_owned()),
        Some(TableDetection::NoTable) => {}
        Some(TableDetection::Inconclusive) | None => bail!(InconclusiveAnalysis),
    }
    Ok(())
}

/// Analyzes `source` and updates its `mark`. `finds_line_hint` enables the repair search. If the
/// analysis fails, the mark keeps the judge's causes.
pub fn add_diagnosis(client: &JudgeClient, source: Source, mark: &mut Mark, finds_line_hint: bool) {
    let judge_causes = get_causes(mark).to_vec();
    // A repair is tested on the visible cases, so one of them must fail.
    let is_repairable = !mark.fails_hidden_case && source.text.len() <= MAX_REPAIR_SOURCE_BYTES;
    match mark.check_result.status() {
        _ if mark.is_lookup_table() => {}
        CheckStatus::Passed => {
            let note = run_catching_panics(|| detect_shortcut(client, &source));
            mark.shortcut = note.ok().flatten().flatten().map(|note| match note.id {
                "lookup-table" => HARD_CODED_ANSWERS.to_owned(),
                id => id.replace('-', " "),
            });
        }
        CheckStatus::Failed if finds_line_hint && is_repairable => {
            let mut report = Report::new(client.target(), source, mark.check_result.clone());
            let analyze = || report.analyze_to_depth(client, AnalysisDepth::Why, &mut |_| ());
            if let Ok(Some(_)) = run_catching_panics(analyze) {
                mark.line_hint = extract_line_hint(&report);
                mark.check_result = report.check_result;
            }
        }
        _ => {}
    }
    mark.mistake = get_causes(mark).first().map(|first| {
        let from_judge = judge_causes.iter().find(|cause| cause.family == first.family);
        (first.family, from_judge.map_or(GENERIC_DESCRIPTION, |cause| &cause.what).to_owned())
    });
}

fn get_causes(mark: &Mark) -> &[Cause] {
    mark.check_result.verdict().map_or(&[], |verdict| &verdict.causes)
}

/// Runs `task` on a thread with a large stack, so that no student's file can abort the whole run.
/// Returns `None` if it panics.
fn run_catching_panics<T: Send>(task: impl FnOnce() -> Result<T> + Send) -> Result<Option<T>> {
    thread::scope(|scope| {
        let thread = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, task);
        thread?.join().ok().transpose()
    })
}

/// The hint has the line and a question, and never the edit itself.
fn extract_line_hint(report: &Report) -> Option<LineHint> {
    let outcome = report.repair_outcome.as_ref()?;
    let location = outcome.locations.first()?;
    let is_verified = outcome.repair.is_some() && outcome.locations.len() == 1;
    Some(LineHint { line: location.line, text: location.question.clone(), is_verified })
}
