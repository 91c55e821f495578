//! Counts the work that a solution does, independently of any clock.

use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use kata_core::protocol::InputResult;
use kata_core::{Input, Source, get_machine_scale};
use kata_course::JudgeClient;
use kata_source::ast::{Function, Program, byte_range, for_each_expression};
use kata_source::text_edit::{TextEdit, apply_edits};
use serde::{Deserialize, Serialize};
use syn::spanned::Spanned;
use syn::{Expr, FnArg, Pat};

use super::harness::{Harness, Runtime};
use crate::integer_types::INTEGER_TYPES;

const METER: Runtime =
    Runtime { crate_name: "kata_meter", code: include_str!("meter.rs"), depends_on_judge: true };
/// The step limit normally ends a run long before this.
const CPU_TIME_LIMIT: Duration = Duration::from_secs(10);

/// The work of one solution on one input.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct WorkCounts {
    /// Calls of recursive functions.
    pub calls: u64,
    /// The calls that made a further call. This does not depend on whether a choice is rejected
    /// before the call or inside it.
    pub inner_calls: u64,
    /// Recursive calls, loop iterations and closure calls. Work inside `std` is not counted.
    pub steps: u64,
    /// Heap allocations.
    pub allocations: u64,
    /// The percentage of inner calls with the same numeric arguments as an earlier one.
    pub repeated_call_percent: u64,
    /// The line of the loop or closure that ran most often.
    pub hottest_line: Option<usize>,
    /// Whether the step limit ended the run, so that the counts are lower bounds.
    pub reached_step_limit: bool,
    /// The combined length of the input and the answer as JSON.
    pub io_bytes: u64,
    /// The answer, if it is a non-negative integer.
    pub numeric_answer: Option<u64>,
}

/// Counts the work of `source` on each of `inputs`, ending each run after `max_steps`.
///
/// Returns `None` if the instrumented copy does not compile, or does not report on every input.
pub fn measure_work(
    client: &JudgeClient,
    source: &Source,
    inputs: &[Input],
    max_steps: u64,
) -> Result<Option<Vec<WorkCounts>>> {
    let Ok(program) = Program::parse(&source.text) else { return Ok(None) };
    let harness = Harness::new(client, source, &METER)?;
    let entry_points = client.target().find_entry_points(&source.text)?;
    let (text, loop_lines) = add_counters(&program, &entry_points, harness.log_path(), max_steps);
    let cpu_time = CPU_TIME_LIMIT.mul_f64(get_machine_scale());
    let Some(output) = harness.run(text, &[], inputs, cpu_time)? else { return Ok(None) };
    if output.log.lines().count() != inputs.len() {
        return Ok(None);
    }
    let parse_counts = |(line, (input, result)): (&str, (&Input, InputResult))| {
        let numbers: Vec<u64> = line.split(' ').map_while(|number| number.parse().ok()).collect();
        let [calls, inner_calls, steps, allocations, repeated_call_percent, hottest_loop] =
            numbers.try_into().ok()?;
        Some(WorkCounts {
            calls,
            inner_calls,
            steps,
            allocations,
            repeated_call_percent,
            hottest_line: loop_lines.get(hottest_loop as usize).copied(),
            reached_step_limit: steps >= max_steps,
            io_bytes: (input.json.len() + result.answer.to_string().len()) as u64,
            numeric_answer: result.answer.as_u64(),
        })
    };
    Ok(output.log.lines().zip(inputs.iter().zip(output.results)).map(parse_counts).collect())
}

/// Returns the text of `program` with calls to the meter, and the line of each loop and closure.
fn add_counters(
    program: &Program,
    entry_points: &[String],
    log_path: &Path,
    max_steps: u64,
) -> (String, Vec<usize>) {
    let (mut edits, mut loop_lines) = (Vec::new(), Vec::new());
    for (function_index, function) in program.functions().iter().enumerate() {
        if function.signature.constness.is_some() {
            continue;
        }
        let body_start = byte_range(function.body).start + 1;
        if entry_points.contains(&function.name) {
            let guard = format!("let _run = ::kata_meter::start_run({log_path:?}, {max_steps});");
            edits.push(TextEdit::insert(body_start, guard));
        }
        if function.is_recursive {
            let key = generate_subproblem_key(program, function);
            let guard =
                format!("let _call = ::kata_meter::count_call(&[{function_index}, {key}]);");
            edits.push(TextEdit::insert(body_start, guard));
        }
        for_each_expression(function.body, &mut |expression| {
            let body = match expression {
                Expr::ForLoop(for_loop) => byte_range(&for_loop.body),
                Expr::While(while_loop) => byte_range(&while_loop.body),
                Expr::Loop(endless_loop) => byte_range(&endless_loop.body),
                Expr::Closure(closure) => byte_range(&closure.body),
                _ => return,
            };
            let counter = format!("{{ ::kata_meter::count_iteration({}); ", loop_lines.len());
            edits.extend([TextEdit::insert(body.start, counter), TextEdit::insert(body.end, "}")]);
            loop_lines.push(expression.span().start().line);
        });
    }
    (apply_edits(program.text, &edits).expect("insertions cannot overlap"), loop_lines)
}

/// Returns `u64` expressions for the integer parameters of `function` and its slices' lengths.
fn generate_subproblem_key(program: &Program, function: &Function) -> String {
    let to_expressions = |parameter: &FnArg| {
        let FnArg::Typed(typed) = parameter else { return None };
        let Pat::Ident(binding) = &*typed.pat else { return None };
        let (name, type_text) = (&binding.ident, program.node_text(&typed.ty).replace(' ', ""));
        let is_shared_slice = type_text.starts_with('&')
            && !type_text.contains("mut")
            && (type_text.ends_with(']') || type_text.ends_with("str"));
        match type_text.as_str() {
            "(usize,usize)" => Some(format!("{name}.0 as u64, {name}.1 as u64,")),
            type_name if INTEGER_TYPES.contains(&type_name) => Some(format!("{name} as u64,")),
            _ => is_shared_slice.then(|| format!("{name}.len() as u64,")),
        }
    };
    function.signature.inputs.iter().filter_map(to_expressions).collect()
}
