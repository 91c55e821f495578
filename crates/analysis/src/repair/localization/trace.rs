//! Locates a mistake from the recorded calls on the failing input.

use std::cmp::Reverse;

use kata_core::protocol::Witness;
use kata_core::text::clip;
use kata_core::{FailureKind, Family};
use kata_source::ast::{Body, Program, Statement, byte_range};
use kata_source::line_index::LineIndex;
use kata_trace::{EndReason, Recording, Step, StepKind};
use serde_json::Value;
use syn::Expr;

use crate::instrument::debug_text::{format_arguments, is_short_argument, split_items};
use crate::repair::function_context::for_each_function;
use crate::repair::location::{Location, LocationBasis};

const MAX_ARGUMENTS_SHOWN: usize = 5;
const MAX_ANSWER_LENGTH: usize = 60;

/// The part of a recursive function that a suspect step is attributed to.
#[derive(Clone, Copy)]
enum StatementRole<'a> {
    /// The statement that adds to the list with this name.
    RecordAnswer(&'a str),
    BaseCase,
    /// The loop over the choices.
    ChoiceLoop,
    /// The first `if` in that loop.
    ChoiceCheck,
    /// The first exit from a loop other than `return true` and `continue`.
    EarlyExit,
    /// The first recursive call. It is also the fallback for a role that no statement has.
    RecursiveCall,
}

/// A call at which the search goes wrong.
struct SuspectCall<'a> {
    /// The step that enters it.
    step: &'a Step,
    role: StatementRole<'a>,
    question: String,
}

/// Derives a location from a run that failed with `failure_kind`.
///
/// `top_cause` is the family of the verdict's first cause, and `witness` is an answer that is
/// surplus or missing. Without a `recording`, the location is the main loop of the search.
pub fn locate_by_trace(
    program: &Program,
    entry_points: &[String],
    failure_kind: FailureKind,
    top_cause: Option<Family>,
    recording: Option<&Recording>,
    witness: Option<&Witness>,
) -> Option<Location> {
    // Without a `function_name`, any recursive function qualifies.
    let find_offset = |function_name: Option<&str>, role| {
        let mut offset = None;
        for_each_function(program, entry_points, |body| {
            if function_name.map_or(body.function.is_recursive, |name| name == body.function.name) {
                offset = offset.or_else(|| find_statement(body, role));
            }
        });
        offset
    };
    let by_output_format = || {
        (top_cause == Some(Family::OutputFormat)).then_some(())?;
        let question = "This hands over the answer. Is it in the form that the statement asks for?";
        Some((find_result_expression(program, entry_points)?, question.to_owned()))
    };
    let by_suspect_call = || {
        let SuspectCall { step, role, question } =
            find_suspect_call(recording?, witness, top_cause)?;
        Some((find_offset(Some(&step.text), role)?, question))
    };
    let by_main_loop = || {
        let is_timeout = failure_kind == FailureKind::Timeout;
        let offset = find_offset(None, StatementRole::ChoiceLoop)
            .or_else(|| find_main_loop(program, entry_points, is_timeout))?;
        let question = if is_timeout {
            "The time runs out. What ends the work that begins here, and what could it skip?"
        } else {
            "Nothing singles out one line. Follow the failing input by hand from here: where does \
             it part from what you expect?"
        };
        Some((offset, question.to_owned()))
    };
    let (offset, question) = by_output_format().or_else(by_suspect_call).or_else(by_main_loop)?;
    let line = LineIndex::new(program.text).line_number(offset);
    Some(Location { line, question, basis: LocationBasis::Trace })
}

fn find_suspect_call<'a>(
    recording: &'a Recording,
    witness: Option<&Witness>,
    top_cause: Option<Family>,
) -> Option<SuspectCall<'a>> {
    let by_witness = witness.and_then(|witness| match witness {
        Witness::Surplus { index, entry, is_repeat } => {
            find_surplus_answer(recording, *index, entry, *is_repeat)
        }
        Witness::Missing(entry) => find_missing_answer(recording, entry),
    });
    by_witness
        .or_else(|| find_unfinished_call(recording))
        .or_else(|| find_deepest_call(recording, top_cause))
}

/// Finds the call in which a list gains the surplus `answer` at `answer_index`.
fn find_surplus_answer<'a>(
    recording: &'a Recording,
    answer_index: usize,
    answer: &Value,
    is_duplicate: bool,
) -> Option<SuspectCall<'a>> {
    let answer = to_debug_text(answer);
    let answer_items = parse_sequence(&answer);
    let contains_answer = |list: &str| {
        let answers = split_items(list).map_or_default(|(_, answers, _)| answers);
        answers.get(answer_index).is_some_and(|text| parse_sequence(text) == answer_items)
    };
    let mut call_stack = Vec::new();
    for (step_index, step) in recording.steps.iter().enumerate() {
        if let Some(list) = step.arguments.iter().find(|value| contains_answer(&value.text)) {
            let &(call_index, call) = call_stack.last()?;
            let (defect, question) = match is_duplicate {
                true => ("for the second time", "Which two ways lead to it?"),
                false => ("though that is no answer", "What should have stopped it on the way?"),
            };
            let question = format!(
                "{} records {}, {defect}. {question}",
                describe_step(call_index, call),
                clip(&answer, MAX_ANSWER_LENGTH)
            );
            let role = StatementRole::RecordAnswer(&list.name);
            return Some(SuspectCall { step: call, role, question });
        }
        match step.kind {
            StepKind::Enter => call_stack.push((step_index, step)),
            _ => drop(call_stack.pop()),
        }
    }
    None
}

