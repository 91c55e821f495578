//! Builds the output of `kata why` for a standalone program.

use anyhow::{Result, bail};
use kata_analysis::Report;
use kata_analysis::instrument::find_state_leak;
use kata_core::text::count;
use kata_core::{Block, Message};
use kata_course::CheckStatus;
use kata_course::standalone::{PassCriterion, StandaloneProgram};

use crate::standalone::StandaloneFile;

/// Fails if `program` terminates normally but has no test or expected value to judge it by.
pub fn require_pass_criterion(
    file: &StandaloneFile,
    program: &StandaloneProgram,
    report: &Report,
) -> Result<()> {
    if program.criterion != PassCriterion::Termination || report.status() != CheckStatus::Passed {
        return Ok(());
    }
    let (client, source) = (&program.client, &file.source);
    let mut body = program.run_first_entry(source)?.to_blocks();
    let state_leak = find_state_leak(client, source, &client.parse_input("0")?, false)?;
    body.extend(state_leak.map(|state_leak| state_leak.to_remark()));
    body.push(Block::Prose("Add a #[test], or say what the result should be:".into()));
    let steps = vec![file.build_step("why", "--expect VALUE")];
    let headline = "it runs to its end, and nothing says what is right";
    bail!("{}", Message { body, steps, ..Message::new(&source.name, headline) })
}

/// Adds the failure to `message`, since `kata check` cannot show it for a standalone program, and a
/// caveat about the evidence.
pub fn extend_message(
    file: &StandaloneFile,
    criterion: PassCriterion,
    report: &Report,
    mut message: Message,
) -> Message {
    let is_repaired =
        report.repair_outcome.as_ref().is_some_and(|outcome| outcome.repair.is_some());
    if let Some(failure) = report.failure() {
        let failure_message = failure.to_message("");
        let summary = Block::Prose(format!("As it is: {}.", failure_message.headline));
        message.body.splice(..0, [summary].into_iter().chain(failure_message.body));
    }
    if is_repaired || report.status() == CheckStatus::Passed {
        message.body.push(Block::Prose(format_caveat(criterion, is_repaired)));
    }
    if let Some(note) = StandaloneProgram::describe_isolation(&file.source)
        && report.status() != CheckStatus::CompileError
    {
        message.body.insert(0, Block::Prose(note.into()));
    }
    let mut message = file.adapt_message(message);
    if report.failure().is_some() {
        message.steps.push(file.build_step("trace", ""));
    }
    message
}

fn format_caveat(criterion: PassCriterion, is_repaired: bool) -> String {
    let (evidence, remedy) = match criterion {
        PassCriterion::Tests(test_count) => {
            (format!("your {}", count(test_count, "test")), "Add tests")
        }
        PassCriterion::Expectations(expectation_count) => {
            (count(expectation_count, "expected result"), "Add --call and --expect again")
        }
        PassCriterion::Termination => {
            ("the run coming to its end".to_owned(), "Add --expect, and tests")
        }
    };
    let risk =
        if is_repaired { "a wrong change can fit them too" } else { "wrong code can pass too" };
    format!(
        "This rests only on {evidence}. A few cases prove little: {risk}. {remedy} for the \
         smallest input, for one with no answer and for one with several."
    )
}
