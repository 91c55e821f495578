//! Extracts short fragments from a donor function, with placeholders for their variables.

use std::ops::Range;

use kata_core::Family;
use kata_source::ast::{Expression, byte_range, is_comparison, split_binary};
use syn::Expr;

use super::precedence::get_precedence;
use super::variables::{Variable, describe_usage, is_variable};
use crate::repair::function_context::FunctionContext;

const MAX_FRAGMENT_BYTES: usize = 80;
const MAX_FRAGMENT_VARIABLES: usize = 5;
/// The methods that return `bool`. Separated by spaces.
const PREDICATE_METHODS: &str =
    "all any contains contains_key ends_with eq is_empty is_none is_some starts_with";
/// The iterator adapters that can be transplanted. Separated by spaces.
const ADAPTER_METHODS: &str = "filter rev skip take take_while";
/// The statements that a guard's block may consist of.
const GUARD_EXITS: [&str; 8] = [
    "continue;",
    "break;",
    "return;",
    "return false;",
    "return true;",
    "return None;",
    "return 0;",
    "return 1;",
];

/// The syntactic position that a fragment can fill.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    /// A boolean expression.
    Condition,
    /// The expression after `in` in a `for` loop.
    Iterable,
    /// Any other expression.
    Value,
    /// A call of an iterator adapter, such as `.rev()`.
    Adapter,
    /// The condition of `if condition { exit }`.
    Guard { exit: &'static str, is_in_loop: bool },
    /// A statement that mutates state. It is an undo if it follows a recursive call.
    SideEffect { is_undo: bool },
}

/// A piece of a donor function, as a template over its variables.
pub struct Fragment {
    pub slot: Slot,
    pub family: Family,
    /// What the surrounding code does with it: see [`describe_usage`].
    pub usage: Option<String>,
    pub precedence: u8,
    /// See [`get_type_tag`].
    pub type_tag: String,
    /// The distinct indices of its variables in the donor's variable list.
    pub variable_indices: Vec<usize>,
    /// For each placeholder, the text before it and its index in `variable_indices`.
    segments: Vec<(String, usize)>,
    /// The text after the last placeholder.
    suffix: String,
}

impl Fragment {
    /// Returns its code with `names`, one for each of `variable_indices`, in the placeholders.
    pub fn render(&self, names: &[&str]) -> String {
        let segments = self.segments.iter().flat_map(|(text, index)| [text, names[*index]]);
        segments.chain([self.suffix.as_str()]).collect()
    }
}

/// Returns the fragments of the function of `context`, whose variables are `variables`.
pub fn extract_fragments(context: &FunctionContext, variables: &[Variable]) -> Vec<Fragment> {
    let variable_uses: Vec<&Expression> =
        context.expressions.iter().filter(|expression| is_variable(context, expression)).collect();
    // The host cannot call the donor's helper functions.
    let helper_call_offsets: Vec<usize> = (context.expressions.iter())
        .filter(|call| context.functions.iter().any(|function| function.is_called_by(call.node)))
        .map(|call| call.range.start)
        .collect();
    let extract = |source: &Expression, range: Range<usize>, slot| {
        let code = context.text_at(&range);
        if code.len() > MAX_FRAGMENT_BYTES
            || code.contains(['\n', '{'])
            || helper_call_offsets.iter().any(|offset| range.contains(offset))
        {
            return None;
        }
        let (mut variable_indices, mut segments, mut cursor) =
            (Vec::new(), Vec::new(), range.start);
        for variable_use in
            variable_uses.iter().filter(|variable_use| range.contains(&variable_use.range.start))
        {
            let index = variables
                .iter()
                .position(|variable| variable.name == context.text_at(&variable_use.range))?;
            // A parameter of a closure inside the fragment keeps its name.
            if variables[index].is_in_scope(&source.scope) {
                variable_indices.extend((!variable_indices.contains(&index)).then_some(index));
                let placeholder = variable_indices.iter().position(|&other| other == index)?;
                segments.push((
                    context.program.text.get(cursor..variable_use.range.start)?.to_owned(),
                    placeholder,
                ));
                cursor = variable_use.range.end;
            }
        }
        (variable_indices.len() <= MAX_FRAGMENT_VARIABLES).then(|| Fragment {
            slot,
            family: context.family_of(source),
            usage: describe_usage(context, source),
            precedence: get_precedence(context, source.node),
            type_tag: get_type_tag(context, source),
            variable_indices,
            segments,
            suffix: context.text_at(&(cursor..range.end)).to_owned(),
        })
    };
    let mut fragments = Vec::new();
    for expression in &context.expressions {
        let (statement, range) = (context.statement_of(expression), expression.range.clone());
        let is_trivial = is_variable(context, expression)
            || matches!(expression.node, Expr::Lit(_) | Expr::Path(_));
        if let Some(slot) = classify_slot(context, expression).filter(|_| !is_trivial) {
            fragments.extend(extract(expression, range.clone(), slot));
        }
        if statement.is_side_effect() && statement.range == (range.start..range.end + 1) {
            let slot = Slot::SideEffect { is_undo: context.follows_recursive_call(statement) };
            fragments.extend(extract(expression, statement.range.clone(), slot));
        }
        match (expression.node, expression.parent()) {
            (Expr::MethodCall(call), _)
                if ADAPTER_METHODS.split(' ').any(|name| call.method == name) =>
            {
                let adapter = byte_range(&call.dot_token).start..range.end;
                fragments.extend(extract(expression, adapter, Slot::Adapter));
            }
            (_, Some(Expr::If(branch))) if std::ptr::eq(&*branch.cond, expression.node) => {
                let block_text =
                    context.node_text(&branch.then_branch).trim_matches(['{', '}']).trim();
                if let Some(exit) = GUARD_EXITS.into_iter().find(|&exit| exit == block_text) {
                    let slot = Slot::Guard { exit, is_in_loop: statement.enclosing_loop.is_some() };
                    fragments.extend(extract(expression, range, slot));
                }
            }
            _ => {}
        }
    }
    fragments
}