/// Finds the first call whose path is the longest prefix of the missing `answer`.
fn find_missing_answer<'a>(recording: &'a Recording, answer: &Value) -> Option<SuspectCall<'a>> {
    let answer = to_debug_text(answer);
    let answer_items = parse_sequence(&answer);
    let calls =
        || recording.steps.iter().enumerate().filter(|(_, step)| step.kind == StepKind::Enter);
    // The path is a list or a string that starts empty.
    let is_path = |name: &String| {
        let first = calls().flat_map(|(_, step)| &step.arguments).find(|value| value.name == *name);
        first.is_some_and(|value| ["[]", "\"\""].contains(&value.text.as_str()))
    };
    let measure_prefix = |step: &Step| {
        (step.arguments.iter().map(|value| (&value.name, parse_sequence(&value.text))))
            .filter(|(name, items)| {
                !items.is_empty() && answer_items.starts_with(items) && is_path(name)
            })
            .map(|(_, items)| items.len())
            .max()
    };
    let (prefix_length, step_index, step) = calls()
        .filter_map(|(step_index, step)| Some((measure_prefix(step)?, step_index, step)))
        .min_by_key(|&(prefix_length, ..)| Reverse(prefix_length))?;
    let answer = clip(&answer, MAX_ANSWER_LENGTH);
    let (role, path) = match answer_items.get(prefix_length) {
        None => (StatementRole::BaseCase, format!("{answer}, a right answer that your list lacks")),
        Some(next_item) => (
            StatementRole::ChoiceLoop,
            format!("the start of {answer}, a right answer, and no call adds the {next_item}"),
        ),
    };
    let question = format!("{} holds {path}. What keeps it out?", describe_step(step_index, step));
    Some(SuspectCall { step, role, question })
}

/// For a run that did not return, finds a call identical to its caller, or else the last open call.
fn find_unfinished_call(recording: &Recording) -> Option<SuspectCall<'_>> {
    if matches!(recording.ending, EndReason::Returned | EndReason::Truncated) {
        return None;
    }
    let to_suspect = |step, observation: String| SuspectCall {
        step,
        role: StatementRole::RecursiveCall,
        question: format!("{observation} What should have ended the search before that?"),
    };
    let mut call_stack: Vec<&Step> = Vec::new();
    for (step_index, step) in recording.steps.iter().enumerate() {
        if step.kind != StepKind::Enter {
            call_stack.pop();
        } else if call_stack.last() == Some(&step) {
            let call = describe_step(step_index, step);
            return Some(to_suspect(step, format!("{call} calls itself with nothing changed.")));
        } else {
            call_stack.push(step);
        }
    }
    let (&last, depth) = (call_stack.last()?, call_stack.len());
    Some(to_suspect(last, format!("The trace ends in {}, at depth {depth}.", format_call(last))))
}

/// Finds the first call at the maximum depth. `top_cause` selects the statement.
fn find_deepest_call(recording: &Recording, top_cause: Option<Family>) -> Option<SuspectCall<'_>> {
    let depths = recording.steps.iter().enumerate().scan(0_i32, |depth, (step_index, step)| {
        *depth += if step.kind == StepKind::Enter { 1 } else { -1 };
        Some((*depth, step_index, step))
    });
    let (_, step_index, step) = depths.min_by_key(|&(depth, ..)| Reverse(depth))?;
    let (role, question) = match top_cause {
        Some(Family::WrongCheck) => {
            (StatementRole::ChoiceCheck, "Were just the right choices let through on the way?")
        }
        Some(Family::WrongExit) => {
            (StatementRole::EarlyExit, "When a try fails, is the next one made?")
        }
        Some(Family::WrongChoices | Family::Duplicates) => {
            (StatementRole::ChoiceLoop, "Is each choice tried on the way, and only once?")
        }
        _ => (StatementRole::BaseCase, "Is that where it should be done?"),
    };
    let question =
        format!("{} is as deep as the search gets. {question}", describe_step(step_index, step));
    Some(SuspectCall { step, role, question })
}

