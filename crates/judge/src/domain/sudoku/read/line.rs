//! Classifies one line of a Sudoku file.

use super::Board;
use crate::text::{clip, count};

/// A word with this many cells is a whole puzzle, whatever else is on its line.
const MIN_PUZZLE_WORD_CELLS: usize = 40;
/// Field delimiters of spreadsheet exports. An empty field is an empty cell.
const DELIMITERS: [char; 3] = [',', ';', '\t'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// The content of one line.
pub enum Line {
    /// Only whitespace, or delimiters that do not make a row.
    Blank,
    /// Part of the box drawn around a grid.
    Border,
    /// A heading or other prose between puzzles.
    Title,
    /// Nine cells.
    Row { digits: [u8; 9], has_only_separators: bool },
    /// All 81 cells.
    Puzzle(Board),
}

/// Classifies `line`. Fails on an invalid symbol, or on a cell count other than 9 or 81.
pub fn classify(line: &str) -> Result<Line, String> {
    let has_only_separators = line.chars().all(|c| is_spacing(c) || DELIMITERS.contains(&c));
    let digits = if has_only_separators {
        match split_fields(line) {
            Some(fields) if [9, 81].contains(&fields.len()) => vec![0; fields.len()],
            _ => return Ok(Line::Blank),
        }
    } else if is_border(line) {
        return Ok(Line::Border);
    } else if let Some(word) = find_puzzle_word(line) {
        word.chars().map(parse_cell).collect::<Result<_, _>>()?
    } else if is_title(line) {
        return Ok(Line::Title);
    } else {
        parse_cells(line)?
    };
    match digits.as_chunks::<9>() {
        (&[digits], []) => Ok(Line::Row { digits, has_only_separators }),
        (rows, []) if rows.len() == 9 => Ok(Line::Puzzle(std::array::from_fn(|row| rows[row]))),
        _ => Err(format!(
            "found {}, but a row has 9 and a whole puzzle has 81",
            count(digits.len(), "cell")
        )),
    }
}

fn parse_cell(symbol: char) -> Result<u8, String> {
    to_digit(symbol).ok_or_else(|| format_cell_error(&symbol.to_string()))
}

fn to_digit(symbol: char) -> Option<u8> {
    match symbol {
        '0'..='9' => Some(symbol as u8 - b'0'),
        '.' | '_' | 'x' | 'X' | '*' => Some(0),
        _ => None,
    }
}

fn format_cell_error(text: &str) -> String {
    let text = clip(text, 20);
    format!("\"{text}\" is not a cell: use 1 to 9, or one of . 0 _ x X * for an empty one")
}

fn is_spacing(symbol: char) -> bool {
    symbol.is_whitespace() || QUOTES.contains(&symbol)
}

fn is_box_drawing(symbol: char) -> bool {
    ('─'..='╿').contains(&symbol)
}

fn is_separator(symbol: char) -> bool {
    is_spacing(symbol) || DELIMITERS.contains(&symbol) || is_box_drawing(symbol) || symbol == '|'
}

fn is_border(line: &str) -> bool {
    let symbols = || line.chars().filter(|&c| !is_separator(c));
    let is_ruled =
        line.contains(['-', '=', '─', '━', '═']) && !line.contains(char::is_alphanumeric);
    // Nine stars are a row of empty cells, and a border of stars is longer.
    let is_starred =
        symbols().all(|c| c == '*') && (12..MIN_PUZZLE_WORD_CELLS).contains(&symbols().count());
    is_ruled || is_starred || symbols().all(|c| c == '+')
}

/// The puzzle on a line that may also hold a name, a rating or the solution.
fn find_puzzle_word(line: &str) -> Option<&str> {
    let count_cells = |word: &str| word.chars().filter_map(to_digit).count();
    let words = || line.split(|c| is_separator(c) || c == ':' || c == '=');
    let first_long = words().find(|word| count_cells(word) >= MIN_PUZZLE_WORD_CELLS)?;
    // A puzzle that was cut short must not be passed over for its solution.
    let has_empty_cell = |word: &str| word.chars().any(|symbol| to_digit(symbol) == Some(0));
    words()
        .find(|word| count_cells(word) >= MIN_PUZZLE_WORD_CELLS / 2 && has_empty_cell(word))
        .or(Some(first_long))
}

/// A stray letter among cells is a typo to report, and does not make the line a title.
fn is_title(line: &str) -> bool {
    let letters = line.chars().filter(|&c| c.is_alphabetic() && to_digit(c).is_none()).count();
    let cells = line.chars().filter_map(to_digit).count();
    let has_word = line
        .split(|c: char| !c.is_alphabetic())
        .any(|word| word.chars().filter(|&c| to_digit(c).is_none()).count() > 1);
    let is_one_cell =
        |field: &&str| field.len() == 1 && field.chars().all(|c| to_digit(c).is_some());
    let is_spreadsheet_row =
        split_fields(line).is_some_and(|all| all.len() == 9 && all.iter().any(is_one_cell));
    let is_code_fence = line.trim_start().starts_with("```");
    is_code_fence
        || !is_spreadsheet_row
            && cells < MIN_PUZZLE_WORD_CELLS
            && (has_word || letters >= cells.max(1))
}

/// Whether these are a spreadsheet's rows, each with a delimiter after its ninth cell. If they all
/// start with an empty field too, either end could be the spare one.
pub fn have_trailing_delimiters<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let rows: Vec<Vec<&str>> = lines.filter_map(split_fields).collect();
    rows.len() >= 9
        && rows.iter().all(|row| row.len() == 10 && row[9].is_empty())
        && rows.iter().any(|row| row[0].len() == 1)
}

