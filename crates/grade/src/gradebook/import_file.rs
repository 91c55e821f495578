//! Builds `gradebook.csv`. It has only the rows that get a mark and the columns that the import
//! needs, because a platform takes every other cell for a change, even an empty one.

use std::collections::BTreeMap;

use anyhow::Result;
use csv::QuoteStyle;
use kata_core::text::count;

use super::Gradebook;
use super::number::{format_number, parse_number};
use super::table::fold_text;
use super::written_marks::WrittenMarks;
use crate::identity::normalize_id;
use crate::platform::Platform;
use crate::review::{Remedy, Review};
use crate::spreadsheet::{escape_formulas, finish_csv};
use crate::store::Store;

/// What Moodle and Blackboard export for a cell with no mark.
const EMPTY_VALUES: [&str; 4] = ["", "-", "needs grading", "in progress"];
/// The cell value with which Canvas excuses a student from an assignment.
const EXCUSED_VALUE: &str = "ex";

/// The marks to import into a gradebook.
pub struct ImportFile<'a> {
    gradebook: &'a Gradebook,
    written_marks: WrittenMarks,
    /// By row index.
    marks: BTreeMap<usize, f64>,
}

impl<'a> ImportFile<'a> {
    pub fn new(gradebook: &'a Gradebook, store: &Store) -> Result<Self> {
        Ok(Self { gradebook, written_marks: WrittenMarks::load(store)?, marks: BTreeMap::new() })
    }

    /// Why no cell can be filled, if that is so.
    pub fn find_review(&self) -> Option<Review> {
        let header = self.gradebook.table.target_header();
        self.gradebook.column_maximum.is_none().then(|| {
            let reason = format!(
                "The export gives no certain maximum for `{header}`, so no cell is filled."
            );
            Review::new(reason, [Remedy::from_command("To give the maximum", "--out-of N")])
        })
    }

    /// Whether the student of `row` is excused from the assignment.
    pub fn is_excused(&self, row: usize) -> bool {
        fold_text(self.get_exported_value(row)) == EXCUSED_VALUE
    }

    /// Fills `row` with `fraction` of the maximum, if that is known. If the cell has another mark
    /// that the grader did not write, it returns that mark and fills nothing, unless `replaces_mark`.
    pub fn fill_row(&mut self, row: usize, fraction: f64, replaces_mark: bool) -> Option<&'a str> {
        let Gradebook { table, identities, decimal_separator, column_maximum, .. } = self.gradebook;
        let mark = (fraction * (*column_maximum)? * 100.0).round() / 100.0;
        let exported = self.get_exported_value(row);
        // Where that is ambiguous, as in `7.500`, a mark is far more likely to have three decimals.
        let exported_number = parse_number(exported, *decimal_separator)
            .or_else(|| exported.replace(',', ".").parse().ok());
        let exported_key = exported_number.map_or(exported.to_owned(), |number| number.to_string());
        let identity = &identities[row];
        let row_key = identity.ids.first().map(|id| normalize_id(id));
        let row_key = row_key.unwrap_or_else(|| identity.names[0].clone());
        let replaceable = self.written_marks.get_cell_values(table.target_header(), row_key);
        match replaceable.iter().position(|value| *value == exported_key) {
            // The marks before one that has reached the platform can only come back by hand.
            Some(position) => drop(replaceable.drain(..position)),
            None if replaces_mark => replaceable.insert(0, exported_key.clone()),
            None => {}
        }
        // A mark that was entered by hand stays the instructor's, even while it equals this one.
        let is_replaceable =
            EMPTY_VALUES.contains(&&*fold_text(exported)) || replaceable.contains(&exported_key);
        if !is_replaceable && exported_number != Some(mark) {
            return Some(exported);
        }
        if is_replaceable && replaceable.last() != Some(&mark.to_string()) {
            replaceable.push(mark.to_string());
        }
        self.marks.insert(row, mark);
        None
    }

    /// Says how many marks there are, and for which column.
    pub fn summarize(&self) -> String {
        let Gradebook { table, column_maximum, .. } = self.gradebook;
        let maximum =
            column_maximum.map(|maximum| format!(", out of {maximum}")).unwrap_or_default();
        format!("{} for `{}`{maximum}", count(self.marks.len(), "mark"), table.target_header())
    }

    /// Records the marks in `store` as written, and returns the text of the file.
    pub fn finish(self, store: &Store) -> Result<String> {
        self.written_marks.save(store)?;
        let Gradebook { table, layout, identities, decimal_separator, .. } = self.gradebook;
        let mut columns = layout.import_columns.clone();
        if columns.is_empty() {
            let needs_names = identities.iter().any(|identity| identity.ids.is_empty());
            columns.extend(
                layout.name_columns.iter().filter(|_| needs_names).chain(&layout.id_columns),
            );
            columns.push(table.target_column);
            columns.sort();
        }
        let is_quoted = layout.platform == Some(Platform::Blackboard);
        let mut writer = csv::WriterBuilder::new()
            .delimiter(table.delimiter)
            .quote_style(if is_quoted { QuoteStyle::Always } else { QuoteStyle::Necessary })
            .from_writer(Vec::new());
        writer.write_record(columns.iter().map(|&column| &table.header[column]))?;
        for (&row, &mark) in &self.marks {
            writer.write_record(columns.iter().map(|column| match &table.rows[row][*column] {
                _ if *column == table.target_column => format_number(mark, *decimal_separator),
                name if layout.name_columns.contains(column) => escape_formulas(name),
                cell => cell.clone(),
            }))?;
        }
        finish_csv(writer)
    }

    fn get_exported_value(&self, row: usize) -> &'a str {
        let table = &self.gradebook.table;
        &table.rows[row][table.target_column]
    }
}
