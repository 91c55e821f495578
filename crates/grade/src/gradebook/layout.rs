//! Determines which platform exported a table, and which of its columns identify a student.

use std::collections::HashSet;

use super::table::{Table, fold_text};
use super::worksheet::{WorksheetColumns, split_identifier};
use crate::identity::Identity;
use crate::platform::Platform;

/// The words that mark a header as one of ids. Not all columns are searched, because a mark can
/// equal an id.
const ID_WORDS: &str = "id sid orgdefinedid identifier number username user login email mail netid \
    matrikelnummer matrikelnr benutzername anmeldename";
const GIVEN_NAME_WORDS: &str = "first given firstname forename vorname prénom nombre nome voornaam";
const OTHER_NAME_WORDS: &str = "name student lastname surname nachname nom apellido apellidos sobrenome cognome naam achternaam";
/// Where no header names the student, this many of the first columns may.
const MAX_UNTITLED_NAME_COLUMNS: usize = 2;

/// Column indices.
#[derive(Debug)]
pub struct Layout {
    /// The platform whose import format is known. For Moodle, that is only the worksheet.
    pub platform: Option<Platform>,
    pub worksheet: Option<WorksheetColumns>,
    /// The column with the ids that the platform's download has too.
    download_id_column: Option<usize>,
    pub id_columns: Vec<usize>,
    /// The given name first.
    pub name_columns: Vec<usize>,
    /// The columns that the platform's import needs, in its order, the target column included.
    /// Empty if the platform is unknown.
    pub import_columns: Vec<usize>,
}

impl Layout {
    pub fn detect(table: &Table) -> Self {
        let (target, target_header) = (Some(table.target_column), fold_text(table.target_header()));
        let find = |title| table.find_column(&[title]);
        let worksheet = WorksheetColumns::find(table);
        let canvas_names = [find("student"), find("lastname"), find("firstname")];
        let end_of_line = find("end-of-line indicator");
        let (platform, download_id_column, import_columns) = if let Some(columns) = &worksheet {
            let identifier = Some(columns.identifier);
            (Some(Platform::Moodle), identifier, vec![identifier, target, columns.grade_time])
        } else if find("id").is_some() && canvas_names.iter().any(Option::is_some) {
            let columns = [&canvas_names[..], &[find("id"), find("section"), target]].concat();
            (Some(Platform::Canvas), find("id"), columns)
        } else if find("username").is_some()
            && regex!(r"\|\d+$|\[total pts").is_match(&target_header)
        {
            (Some(Platform::Blackboard), find("username"), vec![find("username"), target])
        } else if end_of_line.is_some() && find("orgdefinedid").or(find("username")).is_some() {
            let columns = vec![find("orgdefinedid"), find("username"), target, end_of_line];
            (Some(Platform::Brightspace), None, columns)
        } else {
            (None, None, Vec::new())
        };

        let other_columns =
            table.list_other_columns().filter(|&column| Some(column) != download_id_column);
        let (mut id_columns, rest): (Vec<_>, Vec<_>) =
            other_columns.partition(|&column| is_id_column(table, column));
        let is_text = |&column: &usize| {
            let has_letters = |cell: &&str| cell.contains(char::is_alphabetic);
            let values = table.list_values(column);
            2 * values.clone().filter(has_letters).count() > values.count()
        };
        let text_columns = rest.iter().copied().filter(is_text);
        let is_given_name = |&column: &usize| has_header_word(table, column, GIVEN_NAME_WORDS);
        let is_name = |column: &usize| {
            (is_given_name(column) || has_header_word(table, *column, OTHER_NAME_WORDS))
                && !has_header_word(table, *column, "group team section course")
        };
        let mut name_columns = Vec::from_iter(text_columns.clone().filter(is_name));
        name_columns.sort_by_key(|column| !is_given_name(column));
        if name_columns.is_empty() {
            name_columns.extend(text_columns.filter(|&column| column < MAX_UNTITLED_NAME_COLUMNS));
        }
        id_columns.extend(rest.first().filter(|&&first| first == 0 && !name_columns.contains(&0)));
        let import_columns = import_columns.into_iter().flatten().collect();
        Self { platform, worksheet, download_id_column, id_columns, name_columns, import_columns }
    }

    /// The id that the student of `row` has in the platform's download.
    pub fn get_download_id<'a>(&self, row: &'a [String]) -> Option<&'a str> {
        let cell = row[self.download_id_column?].as_str();
        match self.worksheet {
            Some(_) => split_identifier(cell).map(|(_, number)| number),
            None => Some(cell).filter(|cell| !cell.is_empty()),
        }
    }

    /// The names and ids in `row`, the most specific first. It has none if it is not a student's.
    pub fn read_identity(&self, row: &[String]) -> Identity {
        let download_id = self.get_download_id(row);
        if self.download_id_column.is_some() && download_id.is_none() {
            return Identity::default();
        }
        let read_cells = |columns: &[usize]| {
            Vec::from_iter(
                columns.iter().map(|&column| row[column].clone()).filter(|cell| !cell.is_empty()),
            )
        };
        let parts = read_cells(&self.name_columns);
        // With a third column, such as a middle or a full name, any two may make up the name.
        let pairs = (0..parts.len())
            .flat_map(|first| (first + 1..parts.len()).map(move |last| (first, last)));
        let names = match &parts[..] {
            [_] => parts.clone(),
            _ => pairs.map(|(first, last)| format!("{} {}", parts[first], parts[last])).collect(),
        };
        let ids = download_id.map(String::from).into_iter().chain(read_cells(&self.id_columns));
        Identity { names, ids: ids.collect() }
    }
}

/// Whether the header of `column` has one of the space-separated `words`, and is no assignment's.
fn has_header_word(table: &Table, column: usize, words: &str) -> bool {
    let header = fold_text(&table.header[column]);
    let mut header_words = header.split(|character: char| !character.is_alphanumeric());
    !regex!(r"[\d\[<:]").is_match(&header)
        && header_words.any(|word| words.split(' ').any(|other| other == word))
}

/// An id column has such a header or email addresses, and mostly distinct values.
fn is_id_column(table: &Table, column: usize) -> bool {
    let values = Vec::from_iter(table.list_values(column));
    let is_address = |cell: &&str| regex!(r"^\S+@\S+$").is_match(cell);
    2 * HashSet::<_>::from_iter(&values).len() > values.len()
        && (has_header_word(table, column, ID_WORDS) || values.iter().all(is_address))
}
