//! Converts a logged run of a solution into a [`Recording`].

use anyhow::{Result, bail};
use kata_core::{Failure, FailureKind, Input, Source};
use kata_course::{CompileError, JudgeClient};
use kata_source::ast::Program;
use kata_trace::{EndReason, Limits, NamedValue, Recording, Step};

use super::call_log::{ThreadLog, Truncation};
use super::debug_text::{describe_change, is_truncated};
use super::logged_run::{LogPurpose, LoggedRun, run_with_logging};
use super::logger::MAX_DEPTH;
use super::rewrite::{LogDetail, LoggedFunction};

/// On entry, only a value longer than this is also shown as a difference from the caller's value.
const MAX_BYTES_WITHOUT_DIFFERENCE: usize = 60;

/// The result of [`trace_calls`].
#[derive(Debug)]
pub enum TraceOutcome {
    /// The calls up to the end of the run. Its `reference_calls` is left for the caller to set.
    Recording(Box<Recording>),
    /// The file has no recursive function.
    NoRecursion,
    /// The file does not compile.
    CompileError(CompileError),
}

/// Records each call of the recursive functions of `source` on `input`.
pub fn trace_calls(client: &JudgeClient, source: &Source, input: &Input) -> Result<TraceOutcome> {
    let program = Program::parse(&source.text);
    if let Ok(program) = &program
        && program.functions().iter().any(|function| function.is_recursive)
    {
        return Ok(match run_with_logging(client, source, program, input, LogPurpose::Trace)? {
            Ok(run) => TraceOutcome::Recording(Box::new(build_recording(&run, input))),
            Err(error) => TraceOutcome::CompileError(error),
        });
    }
    match (client.compiler().compile(source)?, program) {
        (Err(error), _) => Ok(TraceOutcome::CompileError(error)),
        (Ok(_), Ok(_)) => Ok(TraceOutcome::NoRecursion),
        (Ok(_), Err(error)) => {
            bail!("cannot trace line {} of {}: {error}", error.span().start().line, source.name)
        }
    }
}

fn build_recording(run: &LoggedRun, input: &Input) -> Recording {
    let mut log = run.parse_log();
    // Only the last thread can end with open calls, so the one that failed is sorted last.
    log.threads.sort_by_key(|thread| (thread.unwound_count > 0, thread.open_calls.len()));
    let thread_count = log.threads.len();
    let all_steps = (log.threads.iter().enumerate())
        .flat_map(|(index, thread)| build_steps(thread, &run.functions, index + 1 < thread_count));
    let (mut steps, mut byte_count, mut truncation) = (Vec::new(), 0, log.truncation);
    for step in all_steps {
        byte_count += step.estimated_size();
        if steps.len() == Limits::MAX_STEPS || byte_count > Limits::MAX_BYTES {
            truncation = Some(Truncation::SizeLimit);
            break;
        }
        steps.push(step);
    }

    let abnormal_end = run.failure.as_ref().and_then(to_abnormal_end);
    let remarks = [
        (truncation == Some(Truncation::DepthLimit))
            .then(|| format!("The recording was cut where the calls nested {MAX_DEPTH} deep.")),
        (truncation == Some(Truncation::SizeLimit) && abnormal_end.is_some())
            .then(|| "The recording was cut at its limit, before the run came to that end.".into()),
        (thread_count > 1).then(|| {
            format!("The calls ran on {thread_count} threads, which are shown one after another.")
        }),
        (run.detail == LogDetail::EntryOnly)
            .then(|| "Only the arguments on entry could be recorded for this file.".into()),
        steps.is_empty().then(|| "No recursive function was called for this input.".into()),
    ];
    Recording {
        title: input.label.clone(),
        steps,
        ending: abnormal_end.or(truncation.map(|_| EndReason::Truncated)).unwrap_or_default(),
        remarks: remarks.into_iter().flatten().collect(),
        ..Recording::default()
    }
}

/// Returns `None` for a wrong answer, since that run returned normally.
fn to_abnormal_end(failure: &Failure) -> Option<EndReason> {
    let summary = failure.summary();
    let message = match (failure.kind, failure.line) {
        (FailureKind::WrongAnswer, _) => return None,
        (FailureKind::Timeout, _) => return Some(EndReason::TimedOut),
        (FailureKind::Panic, Some(line)) => format!("line {line} panicked: {summary}"),
        (FailureKind::Panic, None) => format!("it panicked: {summary}"),
        (FailureKind::StackOverflow, _) => format!("stack overflow. {summary}"),
        (FailureKind::OutOfMemory, _) => format!("out of memory. {summary}"),
        (FailureKind::Exited, _) => format!("no answer. {summary}"),
    };
    Some(EndReason::Panicked { message })
}

/// Converts the events of `thread`. With `closes_open_calls`, each unfinished call gets an exit.
fn build_steps<'a>(
    thread: &'a ThreadLog,
    functions: &'a [LoggedFunction],
    closes_open_calls: bool,
) -> impl Iterator<Item = Step> + 'a {
    let mut argument_stack: Vec<Vec<NamedValue>> = Vec::new();
    let logged_steps = thread.events.iter().map(move |event| {
        let function = &functions[event.function_index];
        let mut values = event.values.iter().map(|&value| value.to_owned());
        if event.is_entry {
            let arguments: Vec<NamedValue> = (function.variables.iter().zip(values))
                .map(|(variable, text)| NamedValue { name: variable.name.clone(), text })
                .collect();
            let caller_arguments = argument_stack.last().map_or(&[][..], Vec::as_slice);
            let differences = (arguments.iter())
                .filter(|argument| argument.text.len() > MAX_BYTES_WITHOUT_DIFFERENCE)
                .filter(|argument| !is_truncated(&argument.text))
                .filter_map(|argument| {
                    let before = caller_arguments.iter().find(|value| value.name == argument.name);
                    describe_difference(before?, &argument.text)
                })
                .collect();
            argument_stack.push(arguments.clone());
            let line = function.line as u32;
            return Step { differences, ..Step::enter(&function.name, line, arguments) };
        }
        let return_value = values.next().filter(|value| value != "()");
        let mut arguments = argument_stack.pop().unwrap_or_default();
        let visible_to_caller = (arguments.iter_mut().zip(&function.variables))
            .filter(|(_, variable)| variable.is_visible_to_caller);
        let mut differences = Vec::new();
        for ((argument, _), text) in visible_to_caller.zip(values) {
            differences.extend(describe_difference(argument, &text));
            argument.text = text;
        }
        Step { differences, ..Step::leave(&function.name, arguments, return_value) }
    });
    let open_calls = thread.open_calls.iter().rev().filter(move |_| closes_open_calls);
    logged_steps.chain(open_calls.map(|&function_index| {
        Step::leave(&functions[function_index].name, Vec::new(), Some("(unfinished)".into()))
    }))
}

/// Returns `None` if the value is unchanged. A truncated value never counts as unchanged.
fn describe_difference(before: &NamedValue, after: &str) -> Option<NamedValue> {
    let text = if is_truncated(&before.text) || is_truncated(after) {
        "too long to compare".to_owned()
    } else {
        (before.text != after).then(|| describe_change(&before.name, &before.text, after))?
    };
    Some(NamedValue { name: before.name.clone(), text })
}