/// Returns the byte offset of the statement with this `role`, or `None` if `body` does not recurse.
fn find_statement(body: &Body, role: StatementRole) -> Option<usize> {
    let call_start = body.recursive_calls.first()?.start;
    let mut statements = body.statements.iter();
    let statement = match role {
        StatementRole::RecordAnswer(list) => statements
            .find(|statement| body.text_at(&statement.range).starts_with(&format!("{list}."))),
        StatementRole::BaseCase => statements
            .find(|statement| matches!(statement.expression(), Some(Expr::If(_) | Expr::Match(_)))),
        StatementRole::ChoiceLoop => statements.rfind(|statement| {
            matches!(statement.expression(), Some(Expr::ForLoop(_) | Expr::While(_)))
                && statement.range.contains(&call_start)
        }),
        StatementRole::ChoiceCheck => statements.find(|statement| {
            statement.enclosing_loop.is_some_and(|node| byte_range(node).contains(&call_start))
                && matches!(statement.expression(), Some(Expr::If(_)))
        }),
        StatementRole::EarlyExit => {
            let is_early_exit = |statement: &&Statement| match body.text_at(&statement.range) {
                "return true;" | "continue;" => false,
                code => statement.is_exit() || code.ends_with("?;"),
            };
            let mut in_loops = statements.filter(|statement| statement.enclosing_loop.is_some());
            return (in_loops.find(is_early_exit).map(|exit| exit.range.start))
                .or_else(|| find_statement(body, StatementRole::ChoiceLoop));
        }
        StatementRole::RecursiveCall => None,
    };
    Some(statement.map_or(call_start, |statement| statement.range.start))
}

/// Returns the byte offset of a non-recursive entry point's last statement, unless it is a variable.
fn find_result_expression(program: &Program, entry_points: &[String]) -> Option<usize> {
    let mut offset = None;
    for_each_function(program, entry_points, |body| {
        if body.is_entry_point
            && !body.function.is_recursive
            && let Some(last) = body.last_statement()
            && !matches!(last.expression(), Some(Expr::Path(_)))
        {
            offset.get_or_insert(last.range.start);
        }
    });
    offset
}

/// Returns the byte offset of the first loop, or else of the first statement, preferring the entry
/// point. With `is_timeout`, `while` and `loop` come before `for`.
fn find_main_loop(program: &Program, entry_points: &[String], is_timeout: bool) -> Option<usize> {
    let mut candidates = Vec::new();
    for_each_function(program, entry_points, |body| {
        for statement in &body.statements {
            let rank = match statement.expression() {
                Some(Expr::While(_) | Expr::Loop(_)) if is_timeout => 0,
                Some(Expr::While(_) | Expr::Loop(_) | Expr::ForLoop(_)) => 1,
                _ => 2,
            };
            candidates.push((rank, !body.is_entry_point, statement.range.start));
        }
    });
    candidates.into_iter().min().map(|(.., offset)| offset)
}

/// Returns the unquoted items of a list, or the characters of a string, from its `Debug` text.
fn parse_sequence(text: &str) -> Vec<String> {
    match (text.strip_prefix('"'), split_items(text)) {
        (Some(content), _) => content.trim_end_matches('"').chars().map(String::from).collect(),
        (_, Some((_, items, _))) => {
            items.iter().map(|item| item.trim_matches(['"', '\'']).into()).collect()
        }
        _ => Vec::new(),
    }
}

/// Formats a JSON `answer` with the spacing of `Debug` text.
fn to_debug_text(answer: &Value) -> String {
    answer.to_string().replace(',', ", ")
}

fn describe_step(step_index: usize, step: &Step) -> String {
    format!("At step {} of the trace, {}", step_index + 1, format_call(step))
}

fn format_call(step: &Step) -> String {
    let arguments = step.arguments.iter().filter(|argument| is_short_argument(argument));
    format!("`{}({})`", step.text, format_arguments(arguments.take(MAX_ARGUMENTS_SHOWN)))
}

#[cfg(test)]
mod tests {
    use kata_trace::NamedValue;

    use super::*;

    /// The question for nested calls with these values of `row`.
    fn describe_unfinished_call(rows: &[u8], ending: EndReason) -> Option<String> {
        let enter = |row: &u8| {
            Step::enter("go", 7, vec![NamedValue { name: "row".into(), text: row.to_string() }])
        };
        let recording =
            Recording { steps: rows.iter().map(enter).collect(), ending, ..Recording::default() };
        find_unfinished_call(&recording).map(|call| call.question)
    }

    #[test]
    fn call_identical_to_its_caller_is_preferred_to_the_last_call() {
        assert_eq!(
            describe_unfinished_call(&[0, 1, 1, 1], EndReason::TimedOut).unwrap(),
            "At step 3 of the trace, `go(row = 1)` calls itself with nothing changed. \
             What should have ended the search before that?"
        );
        assert_eq!(
            describe_unfinished_call(&[0, 1], EndReason::TimedOut).unwrap(),
            "The trace ends in `go(row = 1)`, at depth 2. \
             What should have ended the search before that?"
        );
        assert_eq!(describe_unfinished_call(&[0, 1], EndReason::Truncated), None);
    }
}
