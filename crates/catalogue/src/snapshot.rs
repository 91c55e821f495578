//! The message for a mistake, in a form that is the same on every machine and compiler.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use kata_core::{FailureKind, Family, RichText, Stage, Verdict, get_time_scale};
use kata_course::{JudgeClient, Mistake};

/// The CPU time limit of examples and small cases.
const PROBE_SECONDS: f64 = 1.0;

/// The message of `verdict`, which `mistake` got, as its snapshot stores it.
pub fn render_message(client: &JudgeClient, mistake: &Mistake, verdict: Verdict) -> Result<String> {
    if mistake.family == Family::NoPruning {
        render_slow_message(verdict, &mistake.variant.id, client)
    } else {
        Ok(verdict.to_snapshot())
    }
}

/// The machine decides which input is the first to take too long, and whether memory runs out
/// before time does. So those parts are checked here, and then normalized.
fn render_slow_message(mut verdict: Verdict, id: &str, client: &JudgeClient) -> Result<String> {
    let (actual_message, description) = (verdict.to_text(), client.describe_kata()?);
    let format_timeout =
        |seconds: f64| format!("It was still running after {seconds} s of CPU time.");

    let (stage, input) = &description.cases[verdict.passed];
    let failure = verdict.failure.as_mut().context("a caught mistake has a failure")?;
    ensure!(
        (&failure.input, &failure.label) == (&input.written, &input.label),
        "`{id}` must be told the input that it failed on, {}:\n{actual_message}",
        input.label
    );

    let is_probe = *stage <= Stage::Small;
    let limit = if is_probe { PROBE_SECONDS } else { description.cpu_seconds };
    let limit = Duration::from_secs_f64(limit * get_time_scale().unwrap_or(1.0));
    let names_its_limit = match failure.kind {
        FailureKind::Timeout => {
            failure.summary().starts_with(&format_timeout(limit.as_millis() as f64 / 1e3))
        }
        FailureKind::OutOfMemory => failure.summary().starts_with("It asked for more than"),
        _ => false,
    };
    ensure!(
        names_its_limit,
        "`{id}` must be only too slow, and be told its limit:\n{actual_message}"
    );

    verdict.causes.retain(|cause| cause.id == id);
    ensure!(!verdict.causes.is_empty(), "`{id}` must be among its own causes:\n{actual_message}");
    (failure.label, failure.input) = ("a large input".into(), "INPUT".into());
    (failure.kind, failure.symptom) =
        (FailureKind::Timeout, RichText::from_prose(&format_timeout(description.cpu_seconds)));
    Ok(verdict.to_text())
}
