//! Matches the variables of two functions by how they are used.
//!
//! Each variable has a set of usage tags, and two variables are compared by the Jaccard index of
//! their sets. A tag is an opaque string that is never displayed.

use std::collections::{BTreeMap, BTreeSet};

use kata_source::ast::{
    Expression, bound_names, byte_range, is_comparison, split_binary, variable_name,
};
use syn::Expr;

use crate::repair::function_context::FunctionContext;

const SAME_NAME_BONUS: f64 = 0.5;
const SAME_TYPE_BONUS: f64 = 0.3;
const MIN_SIMILARITY: f64 = 0.2;

/// The tag of the whole condition of an `if` or a `while`.
pub const CONDITION_USAGE: &str = "tested";
/// The tag of a parameter or a field.
const INPUT_USAGE: &str = "given";
/// The tag that every variable in scope has.
const IN_SCOPE_USAGE: &str = "known";
/// The tag of `list` in `list[i]`.
const INDEXED_USAGE: &str = "indexed";

/// A local variable, a parameter, a field or a constant that a function can access.
pub struct Variable {
    /// Its source text, such as `start`, `self.path` or `SIZE`.
    pub name: String,
    usages: BTreeSet<String>,
    /// Its declared type, without references and with each `Vec<T>` as `[T]`.
    normalized_type: Option<String>,
    /// `None` if it is known neither as a number nor as a list.
    is_number: Option<bool>,
}

impl Variable {
    /// Returns a non-negative score, or `None` if the types conflict or the score is below [`MIN_SIMILARITY`].
    pub fn similarity(&self, other: &Self) -> Option<f64> {
        if self.is_number.zip(other.is_number).is_some_and(|(left, right)| left != right) {
            return None;
        }
        let intersection_size = self.usages.intersection(&other.usages).count();
        let union_size = self.usages.len() + other.usages.len() - intersection_size;
        let short_name = |variable: &Self| variable.name.rsplit('.').next().map(str::to_lowercase);
        let has_same_type =
            self.normalized_type.is_some() && self.normalized_type == other.normalized_type;
        let similarity = intersection_size as f64 / union_size.max(1) as f64
            + if short_name(self) == short_name(other) { SAME_NAME_BONUS } else { 0.0 }
            + if has_same_type { SAME_TYPE_BONUS } else { 0.0 };
        let nesting_depth =
            |variable: &Self| Some(variable.normalized_type.as_ref()?.matches('[').count());
        let has_same_depth =
            nesting_depth(self).zip(nesting_depth(other)).is_none_or(|(left, right)| left == right);
        (has_same_depth && similarity >= MIN_SIMILARITY).then_some(similarity)
    }

    /// Whether it is accessible where `scope` lists the local variables.
    pub fn is_in_scope(&self, scope: &[String]) -> bool {
        let base = self.name.split('.').next().unwrap_or_default();
        base == "self"
            || base.starts_with(char::is_uppercase)
            || scope.iter().any(|name| name == base)
    }
}

/// Whether `expression` is a variable, a constant or a named field, and not the base of such a field.
pub fn is_variable(context: &FunctionContext, expression: &Expression) -> bool {
    let is_named_field = |field: &syn::ExprField| {
        matches!((&*field.base, &field.member), (Expr::Path(_), syn::Member::Named(_)))
    };
    let name = context.text_at(&expression.range);
    match (expression.node, expression.parent()) {
        (_, Some(Expr::Field(field))) if is_named_field(field) => false,
        (Expr::Field(field), _) => is_named_field(field),
        (Expr::Path(_), _) => {
            let is_constant =
                name.chars().all(|character| character.is_ascii_uppercase() || character == '_');
            is_constant || expression.scope.iter().any(|local| local == name)
        }
        _ => false,
    }
}

