//! The static analysis for a review: the patterns in a solution's code, each with its line.

use std::collections::BTreeSet;
use std::ops::Range;

use kata_core::Cue;
use kata_source::ast::{
    Body, Declarations, Expression, Function, MacroArguments, Program, bound_names, byte_range,
    call_arguments, detect_cues, matches_type, mutable_bindings, split_generic_type, variable_name,
};
use kata_source::line_index::LineIndex;
use syn::{Expr, Stmt, Type};

use super::literals::Literals;
use super::techniques::{Technique, TechniqueScan, is_false_literal};

const COPY_METHODS: [&str; 6] = ["clone", "to_vec", "to_owned", "to_string", "concat", "cloned"];
const UNDO_METHODS: [&str; 6] = ["pop", "pop_front", "pop_back", "truncate", "remove", "next_back"];
const SCAN_METHODS: [&str; 4] = ["contains", "any", "all", "position"];
const LIST_TYPES: [&str; 1] = ["Vec"];
const SET_TYPES: [&str; 2] = ["HashSet", "BTreeSet"];

/// Where a pattern occurs.
#[derive(Clone, Debug)]
pub struct Occurrence {
    pub line: usize,
    /// The variable or function that it concerns.
    pub name: String,
}

/// The properties of a solution that are read from its syntax.
#[derive(Clone, Debug, Default)]
pub struct CodeMetrics {
    /// The line of the function that the suite calls.
    pub entry_line: usize,
    /// Whether that function returns a list of lists or strings.
    pub returns_all_answers: bool,
    /// The first recursive call, with the name of the function that makes it.
    pub recursive_call: Option<Occurrence>,
    /// Whether a recursive call is in a loop, as opposed to one call for each of a few choices.
    pub recurses_in_loop: bool,
    pub techniques: BTreeSet<Technique>,
    /// The value and the line of each integer literal that can reach the answer.
    pub integer_literals: Vec<(u64, usize)>,
    /// A loop that retries from scratch, in code that never undoes a choice.
    pub restart_loop_line: Option<usize>,
    /// A validity check inside the base case.
    pub leaf_check_line: Option<usize>,
    /// A copy of a parameter that is passed to a recursive call.
    pub state_copy: Option<Occurrence>,
    /// A linear search of the list of answers.
    pub result_scan: Option<Occurrence>,
    /// A `dedup` of the answers, or an insertion into a set of answers.
    pub duplicate_removal: Option<Occurrence>,
    /// Whether the code caches the results of subproblems.
    pub memoizes: bool,
}

impl CodeMetrics {
    /// Returns the default if `text` cannot be parsed or defines none of `entry_points`.
    pub fn from_source(text: &str, entry_points: &[String]) -> Self {
        let Ok(program) = Program::parse(text) else { return Self::default() };
        let (functions, macros) = (program.functions(), MacroArguments::from_file(&program.file));
        let bodies: Vec<Body> = (functions.iter())
            .map(|function| Body::new(&program, &functions, function, &macros))
            .collect();
        let Some(entry) = bodies.iter().find(|body| entry_points.contains(&body.function.name))
        else {
            return Self::default();
        };
        let recursive_bodies = || bodies.iter().filter(|body| body.function.is_recursive);
        let line_index = LineIndex::new(program.text);
        let to_line = |offset| line_index.line_number(offset);
        let to_occurrence = |(offset, name)| Occurrence { line: to_line(offset), name };

        let declarations = Declarations::from_program(&program);
        let returns_all_answers = (entry.function.return_type())
            .is_some_and(|return_type| is_answer_collection(return_type, &LIST_TYPES));
        let holds_answers = |name: &str, collections: &[&str]| {
            declarations.types_of(name).any(|ty| contains_answer_collection(ty, collections))
        };
        let returned_variable =
            entry.last_statement().and_then(|last| match last.expression()? {
                Expr::Return(exit) => variable_name(exit.expr.as_ref()?),
                value => variable_name(value),
            });
        let is_result_list = |name: &str| {
            returned_variable.as_deref() == Some(name) || holds_answers(name, &LIST_TYPES)
        };
        let find_call = |methods: &[&str], accepts_receiver: &dyn Fn(&str) -> bool| {
            (bodies.iter().flat_map(|body| list_method_calls(body, methods)))
                .find(|(_, receiver)| returns_all_answers && accepts_receiver(receiver))
                .map(to_occurrence)
        };
        let is_pushed_to =
            |name: &str| find_call(&["push"], &|receiver| receiver == name).is_some();
        let has_undo = bodies.iter().any(|body| !list_method_calls(body, &UNDO_METHODS).is_empty());
        let returns_first_answer =
            has_return_type(entry.function, "Option") || has_return_type(entry.function, "bool");
        let TechniqueScan { techniques } = TechniqueScan::from_program(&program);
        Self {
            entry_line: entry.function.line(),
            returns_all_answers,
            recursive_call: recursive_bodies()
                .find_map(|body| {
                    Some((body.recursive_calls.first()?.start, body.function.name.clone()))
                })
                .map(to_occurrence),
            recurses_in_loop: recursive_bodies().any(|body| {
                (body.expressions.iter())
                    .any(|call| body.is_recursive_call(call.node) && is_in_loop(call))
            }),
            techniques,
            integer_literals: Literals::from_program(&program, entry_points).integers,
            restart_loop_line: (bodies.iter().find_map(find_restart_loop))
                .filter(|_| returns_first_answer && !has_undo)
                .map(to_line),
            leaf_check_line: recursive_bodies().find_map(find_leaf_check).map(to_line),
            state_copy: recursive_bodies().find_map(find_state_copy).map(to_occurrence),
            result_scan: find_call(&SCAN_METHODS, &|name| {
                is_result_list(name) && is_pushed_to(name)
            }),
            duplicate_removal: find_call(&["dedup"], &is_result_list)
                .or_else(|| find_call(&["insert"], &|name| holds_answers(name, &SET_TYPES))),
            memoizes: detect_cues(text).is_some_and(|cues| cues.contains(&Cue::Remembers)),
        }
    }
}

