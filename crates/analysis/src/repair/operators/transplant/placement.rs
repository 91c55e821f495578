//! Turns adapted fragments into edits: each replaces similar code, or is inserted next to existing code.

use kata_core::Family;
use kata_source::ast::{Expression, Statement, byte_range, split_binary};
use kata_source::text_edit::TextEdit;
use syn::{Expr, Stmt};

use super::adaptation::{AdaptedFragment, keep_best};
use super::fragments::{Slot, classify_slot, get_type_tag};
use super::precedence::{self, get_precedence, get_required_precedence};
use super::variables::{CONDITION_USAGE, describe_usage};
use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;
use crate::repair::function_context::FunctionContext;

const MAX_REPLACED_BYTES: usize = 120;
const MAX_REPLACEMENTS_PER_EXPRESSION: usize = 5;
/// The limit for added conditions, and separately for added iterator adapters.
const MAX_INSERTIONS_PER_EXPRESSION: usize = 10;
/// Subtracted for each better replacement of the same expression, to spread the edits over the function.
const RANK_PENALTY: f64 = 0.15;
/// The Dice coefficient of their tokens above which a fragment may replace an expression.
const MIN_TOKEN_SIMILARITY: f64 = 0.45;
/// The iterator methods before which an adapter may be inserted. Separated by spaces.
const CONSUMING_METHODS: &str = "all any collect count filter_map find flat_map map position sum";

/// An edit that inserts a fragment. Its priority is provisional.
pub struct Transplant {
    /// How well the fragment suits its location. Higher is better.
    pub score: f64,
    pub edit: CandidateEdit,
}

impl Transplant {
    fn new(score: f64, template: &EditTemplate, text_edit: TextEdit) -> Self {
        Self { score, edit: template.to_edit(Priority::VeryLow, [text_edit]) }
    }
}

/// Returns the transplants of `fragments` into the function of `context`.
pub fn place_fragments(
    context: &FunctionContext,
    fragments: &[AdaptedFragment],
) -> Vec<Transplant> {
    let token_sets: Vec<u128> =
        fragments.iter().map(|fragment| hash_tokens(&fragment.code)).collect();
    let body_text = context.node_text(context.function.body);
    let absent: Vec<&AdaptedFragment> =
        fragments.iter().filter(|fragment| !body_text.contains(&fragment.code)).collect();
    let mut transplants = Vec::new();
    for expression in &context.expressions {
        transplants.extend(replace_expression(context, expression, fragments, &token_sets));
        transplants.extend(extend_condition(context, expression, &absent));
        transplants.extend(insert_adapter(context, expression, &absent));
    }
    for fragment in absent {
        transplants.extend(context.statements.iter().filter_map(|statement| {
            match fragment.original.slot {
                Slot::Guard { exit, is_in_loop }
                    if is_in_loop == statement.enclosing_loop.is_some() =>
                {
                    insert_guard(context, statement, fragment, exit)
                }
                Slot::SideEffect { is_undo } => {
                    insert_side_effect(context, statement, fragment, is_undo)
                }
                _ => None,
            }
        }));
    }
    transplants
}

