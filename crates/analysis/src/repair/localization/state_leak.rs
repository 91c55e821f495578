//! Locates a state leak: at the exit that skips the undo, the undo, or the call that lacks one.

use std::ops::Range;

use kata_source::ast::{Body, MacroArguments, Program, Statement, byte_range, call_arguments};
use kata_source::line_index::LineIndex;
use syn::Expr;

use crate::instrument::StateLeak;

/// Returns the suspect line of `program`, and a question about it to follow "Line 14".
pub fn locate_leak(leak: &StateLeak, program: &Program) -> (usize, &'static str) {
    let (functions, macros) = (program.functions(), MacroArguments::default());
    let body = (functions.iter())
        .find(|function| function.name == leak.function && function.line() == leak.line)
        .map(|function| Body::new(program, &functions, function, &macros));
    match body.and_then(|body| locate_in_body(leak, &body)) {
        Some((offset, question)) => (LineIndex::new(program.text).line_number(offset), question),
        None => (leak.line, "begins that function. Where is the change taken back?"),
    }
}

/// Returns a byte offset and a question.
fn locate_in_body(leak: &StateLeak, body: &Body) -> Option<(usize, &'static str)> {
    let mutations: Vec<&Statement> = (body.statements.iter())
        .filter(|statement| mutates_variable(body, statement, &leak.variables[0].name))
        .collect();
    let first_call = body.recursive_calls.first()?;
    let choice_start = mutations.first().map_or(first_call.start, |choice| choice.range.start);
    let call =
        body.recursive_calls.iter().find(|call| call.start >= choice_start).unwrap_or(first_call);
    let Some(undo) = mutations.iter().rfind(|mutation| mutation.range.start > call.start) else {
        return Some((call.start, "goes on from a choice. Where is that choice taken back?"));
    };
    // In a loop that makes several choices, any exit follows the choices of earlier iterations.
    let choice_loop =
        mutations[0].enclosing_loop.map(byte_range).filter(|range| !range.contains(&call.start));
    let needs_undo = choice_loop.map_or(choice_start, |range| range.start)..undo.range.start;
    let skipping_exit = body.statements.iter().find(|exit| {
        let has_local_undo = mutations.iter().any(|mutation| {
            std::ptr::eq(mutation.block, exit.block)
                && (choice_start + 1..exit.range.start).contains(&mutation.range.start)
        });
        needs_undo.contains(&exit.range.start)
            && !has_local_undo
            && jumps_past(body, exit, &undo.range, leak.is_dead_end)
    });
    Some(match skipping_exit {
        Some(exit) => {
            (exit.range.start, "is an early way out. What is still to be taken back there?")
        }
        None => {
            (undo.range.start, "is the undo. Does it always run, and put back just what was there?")
        }
    })
}

/// Whether `statement` jumps past `undo`. With `is_dead_end`, returning success does not count.
fn jumps_past(body: &Body, statement: &Statement, undo: &Range<usize>, is_dead_end: bool) -> bool {
    let loop_contains_undo =
        statement.enclosing_loop.is_some_and(|node| byte_range(node).contains(&undo.start));
    match statement.expression() {
        Some(Expr::Continue(jump)) => loop_contains_undo || jump.label.is_some(),
        Some(Expr::Break(jump)) => loop_contains_undo || jump.label.is_some(),
        Some(Expr::Return(exit)) => {
            let value = exit.expr.as_ref().map_or("", |value| body.node_text(value));
            !(is_dead_end && (value == "true" || value.starts_with("Some")))
        }
        _ => false,
    }
}

/// Whether `statement` writes to `variable`, or passes it to a non-recursive function that may.
fn mutates_variable(body: &Body, statement: &Statement, variable: &str) -> bool {
    let Some(effect) = statement.expression().filter(|_| statement.is_side_effect()) else {
        return false;
    };
    let starts_with_name = |expression: &Expr, name: &str| {
        let code = body.node_text(expression).trim_start_matches("&mut ").trim_start_matches('*');
        code.strip_prefix(name)
            .is_some_and(|rest| !rest.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
    };
    let root_variable = variable.split('.').next().unwrap_or(variable);
    let is_passed_to_function = body.functions.iter().any(|function| function.is_called_by(effect))
        && (call_arguments(effect).into_iter().chain([effect]))
            .any(|operand| starts_with_name(operand, root_variable));
    !body.has_recursive_call_in(&statement.range)
        && (starts_with_name(effect, variable) || is_passed_to_function)
}

#[cfg(test)]
mod tests {
    use kata_core::Family;

    use super::*;
    use crate::instrument::LeakedVariable;

    /// Returns the text of the suspect line for a leak of `on`. In `body`, `|` ends a line.
    fn find_suspect_line(body: &str, is_dead_end: bool) -> String {
        let text = format!("fn go() {{|{body}|}} fn mark(on: On) {{}}").replace('|', "\n");
        let variable = LeakedVariable {
            name: "on".into(),
            change: String::new(),
            family: Family::MissingUndo,
        };
        let (function, arguments, variables) = ("go".into(), Vec::new(), vec![variable]);
        let leak = StateLeak { function, line: 1, arguments, is_dead_end, variables };
        let (line, _) = locate_leak(&leak, &Program::parse(&text).unwrap());
        text.lines().nth(line - 1).unwrap().to_owned()
    }

    #[test]
    fn locates_the_exit_that_skips_the_undo() {
        let with_continue = "for x in xs {|if a { continue; }|on[x] = true;|if b { continue; }|go();|on[x] = false; }";
        assert_eq!(find_suspect_line(with_continue, false), "if b { continue; }");
        let with_inner_loop = "'o: for o in os {|for x in o {|if on[x] { continue 'o; }|on[x] = true; }|go();|for x in o { on[x] = false; } }";
        assert_eq!(find_suspect_line(with_inner_loop, false), "if on[x] { continue 'o; }");
        let with_returns =
            "mark(on);|if go() { return true; }|if b { return false; }|mark(on);|false";
        assert_eq!(find_suspect_line(with_returns, true), "if b { return false; }");
        assert_eq!(find_suspect_line(with_returns, false), "if go() { return true; }");
    }

    #[test]
    fn falls_back_to_the_undo_or_the_call_without_one() {
        let with_wrong_undo = "on[x] = 1;|if go() { on[x] = 0; return true; }|on[y] = 0;";
        assert_eq!(find_suspect_line(with_wrong_undo, false), "on[y] = 0;");
        assert_eq!(find_suspect_line("go();|on.push(x);|go(1);|once.pop();", false), "go(1);");
    }
}