/// Returns the variables of the function of `context`, sorted by name.
pub fn collect_variables(context: &FunctionContext) -> Vec<Variable> {
    let mut usages_by_name: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    let mut add_usage = |name: &str, usage: &str| {
        usages_by_name.entry(name.to_owned()).or_default().insert(usage.to_owned());
    };
    for name in context.parameters().flat_map(|parameter| bound_names(&parameter.pat)) {
        add_usage(&name, INPUT_USAGE);
    }
    for expression in &context.expressions {
        if let Expr::ForLoop(for_loop) = expression.node {
            let usage =
                if context.has_recursive_call_in(&expression.range) { "choice" } else { "item" };
            bound_names(&for_loop.pat).iter().for_each(|name| add_usage(name, usage));
        }
        // An unused variable is included, since the missing code may be what uses it.
        if let Some(newest) = expression.scope.last() {
            add_usage(newest, IN_SCOPE_USAGE);
        }
        if is_variable(context, expression) {
            let name = context.text_at(&expression.range);
            add_usage(name, IN_SCOPE_USAGE);
            add_usage(name, &format!("in {:?}", context.family_of(expression)));
            if name.contains('.') {
                add_usage(name, INPUT_USAGE);
            }
            if let Some(usage) = describe_usage(context, expression) {
                add_usage(name, &usage);
            }
        }
    }
    let to_variable = |(name, usages): (String, BTreeSet<String>)| {
        let short_name = name.rsplit('.').next().unwrap_or_default();
        let normalized_type = context.types.declared_type(short_name).map(|declared_type| {
            let referent = declared_type.replace("mut ", "").replace(['&', ' '], "");
            referent.replace("Vec<", "[").replace('>', "]")
        });
        let is_list =
            [INDEXED_USAGE, ".len", ".iter", ".push"].iter().any(|usage| usages.contains(*usage));
        let is_number = context.types.is_number_variable(short_name) && !is_list;
        let is_known =
            is_number || is_list || normalized_type.as_ref().is_some_and(|text| text.contains('['));
        Variable { is_number: is_known.then_some(is_number), name, usages, normalized_type }
    };
    usages_by_name.into_iter().map(to_variable).collect()
}

/// Returns the tag for what the parent of `expression` does with it, ignoring references,
/// parentheses and casts.
pub fn describe_usage(context: &FunctionContext, expression: &Expression) -> Option<String> {
    let contains_expression = |node: &Expr| byte_range(node).contains(&expression.range.start);
    let is_transparent =
        |node: &&&Expr| matches!(node, Expr::Reference(_) | Expr::Paren(_) | Expr::Cast(_));
    let mut ancestors = expression.ancestors.iter().rev().skip_while(is_transparent);
    let parent = *ancestors.next()?;
    let is_in_recursive_call = ancestors.any(|ancestor| context.is_recursive_call(ancestor));
    Some(match (parent, split_binary(context, parent)) {
        _ if context.is_recursive_call(parent) => "recursive argument".into(),
        (_, Some((_, operator, _))) if is_comparison(operator) => "compared".into(),
        (_, Some((left, operator, _))) => {
            format!("{operator} {} {is_in_recursive_call}", contains_expression(left))
        }
        (Expr::Index(index), _) => {
            if contains_expression(&index.expr) { INDEXED_USAGE } else { "index" }.into()
        }
        (Expr::MethodCall(call), _) if contains_expression(&call.receiver) => {
            format!(".{}", call.method)
        }
        (Expr::MethodCall(call), _) => format!("{}()", call.method),
        (Expr::Range(range), _) => {
            format!("from {}", range.start.as_deref().is_some_and(contains_expression))
        }
        (Expr::Assign(assignment), _) => format!("= {}", contains_expression(&assignment.left)),
        (Expr::ForLoop(_), _) => ".iter".into(),
        (Expr::If(_) | Expr::While(_), _) => CONDITION_USAGE.into(),
        (Expr::Call(call), _) if !call.args.is_empty() => variable_name(&call.func)?,
        _ => return None,
    })
}