/// Replaces `target` with the most similar `fragments`. `token_sets` holds their [`hash_tokens`].
fn replace_expression(
    context: &FunctionContext,
    target: &Expression,
    fragments: &[AdaptedFragment],
    token_sets: &[u128],
) -> Vec<Transplant> {
    let code = context.text_at(&target.range);
    let is_replaceable = code.len() <= MAX_REPLACED_BYTES
        && !code.contains('{')
        && !context.has_recursive_call_in(&target.range);
    let Some(slot) = classify_slot(context, target).filter(|_| is_replaceable) else {
        return Vec::new();
    };
    let (target_tokens, family, usage) =
        (hash_tokens(code), context.family_of(target), describe_usage(context, target));
    // A wrong loop range or condition may share no token with the correct one.
    let may_differ_entirely = slot == Slot::Iterable || usage.as_deref() == Some(CONDITION_USAGE);
    let (type_tag, parent_code) =
        (get_type_tag(context, target), target.parent().map(|parent| context.node_text(parent)));
    let is_compatible = |fragment: &AdaptedFragment| {
        let has_same_type = slot != Slot::Value || fragment.original.type_tag == type_tag;
        fragment.original.slot == slot
            && has_same_type
            && Some(fragment.code.as_str()) != parent_code
    };
    let mut scored = Vec::new();
    for (fragment, &tokens) in
        fragments.iter().zip(token_sets).filter(|(fragment, _)| is_compatible(fragment))
    {
        let shared_count = (target_tokens & tokens).count_ones();
        let similarity = f64::from(2 * shared_count)
            / f64::from(target_tokens.count_ones() + tokens.count_ones());
        let has_same_usage = fragment.original.usage == usage;
        let is_counterpart = has_same_usage && fragment.original.family == family;
        let is_similar = similarity >= MIN_TOKEN_SIMILARITY
            || (is_counterpart && (may_differ_entirely || shared_count > 0));
        if is_similar && fragment.code != code && fragment.is_in_scope(&target.scope) {
            let bonus = 0.2 * f64::from(u8::from(has_same_usage) + u8::from(is_counterpart));
            scored.push((similarity + bonus + 0.6 * fragment.match_score, fragment));
        }
    }
    let question =
        format!("has {}. Work it out for a small input: is that what you mean?", quote_code(code));
    let template =
        EditTemplate::new(EditKind::WrongExpression, family, target.range.start, question);
    let min_precedence = get_required_precedence(context, target);
    (keep_best(scored, MAX_REPLACEMENTS_PER_EXPRESSION).into_iter().enumerate())
        .map(|(rank, (score, fragment))| {
            let replacement =
                TextEdit::replace(target.range.clone(), fragment.format_operand(min_precedence));
            Transplant::new(score - RANK_PENALTY * rank as f64, &template, replacement)
        })
        .collect()
}

/// Joins each condition in `fragments`, plain and negated, to the whole condition `condition`.
fn extend_condition(
    context: &FunctionContext,
    condition: &Expression,
    fragments: &[&AdaptedFragment],
) -> Vec<Transplant> {
    let is_operand =
        matches!(condition.parent(), Some(Expr::Binary(_) | Expr::Unary(_) | Expr::Paren(_)));
    let is_literal = matches!(condition.node, Expr::Lit(_));
    if classify_slot(context, condition) != Some(Slot::Condition)
        || is_operand
        || is_literal
        || context.has_recursive_call_in(&condition.range)
    {
        return Vec::new();
    }
    let is_guard = matches!(condition.parent(), Some(Expr::If(branch)) if context.is_guard(branch));
    let operators: &[&str] = match split_binary(context, condition.node) {
        Some((_, "&&", _)) => &["&&"],
        Some((_, "||", _)) if is_guard => &["||"],
        _ if is_guard => &["||", "&&"],
        _ => &["&&"],
    };
    let (code, family) = (context.text_at(&condition.range), context.family_of(condition));
    let question = format!("decides by {}. Is that all there is to ask here?", quote_code(code));
    let template =
        EditTemplate::new(EditKind::MissingCheck, family, condition.range.start, question);
    let usable = fragments.iter().filter(|fragment| {
        fragment.original.slot == Slot::Condition
            && fragment.original.precedence > precedence::AND
            && fragment.is_in_scope(&condition.scope)
    });
    let mut scored = Vec::new();
    for fragment in usable {
        let family_bonus = if fragment.original.family == family { 0.3 } else { 0.0 };
        for (rank, &operator) in operators.iter().enumerate() {
            let needs_parentheses =
                operator == "&&" && get_precedence(context, condition.node) == precedence::OR;
            let left = if needs_parentheses {
                context.format_operand(condition.node)
            } else {
                code.into()
            };
            for right in [fragment.code.clone(), fragment.format_negation()] {
                let extended = TextEdit::replace(
                    condition.range.clone(),
                    format!("{left} {operator} {right}"),
                );
                scored.push((fragment.match_score + family_bonus - 0.1 * rank as f64, extended));
            }
        }
    }
    select_insertions(&template, scored)
}

/// Applies each iterator adapter in `fragments` to the iterator that `consumer` consumes.
fn insert_adapter(
    context: &FunctionContext,
    consumer: &Expression,
    fragments: &[&AdaptedFragment],
) -> Vec<Transplant> {
    let iterator = match consumer.node {
        Expr::MethodCall(call) if CONSUMING_METHODS.split(' ').any(|name| call.method == name) => {
            &call.receiver
        }
        Expr::ForLoop(for_loop) => &for_loop.expr,
        _ => return Vec::new(),
    };
    let question = format!(
        "goes through {}. Are those just the ones that you mean?",
        quote_code(context.node_text(iterator))
    );
    let template = EditTemplate::new(
        EditKind::MissingAdapter,
        context.family_of(consumer),
        byte_range(iterator).start,
        question,
    );
    let scored = (fragments.iter())
        .filter(|fragment| {
            fragment.original.slot == Slot::Adapter && fragment.is_in_scope(&consumer.scope)
        })
        .map(|adapter| {
            (
                adapter.match_score,
                TextEdit::replace(
                    byte_range(iterator),
                    context.format_operand(iterator) + &adapter.code,
                ),
            )
        });
    select_insertions(&template, scored.collect())
}

