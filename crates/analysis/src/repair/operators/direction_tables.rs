//! Makes a table of grid offsets, such as `[(0, 1), (1, 0)]`, symmetric in all directions.

use kata_core::Family;
use kata_source::ast::{Program, byte_range};
use kata_source::text_edit::TextEdit;
use syn::visit::{self, Visit};
use syn::{Expr, ExprArray, ItemConst, Type};

use crate::repair::edit::{CandidateEdit, EditTemplate, Priority};
use crate::repair::edit_kind::EditKind;

/// A move on a grid, as its row delta and its column delta.
type Direction = (i8, i8);

/// Returns this operator's edits for the whole of `program`, including its constants.
pub fn propose_edits(program: &Program) -> Vec<CandidateEdit> {
    let mut visitor = TableVisitor { program, declared_length: None, edits: Vec::new() };
    visitor.visit_file(&program.file);
    visitor.edits
}

struct TableVisitor<'a> {
    program: &'a Program<'a>,
    /// The length in the array type of the constant that is being visited.
    declared_length: Option<&'a Expr>,
    edits: Vec<CandidateEdit>,
}

impl<'a> Visit<'a> for TableVisitor<'a> {
    fn visit_item_const(&mut self, constant: &'a ItemConst) {
        self.declared_length = match &*constant.ty {
            Type::Array(array) => Some(&array.len),
            _ => None,
        };
        visit::visit_item_const(self, constant);
        self.declared_length = None;
    }

    fn visit_expr_array(&mut self, table: &'a ExprArray) {
        let directions: Option<Vec<Direction>> = table
            .elems
            .iter()
            .map(|entry| parse_direction(self.program.node_text(entry)))
            .collect();
        let directions = directions.unwrap_or_default();
        for &direction in &directions {
            let symmetric = generate_symmetries(direction);
            self.replace_wrong_entry(table, &directions, &symmetric);
            self.replace_table(table, &symmetric);
        }
    }
}

impl TableVisitor<'_> {
    /// If `actual` lacks exactly one of `expected`, puts it in place of an unexpected or duplicate entry.
    fn replace_wrong_entry(
        &mut self,
        table: &ExprArray,
        actual: &[Direction],
        expected: &[Direction],
    ) {
        let absent: Vec<_> =
            expected.iter().filter(|direction| !actual.contains(direction)).collect();
        let [missing] = absent[..] else { return };
        let question =
            "has a step. Draw all the steps around one square: is each allowed, and there once?";
        for (entry, direction) in table.elems.iter().zip(actual) {
            if !expected.contains(direction)
                || actual.iter().filter(|&other| other == direction).count() > 1
            {
                let template = EditTemplate::new(
                    EditKind::WrongDirections,
                    Family::WrongChoices,
                    byte_range(entry).start,
                    question,
                );
                let replacement = TextEdit::replace(byte_range(entry), format!("{missing:?}"));
                self.edits.push(template.to_edit(Priority::High, [replacement]));
            }
        }
    }

    /// Replaces all of `table` with `expected`, and updates its declared length.
    fn replace_table(&mut self, table: &ExprArray, expected: &[Direction]) {
        let question =
            "lists the steps. Draw them around one square: are they just the ones allowed?";
        let template = EditTemplate::new(
            EditKind::WrongDirections,
            Family::WrongChoices,
            byte_range(table).start,
            question,
        );
        let new_table = TextEdit::replace(byte_range(table), format!("{expected:?}"));
        let new_length = self
            .declared_length
            .map(|length| TextEdit::replace(byte_range(length), expected.len().to_string()));
        self.edits.push(template.to_edit(Priority::Low, [new_table].into_iter().chain(new_length)));
    }
}

/// Parses a pair such as `(-1, 0i32)`.
fn parse_direction(code: &str) -> Option<Direction> {
    let (row, column) = code.strip_circumfix('(', ')')?.split_once(',')?;
    // `i8::MIN` cannot be negated.
    let parse_delta = |text: &str| {
        text.trim().split('i').next()?.parse::<i8>().ok().filter(|&delta| delta != i8::MIN)
    };
    Some((parse_delta(row)?, parse_delta(column)?))
}

/// Returns all distinct rotations and reflections of a direction, sorted.
fn generate_symmetries((row, column): Direction) -> Vec<Direction> {
    let reflections = [(row, column), (-row, column), (row, -column), (-row, -column)];
    let mut symmetries: Vec<_> =
        reflections.into_iter().flat_map(|(row, column)| [(row, column), (column, row)]).collect();
    symmetries.sort_unstable();
    symmetries.dedup();
    symmetries
}
