//! Sorts a list that the code assumes to be sorted, or that is searched faster in descending order.

use std::ops::Range;

use kata_core::Family;
use kata_source::ast::{Expression, Statement, bound_names, byte_range, split_binary};
use kata_source::text_edit::TextEdit;
use syn::{Expr, Stmt};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, RELATED_LINE, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::{FunctionContext, for_each_function};

/// Name prefixes of the methods that assume ordered items. Separated by spaces.
const ORDER_DEPENDENT_METHODS: &str =
    "binary_search chunk_by dedup partition_point peek skip_while take_while windows";
/// The endings of a `let` that creates an owned list.
const COPY_SUFFIXES: [&str; 4] = [".to_vec();", ".to_owned();", ".clone();", ".collect();"];

/// A list that can be sorted next to some statement.
enum SortTarget<'a> {
    /// The statement declares `name`, with the pattern at `pattern`.
    Local { name: String, pattern: Range<usize> },
    /// The statement calls `dedup` on this list.
    DedupReceiver(&'a str),
    /// The statement is the first of an entry point that has this slice parameter.
    SliceParameter(&'a str),
}

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    if context.function.is_recursive {
        return;
    }
    // If no code depends on the order, a sort can only mask a bug, such as an index used as its item.
    let mut dependency = None;
    for_each_function(context.program, &[], |function| {
        dependency = dependency.or_else(|| find_order_dependency(function))
    });
    for statement in &context.statements {
        for target in find_sort_targets(context, statement) {
            let insert_sort = |sort_call| target.insert_sort(context, &statement.range, sort_call);
            let description = format!("takes {} as it comes", quote_code(target.name()));
            if let Some((family, dependency_offset)) = dependency {
                let question = format!(
                    "{description}, and line {RELATED_LINE} may count on some order. What if the items come in another?"
                );
                let template = EditTemplate::new(
                    EditKind::MissingSort,
                    family,
                    statement.range.start,
                    question,
                )
                .with_related_offset(dependency_offset);
                edits.push(template.to_edit(Priority::High, insert_sort("sort()")));
            }
            let question = format!("{description}. Which item is best tried first?");
            let template = EditTemplate::new(
                EditKind::MissingChoiceOrder,
                Family::NoPruning,
                statement.range.start,
                question,
            );
            edits.push(template.to_edit(Priority::High, insert_sort("sort_by(|a, b| b.cmp(a))")));
        }
    }
}

/// Finds the first expression that assumes sorted items. Returns the family of the bug that unsorted
/// items cause there, and the expression's offset.
fn find_order_dependency(context: &FunctionContext) -> Option<(Family, usize)> {
    context.expressions.iter().find_map(|expression| {
        Some((classify_order_dependency(context, expression)?, expression.range.start))
    })
}

fn classify_order_dependency(context: &FunctionContext, expression: &Expression) -> Option<Family> {
    match (expression.node, split_binary(context, expression.node)) {
        (Expr::MethodCall(call), _)
            if ORDER_DEPENDENT_METHODS
                .split(' ')
                .any(|prefix| call.method.to_string().starts_with(prefix)) =>
        {
            let groups_duplicates = call.method == "dedup" || call.method == "chunk_by";
            Some(if groups_duplicates { Family::Duplicates } else { Family::WrongChoices })
        }
        // A per-call set of tried items prevents duplicates only if equal items are adjacent.
        (Expr::MethodCall(call), _) if call.method == "insert" && context.function.is_recursive => {
            let declaration = format!("let mut {} = HashSet", context.node_text(&call.receiver));
            context
                .node_text(context.function.body)
                .contains(&declaration)
                .then_some(Family::Duplicates)
        }
        (_, Some((left, "==" | "!=", right))) => {
            let indexed_list =
                |operand| context.node_text(operand).split_once('[').map(|(list, _)| list);
            let is_previous = |operand| {
                ["prev", "last"].iter().any(|keyword| context.node_text(operand).contains(keyword))
            };
            let is_same_list =
                indexed_list(left).is_some() && indexed_list(left) == indexed_list(right);
            (is_same_list || is_previous(left) || is_previous(right)).then_some(Family::Duplicates)
        }
        // An exit at the first item that exceeds a bound.
        (Expr::If(branch), _) => {
            let condition = context.node_text(&branch.cond);
            let has_exit = ["break", "return"]
                .iter()
                .any(|keyword| context.node_text(&branch.then_branch).contains(keyword));
            let tests_item = context.statement_of(expression).enclosing_loop.is_some()
                || condition.contains('[');
            (has_exit && condition.contains(['<', '>']) && tests_item)
                .then_some(Family::WrongChoices)
        }
        _ => None,
    }
}

fn find_sort_targets<'a>(
    context: &FunctionContext<'a>,
    statement: &Statement,
) -> Vec<SortTarget<'a>> {
    let mut targets = Vec::new();
    if let Stmt::Local(local) = statement.node
        && let [name] = &bound_names(&local.pat)[..]
        && COPY_SUFFIXES.iter().any(|suffix| context.text_at(&statement.range).ends_with(suffix))
    {
        targets.push(SortTarget::Local { name: name.clone(), pattern: byte_range(&local.pat) });
    }
    if let Some(Expr::MethodCall(call)) =
        statement.expression().filter(|_| statement.is_side_effect())
        && call.method == "dedup"
    {
        targets.push(SortTarget::DedupReceiver(context.node_text(&call.receiver)));
    }
    let top_level = context.statements_in(context.function.body);
    let first = top_level.iter().find(|other| !matches!(other.node, Stmt::Item(_)));
    if context.is_entry_point && first.is_some_and(|first| first.range == statement.range) {
        let is_copied = |name: &str| {
            context.node_text(context.function.body).contains(&format!("= {name}.to_vec();"))
        };
        let slices = context
            .parameters()
            .filter(|parameter| context.node_text(&parameter.ty).starts_with("&["));
        let names = slices
            .map(|parameter| context.node_text(&parameter.pat))
            .filter(|name| !is_copied(name));
        targets.extend(names.map(SortTarget::SliceParameter));
    }
    targets
}

impl SortTarget<'_> {
    fn name(&self) -> &str {
        match self {
            Self::Local { name, .. } => name,
            Self::DedupReceiver(name) | Self::SliceParameter(name) => name,
        }
    }

    /// Returns the text edits that apply `sort_call`, such as `sort()`, next to `statement`.
    fn insert_sort(
        &self,
        context: &FunctionContext,
        statement: &Range<usize>,
        sort_call: &str,
    ) -> Vec<TextEdit> {
        match self {
            Self::Local { name, pattern } => {
                let is_mutable = context.text_at(pattern).starts_with("mut ");
                let add_mut = (!is_mutable).then(|| TextEdit::insert(pattern.start, "mut "));
                let sort = context.editor.insert_after(statement, &format!("{name}.{sort_call};"));
                add_mut.into_iter().chain([sort]).collect()
            }
            Self::DedupReceiver(name) => {
                vec![context.editor.insert_before(statement, &format!("{name}.{sort_call};"))]
            }
            Self::SliceParameter(name) => {
                let code = format!(
                    "let mut sorted = {name}.to_vec();\nsorted.{sort_call};\nlet {name} = &sorted[..];"
                );
                vec![context.editor.insert_before(statement, &code)]
            }
        }
    }
}
