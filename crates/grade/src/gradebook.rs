//! Reads the gradebook that the instructor exported: its students, and the column to fill.
//!
//! The headers have ids and translations that only the platform knows, so an import file cannot be
//! generated from scratch.

mod import_file;
mod layout;
mod number;
mod table;
mod worksheet;
mod written_marks;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

pub(crate) use self::import_file::ImportFile;
use self::layout::Layout;
use self::number::{find_decimal_separator, parse_number};
use self::table::{Table, fold_text};
use crate::history::Record;
use crate::identity::Identity;
use crate::platform::Platform;
use crate::student::Student;
use crate::timestamp::Timestamp;

/// The label of the row of Canvas's export that has each column's maximum score.
const MAXIMUM_ROW_LABEL: &str = "points possible";

/// An exported gradebook, and the column to fill.
#[derive(Debug)]
pub struct Gradebook {
    path: PathBuf,
    /// Only the students' rows.
    table: Table,
    layout: Layout,
    /// One for each row of `table`.
    identities: Vec<Identity>,
    decimal_separator: char,
    /// The maximum score of the column, if it is known.
    column_maximum: Option<f64>,
}

impl Gradebook {
    /// Reads the export at `path`, and finds the column `title`. Marks will be scaled to
    /// `column_maximum`, or else to the maximum that the export gives for the column.
    pub fn read(path: &Path, title: &str, column_maximum: Option<f64>) -> Result<Self> {
        let is_valid = column_maximum.is_none_or(|points| points > 0.0 && points.is_finite());
        ensure!(is_valid, "--out-of must be a number greater than 0");
        let mut table = Table::read(path, title)
            .with_context(|| format!("cannot use the gradebook {}", path.display()))?;
        let decimal_separator = find_decimal_separator(&table);
        let is_maximum_row =
            |row: &mut Vec<String>| row.iter().any(|cell| fold_text(cell) == MAXIMUM_ROW_LABEL);
        let maximum_row = table.rows.extract_if(.., is_maximum_row).next();
        let layout = Layout::detect(&table);
        ensure!(
            !is_identity_header(&table),
            "`{}` in {} identifies the students. Give --column the title of the assignment",
            table.target_header(),
            path.display()
        );
        let rows = table.rows.drain(..).map(|row| (layout.read_identity(&row), row));
        let (identities, rows) =
            rows.filter(|(identity, _)| identity.names.len() + identity.ids.len() > 0).unzip();
        table.rows = rows;

        let in_header = find_maximum_in_header(table.target_header());
        let in_row = maximum_row.as_ref().map(|row| row[table.target_column].as_str());
        let in_column = layout
            .worksheet
            .as_ref()
            .and_then(|columns| table.list_values(columns.maximum?).next());
        // A spreadsheet that changes the separators leaves the header as it is.
        let in_header = in_header
            .and_then(|text| parse_number(text, decimal_separator).or(parse_number(text, '.')));
        let exported_maximum =
            in_header.or_else(|| parse_number(in_row.or(in_column)?, decimal_separator));
        let column_maximum = column_maximum.or(exported_maximum.filter(|&maximum| maximum > 0.0));
        let path = path.to_owned();
        Ok(Self { path, table, layout, identities, decimal_separator, column_maximum })
    }

    /// The path of the export.
    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The names and ids of each student row.
    pub(crate) fn identities(&self) -> &[Identity] {
        &self.identities
    }

    /// The id that the student in `row` has in a download from `platform`, if the export has such ids.
    pub(crate) fn get_download_id(&self, row: usize, platform: Option<Platform>) -> Option<&str> {
        let id = self.layout.get_download_id(&self.table.rows[row]);
        id.filter(|_| platform == self.layout.platform)
    }

    /// Each participant with their group and their time of submission, if this is Moodle's worksheet.
    pub(crate) fn list_participants(&self) -> Option<Vec<Record>> {
        let columns = self.layout.worksheet.as_ref()?;
        let to_record = |(row, identity): (&Vec<String>, &Identity)| {
            let read_cell =
                |column: Option<usize>| Some(&row[column?]).filter(|cell| !cell.is_empty());
            let name = identity.names.first().unwrap_or(&row[columns.identifier]);
            let mut record = Record::new(Student::from_name_and_id(name, &identity.ids[0]));
            record.has_doubtful_name = identity.names.is_empty();
            // The status then ends in `Extension granted until: DATE`, and has no other date.
            let mut parts =
                row[..self.table.target_column].iter().flat_map(|cell| cell.split(" - "));
            let extension =
                parts.find_map(|part| regex!(r"\D: (.*\d{4}.*\d:\d\d.*)$").captures(part));
            record.extension = extension.map(|extension| extension[1].to_owned());
            record.team = read_cell(columns.group).cloned();
            record.time.timestamp =
                read_cell(columns.submission_time).and_then(|time| Timestamp::parse_written(time));
            record
        };
        Some(self.table.rows.iter().zip(&self.identities).map(to_record).collect())
    }
}

/// Whether the column to fill is one by which a platform's import finds the student.
fn is_identity_header(table: &Table) -> bool {
    let headers = ["student", "id", "identifier", "username", "orgdefinedid"];
    headers.contains(&fold_text(table.target_header()).as_str())
}

/// Blackboard's `[Total Pts: 1,000 Score]` or Brightspace's `MaxPoints:20`. A Blackboard column that
/// shows percentages or letters does not take points.
fn find_maximum_in_header(header: &str) -> Option<&str> {
    let pattern =
        regex!(r"(?i)Total Pts:\W*(\d[\d.,'\s\u{a0}\u{202f}]*)(?:Score)?\]|MaxPoints: ?([\d.,]+)");
    Some(pattern.captures(header)?.iter().skip(1).flatten().next()?.as_str())
}
