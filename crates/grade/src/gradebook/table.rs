//! Reads a CSV export, and finds its delimiter, its header row and the column to fill.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use kata_core::text::clip;
use kata_course::files;
use unicode_normalization::UnicodeNormalization;

const DELIMITERS: [u8; 3] = *b",;\t";
/// How many of the first rows are searched for the header.
const HEADER_SEARCH_ROW_COUNT: usize = 20;

/// Its cells are trimmed, and each row is as long as the header.
#[derive(Debug)]
pub struct Table {
    pub delimiter: u8,
    pub header: Vec<String>,
    /// The non-empty rows below the header.
    pub rows: Vec<Vec<String>>,
    /// The index of the column to fill.
    pub target_column: usize,
}

impl Table {
    /// Reads `file`, and selects the column `title`.
    pub fn read(file: &Path, title: &str) -> Result<Self> {
        let text = files::read_text(file).context("export it again, or save it as CSV UTF-8")?;
        let count_cells = |row: &[String]| row.iter().filter(|cell| !cell.is_empty()).count();
        let mut tables = Vec::new();
        for delimiter in DELIMITERS {
            let rows = parse_rows(&text, delimiter)?;
            // The header is the widest row that has the title. Without one, the error lists the widest.
            let candidates = rows.iter().take(HEADER_SEARCH_ROW_COUNT).enumerate().rev();
            let ranks = candidates.filter(|(_, row)| count_cells(row) > 1).map(|(index, row)| {
                ((!list_titled_columns(row, title).is_empty(), count_cells(row)), index)
            });
            let best = ranks.max_by_key(|&(rank, _)| rank);
            tables.extend(best.map(|(rank, index)| (rank, index, delimiter, rows)));
        }
        let table = tables.into_iter().rev().max_by_key(|&(rank, ..)| rank);
        let (_, header_index, delimiter, mut rows) =
            table.context("it is not a table with a header")?;
        let header = rows.drain(..=header_index).next_back().expect("the range is not empty");
        rows.retain(|row| count_cells(row) > 0 && *row != header);
        rows.iter_mut().for_each(|row| row.resize(header.len(), String::new()));
        ensure!(!rows.is_empty(), "it has no row below its header");
        let target_column = find_column(&header, title)?;
        Ok(Self { delimiter, header, rows, target_column })
    }

    /// The indices of the columns that have a header, except the target column.
    pub fn list_other_columns(&self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (0..self.header.len())
            .filter(|&column| column != self.target_column && !self.header[column].is_empty())
    }

    /// The first column whose header is one of the lowercase `titles`.
    pub fn find_column(&self, titles: &[&str]) -> Option<usize> {
        self.list_other_columns()
            .find(|&column| titles.contains(&&*fold_text(&self.header[column])))
    }

    /// The non-empty cells of `column`.
    pub fn list_values(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.rows.iter().map(move |row| row[column].as_str()).filter(|cell| !cell.is_empty())
    }

    pub fn target_header(&self) -> &str {
        &self.header[self.target_column]
    }
}

/// `text` in lowercase and compatibility form, with one plain space between its words.
pub fn fold_text(text: &str) -> String {
    Vec::from_iter(String::from_iter(text.nfkc()).split_whitespace()).join(" ").to_lowercase()
}

/// The columns of `header` that are named `title`, ignoring case. An exact match takes precedence
/// over one with a platform's suffix.
fn list_titled_columns(header: &[String], title: &str) -> Vec<usize> {
    let title = fold_text(title);
    let filter_columns = |is_match: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..header.len()).filter(|&column| is_match(&fold_text(&header[column]))))
    };
    let exact = filter_columns(&|header| header == title);
    // The headers of Canvas, Blackboard, Brightspace and Moodle, in that order.
    let patterns = [
        regex!(r"^(.*) \(\d+\)$"),
        regex!(r"^(.*) \[[^\[]*\](?: ?\|\d+)?$"),
        regex!(r"^(.*) points grade(?: <.*>)?$"),
        regex!(r"^[^:]+: (.*?)(?: \([^()\d]+\))?$"),
    ];
    let has_title = |header: &str| {
        patterns
            .iter()
            .any(|pattern| pattern.captures(header).is_some_and(|parts| parts[1] == title))
    };
    if exact.is_empty() { filter_columns(&has_title) } else { exact }
}

fn find_column(header: &[String], title: &str) -> Result<usize> {
    let format_headers = |columns: &mut dyn Iterator<Item = usize>| {
        columns.map(|column| format!("\n  {}", clip(&header[column], 100))).collect::<String>()
    };
    match list_titled_columns(header, title).as_slice() {
        [column] => Ok(*column),
        [] => bail!(
            "it has no column `{title}`. Create the assignment there and export again, or name one of:{}",
            format_headers(&mut (0..header.len()))
        ),
        columns => {
            bail!("`{title}` could be any of:{}", format_headers(&mut columns.iter().copied()))
        }
    }
}

fn parse_rows(text: &str, delimiter: u8) -> Result<Vec<Vec<String>>> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    Ok(builder.from_reader(text.as_bytes()).deserialize().collect::<Result<_, _>>()?)
}
