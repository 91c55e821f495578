//! Finds the code in which an edit can make the suite pass without being a repair.

use std::ops::Range;

use kata_source::ast::{byte_range, split_binary};
use syn::{Expr, Stmt};

use super::literal_collector::is_seed_name;
use super::statement_order::hoists_declaration;
use crate::repair::edit::CandidateEdit;
use crate::repair::function_context::FunctionContext;

/// The byte ranges of a file that operators must not edit.
#[derive(Default)]
pub struct Exclusions {
    /// Random number generation: a different sequence can pass by chance.
    rng_code: Vec<Range<usize>>,
    /// Checks of I/O results: the sandbox may be what makes the operation fail.
    io_checks: Vec<Range<usize>>,
}

impl Exclusions {
    /// Adds the excluded ranges of one function.
    pub fn scan_function(&mut self, context: &FunctionContext) {
        self.rng_code.extend(find_rng_code(context));
        self.io_checks.extend(find_io_checks(context));
    }

    /// Whether `edit` may be proposed.
    pub fn allows(&self, edit: &CandidateEdit) -> bool {
        let starts_in = |ranges: &[Range<usize>]| {
            let mut starts = edit.text_edits.iter().map(|text_edit| text_edit.range.start);
            starts.any(|start| ranges.iter().any(|range| range.contains(&start)))
        };
        // Seeding a generator in every iteration is a real bug, so its `let` may leave the loop.
        (hoists_declaration(edit) || !starts_in(&self.rng_code)) && !starts_in(&self.io_checks)
    }
}

/// Finds the `if` expressions that test the result of an operation on a file, process or socket.
fn find_io_checks(context: &FunctionContext) -> Vec<Range<usize>> {
    const IO_PATHS: [&str; 7] =
        ["fs::", "File::", "OpenOptions::", "Command::", "Stream::", "Listener::", "Socket::"];
    const RESULT_TESTS: [&str; 3] = [".is_err()", ".is_ok()", "let Err("];
    let is_io_check = |node: &&Expr| {
        let Expr::If(branch) = node else { return false };
        let condition = context.node_text(&branch.cond);
        let has_any =
            |patterns: &[&str]| patterns.iter().any(|pattern| condition.contains(pattern));
        has_any(&IO_PATHS) && has_any(&RESULT_TESTS)
    };
    context
        .expressions
        .iter()
        .map(|expression| expression.node)
        .filter(is_io_check)
        .map(byte_range)
        .collect()
}

/// Finds the statements that seed or advance a generator, or the whole body of a generator function.
fn find_rng_code(context: &FunctionContext) -> Vec<Range<usize>> {
    // Matches a step of a linear congruential or a xorshift generator.
    let is_rng_step = |node: &Expr| match (node, split_binary(context, node)) {
        (Expr::MethodCall(call), _) => call.method == "wrapping_mul",
        (_, Some((state, "^=" | "^", shifted))) => {
            let shifted = context.node_text(shifted).trim_start_matches('(');
            [" <<", " >>"]
                .iter()
                .any(|shift| shifted.starts_with(&format!("{}{shift}", context.node_text(state))))
        }
        _ => false,
    };
    let steps = context.expressions.iter().filter(|expression| is_rng_step(expression.node));
    let mut ranges: Vec<_> = steps.map(|step| context.statement_of(step).range.clone()).collect();
    let has_loop = context.statements.iter().any(|statement| statement.enclosing_loop.is_some());
    if !ranges.is_empty() && !has_loop && !context.is_entry_point && !context.function.is_recursive
    {
        return vec![byte_range(context.function.body)];
    }
    let seeds = context.statements.iter().filter(|statement| match statement.node {
        Stmt::Local(local) => is_seed_name(context.node_text(&local.pat)),
        _ => false,
    });
    ranges.extend(seeds.map(|statement| statement.range.clone()));
    ranges
}