/// The line up to its last delimiter.
pub fn strip_last_field(line: &str) -> &str {
    line.rsplit_once(DELIMITERS).map_or(line, |(rest, _)| rest)
}

/// The fields of a spreadsheet's line, without quotes and spaces.
fn split_fields(line: &str) -> Option<Vec<&str>> {
    let delimiter = DELIMITERS.into_iter().find(|&delimiter| line.contains(delimiter))?;
    Some(line.split(delimiter).map(|field| field.trim_matches(is_spacing)).collect())
}

fn parse_cells(line: &str) -> Result<Vec<u8>, String> {
    let line = line.split(':').next().unwrap_or(line);
    let is_short = |field: &&str| field.chars().count() <= 1;
    match split_fields(line) {
        Some(fields) if fields.len() == 9 && fields.iter().all(|field| field.len() < 9) => {
            fields.into_iter().map(parse_field).collect()
        }
        Some(mut fields) if fields.iter().all(is_short) => {
            // Where every cell is written out, an empty field is only a stray delimiter.
            let explicit_count = fields.iter().take_while(|field| !field.is_empty()).count();
            if (explicit_count == 9 && fields.len() < 81) || explicit_count == 81 {
                fields.retain(|field| !field.is_empty());
            }
            fields.into_iter().map(parse_field).collect()
        }
        _ => {
            let symbols = line.chars().filter(|&c| !is_separator(c) && c != '/' && c != '+');
            strip_star_borders(symbols.collect()).into_iter().map(parse_cell).collect()
        }
    }
}

/// One cell of a spreadsheet, which may write 5 as `5.0`.
fn parse_field(text: &str) -> Result<u8, String> {
    let mut symbols = text.trim_suffix(".0").chars();
    match (symbols.next(), symbols.next()) {
        (None, _) => Ok(0),
        (Some(symbol), None) => parse_cell(symbol),
        _ => Err(format_cell_error(text)),
    }
}

/// Removes stars that are box borders: at both ends, or there and between the boxes.
fn strip_star_borders(mut symbols: Vec<char>) -> Vec<char> {
    let border_indices: &[usize] = if symbols.len() == 11 { &[10, 0] } else { &[12, 8, 4, 0] };
    if symbols.len() == 9 + border_indices.len()
        && border_indices.iter().all(|&index| symbols[index] == '*')
    {
        for &index in border_indices {
            symbols.remove(index);
        }
    }
    symbols
}