/// Returns the slot that `expression` fills, or `None` if it is not worth replacing by itself.
pub fn classify_slot(context: &FunctionContext, expression: &Expression) -> Option<Slot> {
    let is_expression = |node: &Expr| std::ptr::eq(node, expression.node);
    Some(match (expression.node, expression.parent(), split_binary(context, expression.node)) {
        (Expr::Let(_) | Expr::Closure(_) | Expr::Paren(_), ..) => return None,
        (Expr::Return(_) | Expr::Break(_) | Expr::Continue(_), ..) => return None,
        (_, Some(Expr::Call(call)), _) if is_expression(&call.func) => return None,
        (_, Some(Expr::ForLoop(for_loop)), _) if is_expression(&for_loop.expr) => Slot::Iterable,
        (_, Some(Expr::If(branch)), _) if is_expression(&branch.cond) => Slot::Condition,
        (.., Some((_, operator, _))) if is_comparison(operator) => Slot::Condition,
        (.., Some((_, "&&" | "||", _))) => Slot::Condition,
        (_, Some(parent), _)
            if matches!(split_binary(context, parent), Some((_, "&&" | "||", _))) =>
        {
            Slot::Condition
        }
        (Expr::MethodCall(call), ..)
            if PREDICATE_METHODS.split(' ').any(|name| call.method == name) =>
        {
            Slot::Condition
        }
        _ if ["true", "false"].contains(&context.text_at(&expression.range)) => Slot::Condition,
        _ => Slot::Value,
    })
}

/// Returns an approximation of `expression`'s type. Expressions with equal tags may have the same
/// type: for example all numbers, or all calls of one method.
pub fn get_type_tag(context: &FunctionContext, expression: &Expression) -> String {
    let is_indexed = matches!(expression.parent(), Some(Expr::Index(index)) if std::ptr::eq(&*index.expr, expression.node));
    match (expression.node, split_binary(context, expression.node)) {
        _ if is_indexed => "list".into(),
        (Expr::Index(index), _) if matches!(*index.index, Expr::Range(_)) => "slice".into(),
        (node, _) if context.is_number(node) => "number".into(),
        (Expr::Index(_), _) => "number".into(),
        (Expr::MethodCall(call), _) if call.method == "min" || call.method == "max" => {
            "number".into()
        }
        (Expr::MethodCall(call), _) => call.method.to_string(),
        (Expr::Call(call), _) => context.node_text(&call.func).into(),
        (Expr::Assign(_), _) | (_, Some(_)) => "assignment".into(),
        (node, _) => format!("{:?}", std::mem::discriminant(node)),
    }
}