/// A closure counts as a loop, since it is usually passed to an iterator adapter.
fn is_in_loop(expression: &Expression) -> bool {
    expression.ancestors.iter().any(|ancestor| {
        matches!(ancestor, Expr::ForLoop(_) | Expr::While(_) | Expr::Loop(_) | Expr::Closure(_))
    })
}

/// Returns the byte offset and the receiver of each call of `methods` on a variable or its `iter()`.
fn list_method_calls(body: &Body, methods: &[&str]) -> Vec<(usize, String)> {
    let calls = body.expressions.iter().filter_map(|expression| {
        let Expr::MethodCall(call) = expression.node else { return None };
        methods.iter().find(|method| call.method == method)?;
        let receiver = match &*call.receiver {
            Expr::MethodCall(inner) if inner.method == "iter" => &inner.receiver,
            receiver => receiver,
        };
        Some((expression.range.start, variable_name(receiver)?))
    });
    calls.collect()
}

fn has_return_type(function: &Function, type_name: &str) -> bool {
    function.return_type().is_some_and(|return_type| matches_type(return_type, &[type_name]))
}

/// Whether `call` calls a function of the same file whose return type is `type_name`.
fn calls_function_returning(body: &Body, call: &Expr, type_name: &str) -> bool {
    body.functions
        .iter()
        .any(|callee| callee.is_called_by(call) && has_return_type(callee, type_name))
}

/// Whether `ty` is one of `collections`, with lists or strings as its items.
fn is_answer_collection(ty: &Type, collections: &[&str]) -> bool {
    collections.iter().any(|collection| {
        ["Vec", "String"].iter().any(|item| matches_type(ty, &[collection, item]))
    })
}

/// Like [`is_answer_collection`], but also looks inside wrappers such as `RefCell`.
fn contains_answer_collection(ty: &Type, collections: &[&str]) -> bool {
    let argument = split_generic_type(ty).and_then(|(_, argument)| argument);
    is_answer_collection(ty, collections)
        || argument.is_some_and(|argument| contains_answer_collection(argument, collections))
}

/// Whether `expression` is `vec![..]` or `Type::new(..)`.
fn is_constructor(expression: &Expr) -> bool {
    match expression {
        Expr::Macro(call) => call.mac.path.is_ident("vec"),
        Expr::Call(call) => matches!(&*call.func, Expr::Path(callee)
            if callee.path.segments.last().is_some_and(|segment| segment.ident == "new")),
        _ => false,
    }
}

/// Whether `expression` is a `return` of anything but `None` or `false`.
fn is_success_return(expression: &Expr) -> bool {
    let is_failure = |value: &Expr| {
        is_false_literal(value) || matches!(value, Expr::Path(name) if name.path.is_ident("None"))
    };
    matches!(expression, Expr::Return(exit) if !exit.expr.as_deref().is_some_and(is_failure))
}

