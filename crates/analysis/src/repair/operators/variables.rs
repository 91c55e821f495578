//! Replaces a variable with another value in scope, or swaps two values.

use kata_core::Family;
use kata_source::ast::{
    Expression, bound_names, byte_range, call_arguments, is_comparison, parse_macro_arguments,
    split_binary, variable_name,
};
use kata_source::text_edit::TextEdit;
use syn::Expr;

use super::number_position::NumberPosition;
use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        substitute_value(context, expression, edits);
        swap_values(context, expression, edits);
        swap_format_arguments(context, expression, edits);
        pass_subslice(context, expression, edits);
        swap_index_and_item(context, expression, edits);
    }
}

/// Replaces a variable, a literal or a length with other values that may have its type.
fn substitute_value(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let code = context.text_at(&expression.range);
    let position_priority =
        NumberPosition::classify(context, expression).map(NumberPosition::priority);
    let is_bound_or_argument = position_priority == Some(Priority::Medium);
    let controls_search = is_bound_or_argument
        || expression
            .ancestors
            .iter()
            .rev()
            .take(2)
            .any(|&ancestor| context.is_recursive_call(ancestor));
    let is_length = |node: &Expr| matches!(node, Expr::MethodCall(call) if call.method == "len");
    let find_lengths = || {
        let existing = (context.expressions.iter())
            .filter(|other| {
                is_length(other.node)
                    && context.can_move(&other.range, &other.scope, &expression.scope)
            })
            .map(|length| context.text_at(&length.range).to_owned());
        let lists = context
            .parameters()
            .filter(|parameter| context.node_text(&parameter.ty).contains(['[', '<']));
        existing.chain(lists.map(|list| format!("{}.len()", bound_names(&list.pat).concat())))
    };
    let find_numbers = || context.types.find_numbers(&expression.scope);
    let mut replacements: Vec<String> = match expression.node {
        Expr::Path(_) if code.ends_with("::MAX") => find_numbers(),
        Expr::Path(_) | Expr::Field(_) => context.types.find_substitutes(
            &variable_name(expression.node).unwrap_or_default(),
            &expression.scope,
        ),
        Expr::Lit(_) if controls_search && context.is_number(expression.node) => find_numbers(),
        Expr::Lit(_) if code == "0" && position_priority == Some(Priority::VeryLow) => {
            find_numbers()
        }
        node if is_length(node) => {
            let list = code.trim_end_matches(".len()");
            let grid_width =
                context.has_type(list, &["Vec", "Vec"]).then(|| format!("{list}[0].len()"));
            grid_width.into_iter().chain(find_lengths()).chain(find_numbers()).collect()
        }
        _ => return,
    };
    if is_bound_or_argument && context.is_number(expression.node) {
        replacements.push("0".into());
        replacements.extend(find_lengths());
        if context.is_recursive_argument(expression)
            || matches!(expression.parent(), Some(Expr::Range(_)))
        {
            replacements.extend(find_numbers().iter().take(2).map(|name| format!("{name} + 1")));
        }
    }
    let question = format!("uses {}. Is that the value that you mean here?", quote_code(code));
    let template = EditTemplate::new(
        EditKind::WrongVariable,
        context.family_of(expression),
        expression.range.start,
        question,
    );
    for (rank, replacement) in replacements.into_iter().enumerate() {
        let priority = match (controls_search, rank < 3) {
            (true, true) => Priority::Medium,
            (true, false) => Priority::Low,
            (false, _) => Priority::VeryLow,
        };
        edits.push(
            template.to_edit(priority, [TextEdit::replace(expression.range.clone(), replacement)]),
        );
    }
}

/// Splits `a[i]` or `a.f(i)` into its accessor, which is `[]` or `f`, and its key `i`.
fn split_access(node: &Expr) -> Option<(String, &Expr)> {
    match node {
        Expr::Index(index) if !matches!(*index.index, Expr::Range(_)) => {
            Some(("[]".into(), &index.index))
        }
        Expr::MethodCall(call) if call.args.len() == 1 => {
            Some((call.method.to_string(), &call.args[0]))
        }
        _ => None,
    }
}

