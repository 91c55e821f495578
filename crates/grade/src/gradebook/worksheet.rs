//! Finds the columns of Moodle's grading worksheet, whose headers are in the instructor's language.

use super::table::{Table, fold_text};
use crate::identity::{GROUP_WORDS, is_anonymous};

const MAXIMUM_HEADERS: [&str; 2] = ["maximum grade", "bestwertung"];

/// Column indices.
#[derive(Debug)]
pub struct WorksheetColumns {
    /// `Participant 51`.
    pub identifier: usize,
    pub group: Option<usize>,
    pub maximum: Option<usize>,
    /// `Last modified (submission)`.
    pub submission_time: Option<usize>,
    /// `Last modified (grade)`.
    pub grade_time: Option<usize>,
}

impl WorksheetColumns {
    /// Returns `None` unless `table` is a worksheet. A header that is not recognized is found by its
    /// position: the group precedes the grade, the maximum follows it, and the grade's time is last.
    pub fn find(table: &Table) -> Option<Self> {
        let target = table.target_column;
        let is_time_column = |&column: &usize| {
            let is_time = |cell: &str| cell == "-" || regex!(r"\d:\d\d|\d{4}").is_match(cell);
            table.header[column].ends_with([')', '）']) && table.list_values(column).all(is_time)
        };
        let times = Vec::from_iter(table.list_other_columns().filter(is_time_column));
        let grade_suffix = format!("({})", fold_text(table.target_header()));
        let grade_time =
            times.iter().find(|&&column| fold_text(&table.header[column]).ends_with(&grade_suffix));
        let grade_time = grade_time.or(times.get(1)).copied();

        let identifier = table.list_other_columns().find(|&column| {
            let cells = Vec::from_iter(table.list_values(column).map(split_identifier));
            let Some(&Some((prefix, _))) = cells.iter().find(|cell| cell.is_some()) else {
                return false;
            };
            let same_count = cells.iter().flatten().filter(|(other, _)| *other == prefix).count();
            2 * same_count >= cells.len()
                && (is_anonymous(prefix) || column == 0 && grade_time.is_some())
        })?;
        let is_constant = |&column: &usize| {
            let rows = table.rows.iter().filter(|row| split_identifier(&row[identifier]).is_some());
            let mut values = rows.map(|row| &row[column]).filter(|value| !value.is_empty());
            values.next().is_some_and(|first| values.all(|value| value == first))
        };
        let next_column = Some(target + 1).filter(|&column| column < table.header.len());
        Some(Self {
            identifier,
            group: table
                .find_column(&GROUP_WORDS)
                .or(target.checked_sub(1).filter(|&column| column > 1)),
            maximum: table.find_column(&MAXIMUM_HEADERS).or(next_column).filter(is_constant),
            submission_time: times.into_iter().find(|&column| Some(column) != grade_time),
            grade_time,
        })
    }
}

/// Splits `Participant 51` into its word and its number.
pub fn split_identifier(cell: &str) -> Option<(&str, &str)> {
    let prefix = cell.trim_end_matches(|character: char| character.is_ascii_digit());
    (!prefix.is_empty() && prefix != cell).then(|| (prefix.trim(), &cell[prefix.len()..]))
}