/// Returns the byte offset of an outermost loop that returns on success, and in each iteration
/// creates fresh state or calls a function that makes a whole attempt.
fn find_restart_loop(body: &Body) -> Option<usize> {
    let is_restart_loop = |candidate: &&Expression| {
        let block = match candidate.node {
            Expr::ForLoop(for_loop) => &for_loop.body,
            Expr::Loop(endless_loop) => &endless_loop.body,
            Expr::While(while_loop) => &while_loop.body,
            _ => return false,
        };
        let inner_nodes = || body.expressions_in(&candidate.range).map(|inner| inner.node);
        let creates_state = block.stmts.iter().any(|statement| {
            matches!(statement, Stmt::Local(local) if !mutable_bindings(&local.pat).is_empty())
                && body
                    .expressions_in(&byte_range(statement))
                    .any(|inner| is_constructor(inner.node))
        });
        // A loop with `current = next` is a level-by-level search, which discards no work.
        let carries_state_over = block.stmts.iter().any(|statement| {
            let Stmt::Expr(Expr::Assign(assignment), _) = statement else { return false };
            matches!((&*assignment.left, &*assignment.right), (Expr::Path(_), Expr::Path(_)))
        });
        !is_in_loop(candidate)
            && (creates_state
                || inner_nodes().any(|node| calls_function_returning(body, node, "Option")))
            && inner_nodes().any(is_success_return)
            && !carries_state_over
    };
    body.expressions.iter().find(is_restart_loop).map(|restart_loop| restart_loop.range.start)
}

/// Returns the byte offset of a validity check in the base case. A `contains` test does not count,
/// since it only filters duplicates.
fn find_leaf_check(body: &Body) -> Option<usize> {
    let first_call_start = body.recursive_calls.first()?.start;
    let is_leaf_check = |expression: &&Expression| {
        let is_check = match expression.node {
            Expr::If(branch) => !body.expressions_in(&byte_range(&branch.cond)).any(
                |inner| matches!(inner.node, Expr::MethodCall(call) if call.method == "contains"),
            ),
            Expr::MethodCall(call) if call.method == "all" => true,
            other => calls_function_returning(body, other, "bool"),
        };
        let is_in_base_case = || {
            expression.ancestors.first().is_some_and(|ancestor| {
                matches!(ancestor, Expr::If(branch)
                if byte_range(&branch.then_branch).contains(&expression.range.start))
                    && !body.has_recursive_call_in(&byte_range(ancestor))
            })
        };
        is_check && expression.range.end < first_call_start && is_in_base_case()
    };
    body.expressions.iter().find(is_leaf_check).map(|check| check.range.start)
}

/// Returns the byte offset of a copy of a parameter that is passed to a recursive call, directly or
/// through a `let`, and the parameter's name.
fn find_state_copy(body: &Body) -> Option<(usize, String)> {
    let mut parameters: Vec<String> =
        body.parameters().flat_map(|parameter| bound_names(&parameter.pat)).collect();
    parameters.push("self".into());
    let argument_ranges: Vec<Range<usize>> = (body.expressions.iter())
        .filter(|call| body.is_recursive_call(call.node))
        .flat_map(|call| call_arguments(call.node).into_iter().map(byte_range))
        .collect();
    let is_used_in_argument = |name: &String| {
        (argument_ranges.iter().flat_map(|range| body.expressions_in(range)))
            .any(|expression| body.text_at(&expression.range) == name)
    };
    body.expressions.iter().find_map(|expression| {
        let is_copy = match expression.node {
            Expr::MethodCall(call) => COPY_METHODS.iter().any(|method| call.method == method),
            Expr::Macro(call) => call.mac.path.is_ident("format"),
            _ => false,
        };
        let is_passed_on =
            argument_ranges.iter().any(|range| range.contains(&expression.range.start))
                || matches!(body.statements[expression.statement_index].node,
                Stmt::Local(local) if bound_names(&local.pat).iter().any(is_used_in_argument));
        let name =
            (body.text_at(&expression.range).split(|c: char| !c.is_alphanumeric() && c != '_'))
                .find(|identifier| parameters.iter().any(|parameter| parameter == identifier))?;
        (is_copy && is_passed_on).then(|| (expression.range.start, name.to_owned()))
    })
}
