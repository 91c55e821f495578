//! Recognizes a statement that mutates state, and generates its inverse.

use std::ops::Range;

use kata_source::ast::{Statement, bound_names, byte_range, call_arguments, split_binary};
use syn::spanned::Spanned;
use syn::{Expr, ExprMethodCall, Lit, Stmt};

use crate::repair::edit::quote_code;
use crate::repair::function_context::FunctionContext;

/// A mutation that may need an undo after the recursive call.
pub struct StateChange {
    /// The byte range of the mutating expression.
    pub range: Range<usize>,
    /// The source text of the mutated variable, without any dereference or index.
    pub target: String,
    /// A predicate to follow "Line 14", such as "puts `col` into `used`".
    pub description: String,
    /// The statements that might reverse it, the likeliest first. Never empty.
    pub undos: Vec<String>,
}

impl StateChange {
    fn new(node: &impl Spanned, lvalue: &str, description: String, undos: Vec<String>) -> Self {
        let target =
            lvalue.trim_start_matches('*').split('[').next().unwrap_or_default().to_owned();
        Self { range: byte_range(node), target, description, undos }
    }
}

/// Returns the mutation that `statement` makes, including one in a condition such as `if seen.insert(cell)`.
pub fn find_state_change(context: &FunctionContext, statement: &Statement) -> Option<StateChange> {
    let change = match statement.node {
        Stmt::Expr(Expr::If(branch), _) => context
            .expressions_in(&byte_range(&branch.cond))
            .find_map(|expression| match expression.node {
                Expr::MethodCall(call) if call.method == "insert" => {
                    invert_method_call(context, call)
                }
                _ => None,
            }),
        Stmt::Expr(Expr::ForLoop(for_loop), _)
            if !context.has_recursive_call_in(&statement.range) =>
        {
            let [only_statement] = context.statements_in(&for_loop.body)[..] else { return None };
            let header =
                context.text_at(&(statement.range.start..byte_range(&for_loop.body).start));
            let mut change = find_state_change(context, only_statement)?;
            for undo in &mut change.undos {
                *undo = context.editor.format_block(header.trim_end(), undo);
            }
            Some(change)
        }
        Stmt::Expr(node, Some(_)) if !context.has_recursive_call_in(&statement.range) => {
            invert_side_effect(context, node, statement)
        }
        Stmt::Local(local) => {
            invert_removal(context, bound_names(&local.pat).first()?, &local.init.as_ref()?.expr)
        }
        _ => None,
    };
    change.filter(|change| !change.undos.is_empty())
}

/// Inverts `node`, the assignment or call that `statement` consists of.
fn invert_side_effect(
    context: &FunctionContext,
    node: &Expr,
    statement: &Statement,
) -> Option<StateChange> {
    match node {
        Expr::Assign(assignment) => {
            let lvalue = context.node_text(&assignment.left);
            let values = guess_previous_values(context, lvalue, &assignment.right, statement);
            let undos = values.iter().map(|value| format!("{lvalue} = {value};")).collect();
            Some(StateChange::new(node, lvalue, format!("sets {}", quote_code(lvalue)), undos))
        }
        Expr::Binary(_) => {
            let (left, operator, right) = split_binary(context, node)?;
            let (lvalue, operand) = (context.node_text(left), context.node_text(right));
            let undo = match operator {
                "+=" => format!("{lvalue} -= {operand};"),
                "-=" => format!("{lvalue} += {operand};"),
                "|=" => format!("{lvalue} &= !{};", context.format_operand(right)),
                "&=" => format!("{lvalue} |= {};", operand.strip_prefix('!')?),
                "^=" => format!("{lvalue} ^= {operand};"),
                _ => return None,
            };
            Some(StateChange::new(
                node,
                lvalue,
                format!("changes {}", quote_code(lvalue)),
                vec![undo],
            ))
        }
        Expr::MethodCall(call) => {
            invert_helper_call(context, node).or_else(|| invert_method_call(context, call))
        }
        _ => invert_helper_call(context, node),
    }
}

/// Inverts a call of a method of a standard collection.
fn invert_method_call(context: &FunctionContext, call: &ExprMethodCall) -> Option<StateChange> {
    let (receiver, first_argument) = (context.node_text(&call.receiver), call.args.first()?);
    let (item, key) = (
        context.node_text(first_argument),
        context.format_operand(first_argument).replace(".clone()", ""),
    );
    let method = call.method.to_string();
    let inverse_calls = match (method.as_str(), call.args.len()) {
        ("push", 1) => vec!["pop()".into()],
        ("push_back", 1) => vec!["pop_back()".into()],
        ("push_front", 1) => vec!["pop_front()".into()],
        ("insert", 1) => vec![format!("remove(&{key})")],
        ("insert", 2) => vec![format!("remove({item})"), format!("remove(&{key})")],
        ("push_str" | "extend_from_slice" | "extend", 1) => {
            vec![format!("truncate({receiver}.len() - {key}.len())")]
        }
        ("remove", 1) => vec![format!("insert({})", item.strip_prefix('&')?)],
        ("swap", 2) => vec![format!("swap({item}, {})", context.node_text(&call.args[1]))],
        _ => return None,
    };
    let description = match method.as_str() {
        "swap" => format!("swaps two items of {}", quote_code(receiver)),
        "remove" => format!("takes an item out of {}", quote_code(receiver)),
        _ => format!(
            "puts {} into {}",
            quote_code(context.node_text(call.args.last()?)),
            quote_code(receiver)
        ),
    };
    let undos = inverse_calls.iter().map(|inverse| format!("{receiver}.{inverse};")).collect();
    Some(StateChange::new(call, receiver, description, undos))
}

