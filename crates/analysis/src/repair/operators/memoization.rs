//! Fixes a memo table that is never written, or whose key omits a parameter that the result depends on.

use kata_core::Family;
use kata_source::ast::{Expression, bound_names, byte_range, variable_name};
use kata_source::text_edit::TextEdit;
use syn::{Expr, ExprMethodCall, Stmt};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

const LOOKUP_METHODS: [&str; 3] = ["get", "contains", "contains_key"];

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in context.expressions.iter().filter(|_| context.function.is_recursive) {
        if let Expr::MethodCall(lookup) = expression.node
            && let Some(Expr::Reference(key)) = lookup.args.first()
            && LOOKUP_METHODS.iter().any(|name| lookup.method == name)
        {
            store_result(context, lookup, &key.expr, edits);
            extend_key(context, lookup, &key.expr, edits);
        }
    }
}

/// Inserts the function's result under `key`, if the file never inserts into the table of `lookup`.
fn store_result(
    context: &FunctionContext,
    lookup: &ExprMethodCall,
    key: &Expr,
    edits: &mut Vec<CandidateEdit>,
) {
    let memo = context.node_text(&lookup.receiver);
    let Some(tail) = context.last_statement().filter(|last| last.is_tail_expression()) else {
        return;
    };
    let is_insert = |node: &Expr| matches!(node, Expr::MethodCall(call) if call.method == "insert" && context.node_text(&call.receiver) == memo);
    if lookup.method == "contains" || context.file_has_expression(is_insert) {
        return;
    }
    let question = format!("gives a result. How does {} come to know it?", quote_code(memo));
    let template =
        EditTemplate::new(EditKind::UnwrittenMemo, Family::NoPruning, tail.range.start, question);
    let (key, value) = (context.node_text(key), context.editor.dedent(&tail.range));
    let clone_call = if context.return_type_text().contains('<') { ".clone()" } else { "" };
    let store_and_return =
        |name: &str| format!("{memo}.insert({key}, {name}{clone_call});\n{name}");
    let code = match tail.expression() {
        Some(Expr::Path(_)) => store_and_return(&value),
        _ => format!("let outcome = {value};\n{}", store_and_return("outcome")),
    };
    edits.push(template.to_edit(Priority::High, [context.editor.replace(&tail.range, &code)]));
}

/// Adds each numeric parameter that `key` omits, both to the key and to the table's type.
fn extend_key(
    context: &FunctionContext,
    lookup: &ExprMethodCall,
    key: &Expr,
    edits: &mut Vec<CandidateEdit>,
) {
    let declared_type =
        variable_name(&lookup.receiver).and_then(|name| context.types.declared_type(&name));
    let Some((table_type, key_type)) = declared_type.and_then(parse_table_type) else { return };
    let keys =
        find_key_expressions(context, context.node_text(&lookup.receiver), context.node_text(key));
    let Some(&first_key) = keys.first() else { return };
    let question = format!(
        "remembers by {}. Can two calls agree on that, and still have different results?",
        quote_code(context.node_text(first_key))
    );
    let template = EditTemplate::new(
        EditKind::IncompleteKey,
        Family::WrongCheck,
        byte_range(first_key).start,
        question,
    );
    let type_prefix = format!("{table_type}<{key_type}");
    for parameter in context.parameters() {
        let name = bound_names(&parameter.pat).concat();
        if !context.types.is_number_variable(&name)
            || context.contains_expression(&byte_range(first_key), &name)
        {
            continue;
        }
        let key_edits = keys.iter().map(|key| {
            TextEdit::replace(byte_range(key), append_to_tuple(context.node_text(key), &name))
        });
        let type_edits = context.program.text.match_indices(&type_prefix).map(|(offset, _)| {
            let start = offset + table_type.len() + 1;
            TextEdit::replace(
                start..start + key_type.len(),
                append_to_tuple(key_type, context.node_text(&parameter.ty)),
            )
        });
        edits.push(template.to_edit(Priority::Medium, key_edits.chain(type_edits)));
    }
}

/// Returns the expressions that construct `key`: its initializer if it is a local variable, and
/// otherwise each of its occurrences as an argument of a method of `memo`.
fn find_key_expressions<'a>(context: &FunctionContext<'a>, memo: &str, key: &str) -> Vec<&'a Expr> {
    let initializer = context.statements.iter().find_map(|statement| match statement.node {
        Stmt::Local(local) if bound_names(&local.pat) == [key] => Some(&*local.init.as_ref()?.expr),
        _ => None,
    });
    let is_memo_argument = |occurrence: &&Expression| {
        let user = occurrence
            .ancestors
            .iter()
            .rev()
            .find(|ancestor| !matches!(ancestor, Expr::Reference(_)));
        matches!(user, Some(Expr::MethodCall(call)) if context.node_text(&call.receiver) == memo)
    };
    match initializer {
        Some(initializer) => vec![initializer],
        None => context
            .find_occurrences(key)
            .filter(is_memo_argument)
            .map(|occurrence| occurrence.node)
            .collect(),
    }
}

/// Appends `element` to `code` if that is a tuple, and otherwise pairs the two.
fn append_to_tuple(code: &str, element: &str) -> String {
    format!("({}, {element})", code.strip_circumfix('(', ')').unwrap_or(code))
}

/// Returns `HashMap` and `(u8, u8)` for `&mut HashMap<(u8, u8), u64>`; `None` unless it is a map or set.
fn parse_table_type(declared_type: &str) -> Option<(&str, &str)> {
    let (path, arguments) = declared_type.split_once('<')?;
    let mut depth = 0;
    let key_end = arguments.find(|character| {
        depth += i32::from(matches!(character, '(' | '<' | '['))
            - i32::from(matches!(character, ')' | '>' | ']'));
        depth < 0 || (depth == 0 && character == ',')
    })?;
    let table_type = path.rsplit([' ', ':', '&']).next()?;
    (table_type.ends_with("Map") || table_type.ends_with("Set"))
        .then(|| (table_type, &arguments[..key_end]))
}
