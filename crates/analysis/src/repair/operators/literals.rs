//! Changes literals and widens integer types, anywhere in the file.

use std::collections::BTreeSet;

use kata_core::Family;
use kata_source::ast::Program;
use kata_source::text_edit::TextEdit;

use super::literal_collector::{Literal, LiteralCollector, TypeName};
use crate::repair::edit::{CandidateEdit, EditTemplate, Priority, quote_code};
use crate::repair::edit_kind::EditKind;

/// Each integer type, with the wider type that replaces it.
const WIDER_TYPES: [(&str, &str); 7] = [
    ("u8", "u32"),
    ("u16", "u32"),
    ("u32", "u64"),
    ("u64", "u128"),
    ("i8", "i32"),
    ("i16", "i32"),
    ("i32", "i64"),
];
/// An integer of at least this value may be a limit, or a sentinel for infinity.
const MIN_LIMIT_VALUE: u64 = 10;
/// How many donor literals are tried in place of one text literal.
const MAX_TEXT_REPLACEMENTS: usize = 4;

/// Returns this operator's edits for the whole of `program`, except the signatures of
/// `entry_points`. A text literal is replaced with similar ones from `donor_literals`.
pub fn propose_edits(
    program: &Program,
    entry_points: &[String],
    donor_literals: &BTreeSet<String>,
) -> Vec<CandidateEdit> {
    let collected = LiteralCollector::collect(program, entry_points);
    let mut edits = Vec::new();
    change_literals(program.text, &collected.literals, donor_literals, &mut edits);
    widen_types(program.text, &collected.type_names, &mut edits);
    edits
}

fn change_literals(
    text: &str,
    literals: &[Literal],
    donor_literals: &BTreeSet<String>,
    edits: &mut Vec<CandidateEdit>,
) {
    for literal in literals {
        let code = &text[literal.range.clone()];
        let mut replace_literal = |family, question: &str, replacement: &str| {
            let question = format!("has {}. {question}", quote_code(code));
            let template =
                EditTemplate::new(EditKind::WrongLiteral, family, literal.range.start, question);
            let replace = |literal: &Literal| TextEdit::replace(literal.range.clone(), replacement);
            // A size is often repeated as a literal wherever it is needed.
            let occurrences = literals.iter().filter(|other| &text[other.range.clone()] == code);
            edits.push(template.to_edit(Priority::Low, [replace(literal)]));
            edits.push(template.to_edit(Priority::Low, occurrences.map(replace)));
        };
        let Some(value) = literal.integer else {
            let family =
                if literal.is_in_constant { Family::WrongChoices } else { Family::OutputFormat };
            let similar = donor_literals.iter().filter(|donor| are_similar(code, donor));
            for replacement in similar.take(MAX_TEXT_REPLACEMENTS) {
                replace_literal(family, "Is that just what the statement says?", replacement);
            }
            continue;
        };
        let suffix_start =
            code.find(['u', 'i']).filter(|_| !code.starts_with("0x")).unwrap_or(code.len());
        let with_suffix = |value: u64| format!("{value}{}", &code[suffix_start..]);
        if value >= MIN_LIMIT_VALUE {
            let question = "Does that number do its job for every input?";
            for factor in [1000, 2] {
                replace_literal(
                    Family::WrongCheck,
                    question,
                    &with_suffix(value.saturating_mul(factor)),
                );
            }
        }
        if literal.is_in_constant || value >= MIN_LIMIT_VALUE {
            let question = "Try it by hand: is that exactly right?";
            for adjacent in [value.saturating_add(1), value.saturating_sub(1)] {
                replace_literal(Family::WrongChoices, question, &with_suffix(adjacent));
            }
        }
    }
}

/// Widens each use of a narrow type: throughout its item, throughout the file, and alone.
fn widen_types(text: &str, type_names: &[TypeName], edits: &mut Vec<CandidateEdit>) {
    for (narrow, wide) in WIDER_TYPES {
        let occurrences = type_names.iter().filter(|name| &text[name.range.clone()] == narrow);
        let question = format!("keeps a number in a `{narrow}`. How large can that number get?");
        let widen = |name: &TypeName| TextEdit::replace(name.range.clone(), wide);
        for name in occurrences.clone() {
            let template = EditTemplate::new(
                EditKind::NarrowType,
                Family::RustPitfall,
                name.range.start,
                &question,
            );
            let in_same_item =
                occurrences.clone().filter(|other| other.item_start == name.item_start);
            edits.push(template.to_edit(Priority::Low, in_same_item.map(widen)));
            edits.push(template.to_edit(Priority::Low, occurrences.clone().map(widen)));
            edits.push(template.to_edit(Priority::VeryLow, [widen(name)]));
        }
    }
}

/// Whether two different literals have the same prefix and quotes and, unless both are short,
/// share about half of their characters.
fn are_similar(left: &str, right: &str) -> bool {
    let opening =
        |literal: &str| literal.find(['\'', '"']).map(|index| literal[..=index].to_owned());
    let shared_count =
        left.chars().filter(|&character| character != '"' && right.contains(character)).count();
    let max_length = left.len().max(right.len());
    left != right
        && opening(left) == opening(right)
        && (max_length <= "b'x'".len() || 2 * shared_count + 2 >= max_length)
}