/// Inverts a call of a function of the same file. The inverse may be the same call with a boolean
/// argument negated, a call of another function with as many parameters, or the same call again.
fn invert_helper_call(context: &FunctionContext, call: &Expr) -> Option<StateChange> {
    let callee = context.functions.iter().find(|function| function.is_called_by(call))?;
    let code = format!("{};", context.node_text(call));
    let mut undos = Vec::new();
    if let Some(negated) = call_arguments(call)
        .iter()
        .find_map(|argument| negate_bool_literal(context.node_text(argument)))
    {
        undos.push(code.replace(negate_bool_literal(negated)?, negated));
    }
    let similar_functions = context.functions.iter().filter(|other| {
        (other.name != callee.name && other.owner == callee.owner && !other.is_recursive)
            && other.signature.inputs.len() == callee.signature.inputs.len()
            && context.node_text(&other.signature.inputs).contains("&mut")
    });
    let call_prefix = format!("{}(", callee.name);
    undos.extend(
        similar_functions.map(|other| code.replacen(&call_prefix, &format!("{}(", other.name), 1)),
    );
    undos.push(code.clone());
    let target = code.split('(').next().unwrap_or_default();
    Some(StateChange::new(
        call,
        target,
        format!("makes a choice with {}", quote_code(&callee.name)),
        undos,
    ))
}

/// Inverts `let name = items.remove(i)` or `let name = mem::replace(&mut cell, mark)`.
fn invert_removal(
    context: &FunctionContext,
    name: &str,
    initializer: &Expr,
) -> Option<StateChange> {
    let first_argument = context.node_text(call_arguments(initializer).first()?);
    let (lvalue, undo) = match initializer {
        Expr::MethodCall(call) if call.method == "remove" => {
            let receiver = context.node_text(&call.receiver);
            (receiver, format!("{receiver}.insert({first_argument}, {name});"))
        }
        Expr::Call(call)
            if ["replace", "take"]
                .iter()
                .any(|suffix| context.node_text(&call.func).ends_with(suffix)) =>
        {
            let lvalue = first_argument.strip_prefix("&mut ")?;
            (lvalue, format!("{lvalue} = {name};"))
        }
        _ => return None,
    };
    let description = format!("takes {} out of {}", quote_code(name), quote_code(lvalue));
    Some(StateChange::new(initializer, lvalue, description, vec![undo]))
}

fn negate_bool_literal(code: &str) -> Option<&'static str> {
    match code {
        "true" => Some("false"),
        "false" => Some("true"),
        _ => None,
    }
}

/// Returns what `lvalue` may have held before `statement` assigned `new_value`: a saved copy, a
/// value that it is compared with, or a default.
fn guess_previous_values(
    context: &FunctionContext,
    lvalue: &str,
    new_value: &Expr,
    statement: &Statement,
) -> Vec<String> {
    let new_code = context.node_text(new_value);
    if let Some(negated) = negate_bool_literal(new_code) {
        return vec![negated.into()];
    }
    let saved_copies = context.statements.iter().filter_map(|other| match other.node {
        Stmt::Local(local) if context.node_text(&local.init.as_ref()?.expr) == lvalue => {
            bound_names(&local.pat).pop().filter(|name| statement.scope.contains(name))
        }
        _ => None,
    });
    let compared_values = context.expressions.iter().filter_map(|comparison| {
        match split_binary(context, comparison.node)? {
            (left, "==" | "!=", right) if context.node_text(left) == lvalue => {
                Some(context.node_text(right).into())
            }
            _ => None,
        }
    });
    let defaults = match new_value {
        Expr::Lit(literal) if matches!(literal.lit, Lit::Char(_) | Lit::Byte(_) | Lit::Str(_)) => {
            find_one_character_literals(context.program.text, new_code)
        }
        _ if new_code.starts_with("Some(") => vec!["None".into()],
        _ => vec!["0".into()],
    };
    saved_copies.chain(compared_values).chain(defaults).filter(|value| value != new_code).collect()
}

/// Returns the one-character literals in `text` that have the prefix and quotes of `example`.
fn find_one_character_literals(text: &str, example: &str) -> Vec<String> {
    let opening = &example[..example.find(['\'', '"']).map_or(0, |index| index + 1)];
    let closing = &opening[opening.len().saturating_sub(1)..];
    let candidates = text
        .match_indices(opening)
        .filter_map(|(start, _)| text.get(start..start + opening.len() + 2));
    let mut literals: Vec<String> =
        candidates.filter(|candidate| candidate.ends_with(closing)).map(Into::into).collect();
    literals.sort();
    literals.dedup();
    literals
}