/// Swaps two arguments, elements, operands or bounds of `expression`, or its key and a nearby one.
fn swap_values(context: &FunctionContext, expression: &Expression, edits: &mut Vec<CandidateEdit>) {
    let mut numbers: Vec<&Expr> = match expression.node {
        Expr::Tuple(tuple) => tuple.elems.iter().collect(),
        node => call_arguments(node),
    };
    numbers.retain(|node| context.is_number(node));
    let mut pairs: Vec<(&Expr, &Expr)> =
        numbers.windows(2).map(|pair| (pair[0], pair[1])).collect();
    if let (Expr::Tuple(tuple), Some(Expr::Closure(_))) = (expression.node, expression.parent())
        && tuple.elems.len() == 2
    {
        pairs.push((&tuple.elems[0], &tuple.elems[1]));
    }
    match (expression.node, split_binary(context, expression.node)) {
        (Expr::Array(array), _) if array.elems.len() == 2 => {
            pairs.push((&array.elems[0], &array.elems[1]))
        }
        (_, Some((left, "-", right)))
            if !matches!(right, Expr::Lit(_) | Expr::Binary(_))
                && !matches!(left, Expr::Binary(_)) =>
        {
            pairs.push((left, right))
        }
        _ => {}
    }
    // The bounds in `row < cols && col < rows`.
    if let Some((left, "&&" | "||", right)) = split_binary(context, expression.node)
        && let Some((_, left_operator, left_bound)) = split_binary(context, left)
        && let Some((_, right_operator, right_bound)) = split_binary(context, right)
        && is_comparison(left_operator)
        && left_operator == right_operator
    {
        pairs.push((left_bound, right_bound));
    }
    if let Some((accessor, key)) = split_access(expression.node) {
        let is_nearby = |other: &&Expression| {
            other.statement_index.abs_diff(expression.statement_index) < 2
                && other.range.end > expression.range.end
        };
        let accesses = context
            .expressions
            .iter()
            .filter(is_nearby)
            .filter_map(|other| split_access(other.node));
        let similar_accesses = accesses.filter(|(other_accessor, _)| *other_accessor == accessor);
        pairs.extend(similar_accesses.take(2).map(|(_, other_key)| (key, other_key)));
    }
    let priority =
        if matches!(expression.node, Expr::Index(_)) { Priority::Low } else { Priority::Medium };
    for (first, second) in pairs {
        let question = format!(
            "uses {}, close to {}. Which belongs where?",
            quote_code(context.node_text(first)),
            quote_code(context.node_text(second))
        );
        let template = EditTemplate::new(
            EditKind::SwappedValues,
            context.family_of(expression),
            byte_range(first).start,
            question,
        );
        edits.push(
            template.to_edit(priority, context.editor.swap(byte_range(first), byte_range(second))),
        );
    }
}

/// Swaps the two arguments of a format string such as `"{rest}{first}"` or `"{} {}"`.
fn swap_format_arguments(
    context: &FunctionContext,
    literal: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let (Expr::Lit(_), Some(Expr::Macro(call))) = (literal.node, literal.parent()) else { return };
    let segments: Vec<&str> = context.text_at(&literal.range).split(['{', '}']).collect();
    let [prefix, first, separator, second, suffix] = segments[..] else { return };
    let text_edits = match &parse_macro_arguments(&call.mac)[..] {
        [_, first, second] => context.editor.swap(byte_range(first), byte_range(second)).into(),
        _ => vec![TextEdit::replace(
            literal.range.clone(),
            format!("{prefix}{{{second}}}{separator}{{{first}}}{suffix}"),
        )],
    };
    let question = "joins two parts. Which of them comes first in an answer?";
    let template = EditTemplate::new(
        EditKind::SwappedValues,
        Family::OutputFormat,
        literal.range.start,
        question,
    );
    edits.push(template.to_edit(Priority::Medium, text_edits));
}

/// Replaces `list[i]` with `i`, and `i` with `list[i]`.
fn swap_index_and_item(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let code = context.text_at(&expression.range);
    let is_method_operand = matches!(expression.parent(), Some(Expr::MethodCall(_)));
    let replacements: Vec<String> = match expression.node {
        Expr::Index(item) if context.is_number(&item.index) => {
            vec![context.node_text(&item.index).into()]
        }
        Expr::Path(_) if !matches!(expression.parent(), Some(Expr::Binary(_) | Expr::Range(_))) => {
            let existing_items = (context.expressions.iter())
                .filter(|other| matches!(other.node, Expr::Index(item) if context.node_text(&item.index) == code))
                .filter(|item| !expression.is_within(item.node))
                .map(|item| context.text_at(&item.range).to_owned());
            let lists = (context.types.find_collections(&expression.scope))
                .filter(|_| is_method_operand && context.types.is_number_variable(code));
            existing_items.chain(lists.map(|list| format!("{list}[{code}]"))).collect()
        }
        _ => return,
    };
    let question = format!(
        "uses {}. Is a place in a list wanted here, or what stands there?",
        quote_code(code)
    );
    let template = EditTemplate::new(
        EditKind::IndexOrItem,
        context.family_of(expression),
        expression.range.start,
        question,
    );
    let priority = if is_method_operand { Priority::Low } else { Priority::VeryLow };
    for replacement in replacements {
        edits.push(
            template.to_edit(priority, [TextEdit::replace(expression.range.clone(), replacement)]),
        );
    }
}

/// Passes a suffix of a slice parameter to the recursive call, in place of the whole slice.
fn pass_subslice(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let name = context.text_at(&expression.range);
    let is_slice = context.parameters().any(|parameter| {
        context.node_text(&parameter.pat) == name
            && context.node_text(&parameter.ty).starts_with("&[")
    });
    if !is_slice || !context.function.is_recursive || !context.is_recursive_argument(expression) {
        return;
    }
    let question = format!(
        "hands on all of {}. Which of its items are still open to that call?",
        quote_code(name)
    );
    let template = EditTemplate::new(
        EditKind::MissingSubslice,
        Family::WrongChoices,
        expression.range.start,
        question,
    );
    let indices = context.types.find_numbers(&expression.scope).into_iter().take(2);
    for start in indices.flat_map(|index| [format!("{index} + 1"), index]).chain(["1".into()]) {
        let subslice = TextEdit::replace(expression.range.clone(), format!("&{name}[{start}..]"));
        edits.push(template.to_edit(Priority::Low, [subslice]));
    }
}
