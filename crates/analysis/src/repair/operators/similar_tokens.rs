//! Replaces an operator, a method or a literal with one that it is easily confused with.

use kata_core::Family;
use kata_source::ast::{Expression, byte_range, is_comparison, split_binary};
use kata_source::text_edit::TextEdit;
use syn::{Expr, ExprIf, ExprMethodCall};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

/// Pairs of methods, each of which is tried in place of the other.
const SIMILAR_METHODS: [(&str, &str); 17] = [
    ("clone", "take"),
    ("bytes", "chars"),
    ("min_by", "max_by"),
    ("position", "rposition"),
    ("starts_with", "ends_with"),
    ("starts_with", "contains"),
    ("trailing_zeros", "trailing_ones"),
    ("any", "all"),
    ("min", "max"),
    ("min_by_key", "max_by_key"),
    ("first", "last"),
    ("split_first", "split_last"),
    ("take_while", "filter"),
    ("push_front", "push_back"),
    ("pop_front", "pop_back"),
    ("swap_remove", "remove"),
    ("is_some", "is_none"),
];

/// Appends this operator's candidates for the function of `context` to `edits`.
pub fn propose_edits(context: &FunctionContext, edits: &mut Vec<CandidateEdit>) {
    for expression in &context.expressions {
        let (offset, code) = (expression.range.start, context.text_at(&expression.range));
        let new_template = |kind, question: &str| {
            let question = format!("has {}. {question}", quote_code(code));
            EditTemplate::new(kind, context.family_of(expression), offset, question)
        };
        let replace_with =
            |replacement: &str| [TextEdit::replace(expression.range.clone(), replacement)];
        match expression.node {
            Expr::Binary(_) => replace_operator(context, expression, edits),
            Expr::MethodCall(call) => replace_method(context, expression, call, edits),
            Expr::Range(range) if range.end.is_some() => {
                let limits = byte_range(&range.limits);
                let other_limits = if limits.len() == 2 { "..=" } else { ".." };
                let template = new_template(
                    EditKind::WrongRangeEnd,
                    "What is its last value, and what should that be?",
                );
                edits.push(
                    template.to_edit(Priority::High, [TextEdit::replace(limits, other_limits)]),
                );
            }
            Expr::Lit(_) if code == "true" || code == "false" => {
                let template = new_template(
                    EditKind::InvertedFlag,
                    "What does that tell the code that reads it?",
                );
                let negated = if code == "true" { "false" } else { "true" };
                edits.push(template.to_edit(Priority::Low, replace_with(negated)));
            }
            Expr::Unary(_) if code.starts_with('!') => {
                let template =
                    new_template(EditKind::InvertedCondition, "In which cases is that true?");
                edits.push(template.to_edit(Priority::Low, replace_with(&code[1..])));
            }
            Expr::If(ExprIf { then_branch, else_branch: Some((_, else_block)), .. })
                if matches!(**else_block, Expr::Block(_)) =>
            {
                let question =
                    "picks one of two by a test. Is each on the right side of the `else`?";
                let template = EditTemplate::new(
                    EditKind::SwappedValues,
                    context.family_of(expression),
                    offset,
                    question,
                );
                edits.push(template.to_edit(
                    Priority::Low,
                    context.editor.swap(byte_range(then_branch), byte_range(else_block)),
                ));
            }
            Expr::If(branch) if !matches!(*branch.cond, Expr::Binary(_) | Expr::Let(_)) => {
                let question = "decides on a test. In which cases is it true?";
                let template = EditTemplate::new(
                    EditKind::InvertedCondition,
                    Family::WrongCheck,
                    offset,
                    question,
                );
                edits.push(template.to_edit(
                    Priority::VeryLow,
                    [TextEdit::insert(byte_range(&branch.cond).start, "!")],
                ));
            }
            Expr::Assign(assignment) if context.node_text(&assignment.right) != "0" => {
                let template = new_template(
                    EditKind::OverwrittenValue,
                    "What becomes of the value that was there before?",
                );
                let assigns_element = matches!(*assignment.left, Expr::Index(_));
                let assigns_literal = matches!(*assignment.right, Expr::Lit(_));
                let priority = if assigns_element || assigns_literal {
                    Priority::VeryLow
                } else {
                    Priority::Medium
                };
                let operators = if assigns_literal { &["+="][..] } else { &["+=", "|=", "&="] };
                for &operator in operators {
                    edits.push(template.to_edit(
                        priority,
                        [TextEdit::replace(byte_range(&assignment.eq_token), operator)],
                    ));
                }
            }
            _ if ["vec![]", "Vec::new()", "vec![vec![]]", "vec![Vec::new()]"].contains(&code) => {
                let question =
                    "gives a list of answers. Is there no answer here, or one empty one?";
                let template = EditTemplate::new(
                    EditKind::EmptyAnswer,
                    Family::WrongBaseCase,
                    offset,
                    question,
                );
                let is_nested = code.len() > "Vec::new()".len();
                edits.push(template.to_edit(
                    Priority::Low,
                    replace_with(if is_nested { "vec![]" } else { "vec![vec![]]" }),
                ));
            }
            _ => {}
        }
    }
}

