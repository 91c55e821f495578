//! The undo check: finds the first call that returns with the search state changed.

use anyhow::Result;
use kata_core::{FailureKind, Family, Input, Source, Verdict};
use kata_course::JudgeClient;
use kata_source::ast::{Program, VariableUsage, is_result_or_cache_name};
use kata_trace::NamedValue;

use super::call_log::{CallEvent, ThreadLog};
use super::debug_text::{
    changes_like_choice, describe_change, has_shrunk, is_nested_collection, is_short_argument,
    is_truncated,
};
use super::logged_run::{LogPurpose, run_with_logging};
use super::rewrite::LoggedFunction;
use super::state_leak::{LeakedVariable, StateLeak};
use super::variables::LoggedVariable;

/// The starts of the `Debug` texts that signal a successful search.
const SUCCESS_PREFIXES: [&str; 4] = ["true", "Some(", "Ok(", "Break("];
const MAX_ARGUMENTS_SHOWN: usize = 4;

/// Looks for a state leak of `source` on the failing input of `verdict`.
///
/// Correct code may leave state changed too, so this returns `None` if `verdict` is a pass, or a
/// timeout that is due to slowness.
pub fn run_undo_check(
    client: &JudgeClient,
    source: &Source,
    verdict: &Verdict,
) -> Result<Option<StateLeak>> {
    let Some(failure) = &verdict.failure else { return Ok(None) };
    if failure.kind == FailureKind::Timeout && verdict.is_caused_by_slowness() {
        return Ok(None);
    }
    let input = client.parse_input(&failure.input)?;
    find_state_leak(client, source, &input, failure.is_input_changed)
}

/// Looks for a state leak of `source` on any `input`. The caller decides whether it is a bug.
///
/// `is_input_changed` means that the solution failed to restore its input. Calls that report
/// success are then checked too.
pub fn find_state_leak(
    client: &JudgeClient,
    source: &Source,
    input: &Input,
    is_input_changed: bool,
) -> Result<Option<StateLeak>> {
    let Ok(program) = Program::parse(&source.text) else { return Ok(None) };
    let usage = VariableUsage::from_program(&program);
    if !usage.has_recursion {
        return Ok(None);
    }
    let Ok(run) = run_with_logging(client, source, &program, input, LogPurpose::UndoCheck)? else {
        return Ok(None);
    };
    let detector = LeakDetector {
        usage: &usage,
        functions: &run.functions,
        has_mutable_input: client.target().read_signatures()?.concat().contains("&mut "),
        is_input_changed,
    };
    Ok(run.parse_log().threads.iter().find_map(|thread| detector.find_first_leak(thread)))
}

struct LeakDetector<'a> {
    usage: &'a VariableUsage,
    functions: &'a [LoggedFunction],
    /// Whether the kata's function takes a `&mut` parameter.
    has_mutable_input: bool,
    is_input_changed: bool,
}

/// A call that has not returned yet.
struct Frame<'a> {
    entry: &'a CallEvent<'a>,
    last_child_entry: Option<&'a CallEvent<'a>>,
}

impl LeakDetector<'_> {
    /// Checks the calls of `thread` in the order in which they return.
    fn find_first_leak(&self, thread: &ThreadLog) -> Option<StateLeak> {
        let mut stack: Vec<Frame> = Vec::new();
        let mut leak_after_success = None;
        for event in &thread.events {
            if event.is_entry {
                if let Some(caller) = stack.last_mut() {
                    caller.last_child_entry = Some(event);
                }
                stack.push(Frame { entry: event, last_child_entry: None });
                continue;
            }
            let frame = stack.pop()?;
            // After a success, an undo is required only if the input must be restored.
            if !reports_success(event) {
                if let Some(leak) = self.check_call(&frame, event) {
                    return Some(leak);
                }
            } else if self.is_input_changed && leak_after_success.is_none() {
                leak_after_success = self.check_call(&frame, event);
            }
        }
        leak_after_success
    }

    fn check_call(&self, frame: &Frame, exit: &CallEvent) -> Option<StateLeak> {
        let function = &self.functions[exit.function_index];
        let entry_values = || function.variables.iter().zip(frame.entry.values.iter().copied());
        let variables: Vec<LeakedVariable> = entry_values()
            .filter(|(variable, _)| variable.is_visible_to_caller)
            .zip(exit.values.iter().skip(1))
            .filter(|((variable, before), after)| {
                before != *after && self.is_search_state(variable, before, after)
            })
            .map(|((variable, before), after)| LeakedVariable {
                name: variable.name.clone(),
                change: describe_change(&variable.name, before, after),
                family: self.classify_leak(frame, variable, before, after),
            })
            .collect();
        let arguments = entry_values()
            .filter(|(variable, value)| !variable.is_visible_to_caller && *value != "_")
            .map(|(variable, value)| NamedValue { name: variable.name.clone(), text: value.into() })
            .filter(is_short_argument);
        (!variables.is_empty()).then(|| StateLeak {
            function: function.name.clone(),
            line: function.line,
            arguments: arguments.take(MAX_ARGUMENTS_SHOWN).collect(),
            is_dead_end: matches!(exit.values.first(), Some(&("false" | "None"))),
            variables,
        })
    }

    /// Whether `variable` describes the current branch, unlike results, counters and caches.
    fn is_search_state(&self, variable: &LoggedVariable, before: &str, after: &str) -> bool {
        let name = variable.unqualified_name();
        let usage = self.usage.flags_of(name);
        if is_result_or_cache_name(name)
            || is_truncated(before)
            || is_truncated(after)
            || variable.is_synchronized
        {
            return false;
        }
        if after.parse::<f64>().is_ok() {
            return usage.accumulates && usage.is_read;
        }
        if usage.is_overwritten && !self.has_mutable_input {
            return false;
        }
        let is_flag = after.parse::<bool>().is_ok() || after.starts_with("Cell {");
        !is_flag && (usage.is_read || (usage.is_queried && !is_nested_collection(after)))
    }

    fn classify_leak(
        &self,
        frame: &Frame,
        variable: &LoggedVariable,
        before: &str,
        after: &str,
    ) -> Family {
        let passed_to_child = frame.last_child_entry.and_then(|child| {
            let variables = &self.functions[child.function_index].variables;
            child.values.get(variables.iter().position(|other| other.name == variable.name)?)
        });
        let is_choice_still_applied = match passed_to_child {
            Some(&chosen) if chosen == after => true,
            // The value changed after the child call: by a further choice, or by a wrong undo.
            Some(chosen) => {
                changes_like_choice(before, chosen, after).unwrap_or(has_shrunk(after, chosen))
            }
            None => !has_shrunk(before, after),
        };
        if is_choice_still_applied { Family::MissingUndo } else { Family::BadUndo }
    }
}

/// Whether the return value, or a flag or an `Option` among the variables, signals success.
fn reports_success(exit: &CallEvent) -> bool {
    exit.values.iter().any(|value| SUCCESS_PREFIXES.iter().any(|prefix| value.starts_with(prefix)))
}