fn select_insertions(template: &EditTemplate, scored: Vec<(f64, TextEdit)>) -> Vec<Transplant> {
    let best = keep_best(scored, MAX_INSERTIONS_PER_EXPRESSION).into_iter();
    best.map(|(score, text_edit)| Transplant::new(score, template, text_edit)).collect()
}

/// Inserts `if condition { exit }` before `anchor`, unless a side effect or recursion precedes that.
fn insert_guard(
    context: &FunctionContext,
    anchor: &Statement,
    condition: &AdaptedFragment,
    exit: &str,
) -> Option<Transplant> {
    let is_declaration = matches!(anchor.node, Stmt::Local(_) | Stmt::Item(_));
    let is_valid_block =
        anchor.enclosing_loop.is_some() || std::ptr::eq(anchor.block, context.function.body);
    let follows_effect = (context.statements_in(anchor.block).iter())
        .take_while(|sibling| sibling.range.start < anchor.range.start)
        .any(|earlier| earlier.is_side_effect() || context.has_recursive_call_in(&earlier.range));
    if is_declaration || !is_valid_block || follows_effect || !condition.is_in_scope(&anchor.scope)
    {
        return None;
    }
    let exit = match exit {
        "return;" | "return false;" | "return None;" | "return 0;" => context.failure_return(),
        _ => exit,
    };
    let insertion = context
        .editor
        .insert_before(&anchor.range, &context.editor.format_if(&condition.code, exit));
    let precedes_recursion =
        context.has_recursive_call_in(&(anchor.range.start..byte_range(anchor.block).end));
    let score = condition.match_score + if precedes_recursion { 0.3 } else { 0.0 };
    let question = "is where the work goes on. Is there a case that should not get this far?";
    let template = EditTemplate::new(
        EditKind::MissingGuard,
        condition.original.family,
        anchor.range.start,
        question,
    );
    Some(Transplant::new(score, &template, insertion))
}

/// Inserts the statement `fragment` next to `anchor`, if that recurses or uses the same variable.
fn insert_side_effect(
    context: &FunctionContext,
    anchor: &Statement,
    fragment: &AdaptedFragment,
    is_undo: bool,
) -> Option<Transplant> {
    let (range, code) = (&anchor.range, context.text_at(&anchor.range));
    let is_call =
        anchor.enclosing_loop.is_none_or(|enclosing_loop| byte_range(enclosing_loop) != *range)
            && !matches!(anchor.expression(), Some(Expr::ForLoop(_) | Expr::While(_)))
            && context.has_recursive_call_in(range);
    let mutated = fragment.variables.first()?;
    let uses_same_variable = !context.has_recursive_call_in(range)
        && code.contains(&mutated.name)
        && !code.contains('{');
    let is_related = is_call || (uses_same_variable && !is_undo);
    if anchor.is_exit() || !is_related || !fragment.is_in_scope(&anchor.scope) {
        return None;
    }
    let insertion = if (is_call && !is_undo) || anchor.is_tail_expression() {
        context.editor.insert_before(range, &fragment.code)
    } else {
        context.editor.insert_after(range, &fragment.code)
    };
    let family = if is_undo { Family::MissingUndo } else { fragment.original.family };
    let question = "is one of several steps. Say them all aloud: is one left out here?";
    let template = EditTemplate::new(EditKind::MissingStatement, family, range.start, question);
    Some(Transplant::new(
        fragment.match_score + if is_call { 0.2 } else { 0.0 },
        &template,
        insertion,
    ))
}

/// Hashes the identifiers, numbers and operators of `code` into a bit set.
fn hash_tokens(code: &str) -> u128 {
    let hash = |token: &str| {
        token.bytes().fold(7_u32, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
    };
    let is_word_character = |character: char| character.is_alphanumeric() || character == '_';
    let identifiers = code.split(|character| !is_word_character(character));
    let operators =
        code.split(|character| is_word_character(character) || " .,()]".contains(character));
    let tokens = identifiers.chain(operators).filter(|token| !token.is_empty());
    tokens.fold(0, |bits, token| bits | 1 << (hash(token) % 127))
}