/// Returns the replacements for `operator`. `High` marks a change between a strict and a non-strict comparison.
fn get_similar_operators(operator: &str) -> &'static [(&'static str, Priority)] {
    use Priority::{High, Low, Medium, VeryLow};
    match operator {
        "<" => &[("<=", High), (">", VeryLow), ("!=", VeryLow)],
        "<=" => &[("<", High), ("==", Low), (">=", VeryLow)],
        ">" => &[(">=", High), ("<", VeryLow), ("==", VeryLow), ("!=", VeryLow)],
        ">=" => &[(">", High), ("==", Medium), ("<=", VeryLow)],
        "==" => &[(">=", Low), ("!=", Low), ("<=", VeryLow), (">", VeryLow)],
        "!=" => &[("==", Low), ("<", VeryLow)],
        "&&" => &[("||", Medium)],
        "||" => &[("&&", Medium), ("|", VeryLow)],
        "+" => &[("-", Low)],
        "-" => &[("+", Low)],
        "*" => &[("+", VeryLow)],
        "/" => &[("%", Low)],
        "%" => &[("/", Low)],
        "<<" => &[(">>", Low)],
        ">>" => &[("<<", Low)],
        "|" => &[("&", VeryLow), ("^", VeryLow)],
        "&" | "^" => &[("|", VeryLow)],
        "+=" => &[("-=", VeryLow), ("=", VeryLow)],
        "-=" => &[("+=", VeryLow)],
        "|=" => &[("&=", VeryLow), ("^=", VeryLow), ("=", VeryLow)],
        "&=" | "^=" => &[("|=", VeryLow)],
        _ => &[],
    }
}

/// Replaces the operator of the binary `expression`, alone and throughout its statement.
fn replace_operator(
    context: &FunctionContext,
    expression: &Expression,
    edits: &mut Vec<CandidateEdit>,
) {
    let Some((left, operator, right)) = split_binary(context, expression.node) else { return };
    let (left, right) = (quote_code(context.node_text(left)), quote_code(context.node_text(right)));
    // The same mistake is often repeated, as for rows and for columns.
    let with_same_operator: Vec<&Expr> = (context.expressions_in_same_statement(expression))
        .map(|other| other.node)
        .filter(|other| {
            split_binary(context, other).is_some_and(|(_, symbol, _)| symbol == operator)
        })
        .collect();
    for &(replacement, priority) in get_similar_operators(operator) {
        let changes_strictness = priority == Priority::High;
        let question = match operator {
            _ if changes_strictness => {
                format!("compares {left} with {right}. What should happen when they are equal?")
            }
            "&&" | "||" => "joins two tests. What should happen when only one holds?".into(),
            _ if is_comparison(operator) => {
                format!("compares {left} with {right}. For which values should that hold?")
            }
            _ => format!("combines {left} and {right}. On paper, does that give what you mean?"),
        };
        let rewrite = |node: &&Expr| set_operator(context, node, replacement);
        let text_edits = rewrite(&expression.node);
        let template = EditTemplate::new(
            EditKind::WrongOperator,
            context.family_of(expression),
            text_edits[0].range.start,
            question,
        );
        edits.push(template.to_edit(priority, text_edits));
        edits.push(template.to_edit(
            priority.at_most(Priority::Medium),
            with_same_operator.iter().flat_map(rewrite),
        ));
        if changes_strictness {
            let with_same_bound = with_same_operator.iter().filter(|other| {
                split_binary(context, other)
                    .is_some_and(|(.., bound)| quote_code(context.node_text(bound)) == right)
            });
            edits.push(template.to_edit(Priority::Medium, with_same_bound.flat_map(rewrite)));
        }
    }
}

