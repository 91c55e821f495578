//! Records the trace of a standalone program.

use anyhow::Result;
use kata_analysis::instrument::{TraceOutcome, find_state_leak, trace_calls};
use kata_analysis::{AnalysisDepth, Report, analyze};
use kata_core::FailureKind;
use kata_course::CheckStatus;
use kata_course::standalone::{PassCriterion, RunSelection, StandaloneProgram};
use kata_trace::Recording;

use crate::standalone::StandaloneFile;

const UNVERIFIED_LEAK_CAVEAT: &str = "\nNothing says what the right result is, so this is a \
    fault only if your search should put that state back.";

/// Traces the first failing run. If none fails, traces `main` unless a run was selected, or else
/// the first run.
///
/// The inner error is a message that says why there is no trace.
pub fn record(file: &StandaloneFile) -> Result<Result<Recording, String>> {
    let (mut program, source) = (file.build(&file.selection)?, &file.source);
    let mut report = analyze(&program.client, source, AnalysisDepth::Verdict)?;
    if report.status() == CheckStatus::CompileError {
        report.analyze_to_depth(&program.client, AnalysisDepth::Check, &mut |_| ())?;
        return Ok(Err(file.adapt_message(report.to_message()).to_string()));
    }
    let criterion = program.criterion;
    if matches!((criterion, report.status()), (PassCriterion::Tests(_), CheckStatus::Passed))
        && file.selection.test.is_none()
        && StandaloneProgram::has_main(&source.text)
    {
        program =
            file.build(&RunSelection { calls: vec!["main()".into()], ..RunSelection::default() })?;
    }
    let client = &program.client;
    let input = client.parse_input(report.failure().map_or("0", |failure| &failure.input))?;
    let mut recording = match trace_calls(client, source, &input)? {
        TraceOutcome::Recording(recording) => *recording,
        TraceOutcome::CompileError(error) => return Ok(Err(error.to_string())),
        TraceOutcome::NoRecursion => {
            return Ok(Err(format!(
                "No function in {} calls itself, so there are no recursive calls to show.",
                source.name
            )));
        }
    };
    recording.remarks.extend(describe_result(file, &program, &report, criterion)?);
    recording.remarks.extend(StandaloneProgram::describe_isolation(source).map(String::from));
    // Correct code may also leave state modified, so a file that is known to pass gets no undo
    // check.
    let is_unverified = criterion == PassCriterion::Termination && report.failure().is_none();
    if (is_unverified || report.failure().is_some())
        && let Some(state_leak) = find_state_leak(client, source, &input, false)?
    {
        state_leak.annotate_recording(&mut recording);
        if let Some(leak) = recording.leak.as_mut().filter(|_| is_unverified) {
            leak.description += UNVERIFIED_LEAK_CAVEAT;
        }
    }
    Ok(Ok(recording))
}

/// Returns `None` if the recording's end reason already describes the result.
fn describe_result(
    file: &StandaloneFile,
    program: &StandaloneProgram,
    report: &Report,
    criterion: PassCriterion,
) -> Result<Option<String>> {
    Ok(match (report.failure(), criterion) {
        (Some(failure), _) => {
            (failure.kind == FailureKind::WrongAnswer).then(|| failure.symptom.to_string())
        }
        (None, PassCriterion::Tests(_)) => Some("The tests pass.".to_owned()),
        (None, PassCriterion::Expectations(_)) => {
            Some("The result is the one you expect.".to_owned())
        }
        (None, PassCriterion::Termination) => {
            Some(program.run_first_entry(&file.source)?.to_string())
        }
    })
}