/// Returns the text edits that give the binary expression `node` the operator `operator`.
fn set_operator(context: &FunctionContext, node: &Expr, operator: &str) -> Vec<TextEdit> {
    let Expr::Binary(binary) = node else { return Vec::new() };
    let mut text_edits = vec![TextEdit::replace(byte_range(&binary.op), operator)];
    // In `x as usize < y`, the `<` would be parsed as the start of generic arguments.
    if operator == "<" && matches!(*binary.left, Expr::Cast(_)) {
        text_edits.push(TextEdit::replace(
            byte_range(&binary.left),
            context.format_operand(&binary.left),
        ));
    }
    text_edits
}

/// Replaces or adjusts the method of `call`, which is the node of `expression`.
fn replace_method(
    context: &FunctionContext,
    expression: &Expression,
    call: &ExprMethodCall,
    edits: &mut Vec<CandidateEdit>,
) {
    let (name, name_range) = (call.method.to_string(), byte_range(&call.method));
    let new_template = |kind, question: &str| {
        let question = format!("calls {}. {question}", quote_code(&name));
        EditTemplate::new(kind, context.family_of(expression), name_range.start, question)
    };
    for (original, replacement) in
        SIMILAR_METHODS.into_iter().flat_map(|(first, second)| [(first, second), (second, first)])
    {
        if name == original {
            let template = new_template(
                EditKind::WrongMethod,
                "What exactly does that do, and is it what you need?",
            );
            let throughout_statement = context
                .expressions_in_same_statement(expression)
                .filter_map(|other| match other.node {
                    Expr::MethodCall(other) if other.method == original => {
                        Some(TextEdit::replace(byte_range(&other.method), replacement))
                    }
                    _ => None,
                });
            edits.push(
                template.to_edit(
                    Priority::Medium,
                    [TextEdit::replace(name_range.clone(), replacement)],
                ),
            );
            edits.push(template.to_edit(Priority::Medium, throughout_statement));
        }
    }
    if name == "take" && matches!(call.args.first(), Some(Expr::Lit(_))) {
        let template =
            new_template(EditKind::FixedLimit, "What if there are more items than that?");
        let take_call = byte_range(&call.receiver).end..expression.range.end;
        edits.push(template.to_edit(Priority::Medium, [TextEdit::replace(take_call, "")]));
    }
    if name == "push_front" {
        let front_to_back = |other: &Expression| match other.node {
            Expr::MethodCall(other) if other.method.to_string().ends_with("_front") => {
                Some(TextEdit::replace(
                    byte_range(&other.method),
                    other.method.to_string().replace("front", "back"),
                ))
            }
            _ => None,
        };
        let question = "adds at the front. In which order does that leave the items?";
        let template = EditTemplate::new(
            EditKind::WrongOrder,
            Family::OutputFormat,
            name_range.start,
            question,
        );
        edits.push(
            template.to_edit(Priority::High, context.expressions.iter().filter_map(front_to_back)),
        );
    }
    // Reversing the input before the search can pass too, but the input's order is never the bug.
    let precedes_search = context.is_entry_point
        && !context.recursive_calls.is_empty()
        && !context.has_recursive_call_in(&(0..name_range.start));
    if name == "collect" && !precedes_search {
        let template = new_template(EditKind::WrongOrder, "In which order do the items arrive?");
        edits.push(template.to_edit(Priority::Low, [TextEdit::insert(name_range.start, "rev().")]));
    }
    if name == "len" && context.has_type(context.node_text(&call.receiver), &["str"]) {
        let question = "takes the `len` of a text. Does that count characters?";
        let template = EditTemplate::new(
            EditKind::BytesInsteadOfChars,
            Family::RustPitfall,
            name_range.start,
            question,
        );
        edits.push(
            template.to_edit(Priority::Medium, [TextEdit::replace(name_range, "chars().count")]),
        );
    }
}
