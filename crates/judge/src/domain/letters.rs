//! Parses grids of letters, and finds walks over them that spell a word.

use crate::Arguments;
use crate::text::{clip, count};

/// A cell as (row, column), counted from 0 at the top left.
pub type Cell = (usize, usize);

/// The longest side of a grid that a user may type.
pub const LONGEST_SIDE: usize = 12;
const MAX_WORD_LENGTH: usize = 200;
/// The beam width of [`example_walk`].
const MAX_WALKS: usize = 500;

/// Reads rows and then a word: `AB/CD ABD`, the same on several lines, or
/// `board = [["A","B"],["C","D"]], word = "ABD"`.
pub fn read(text: &str) -> Result<(Vec<String>, String), String> {
    if text.contains('=') {
        return Arguments::read(text.trim_start_matches('\u{feff}'), from_arguments);
    }
    let is_punctuation = |c: char| c.is_whitespace() || "[]/,;\"'\u{feff}".contains(c);
    require_letters(&text.replace(is_punctuation, ""))?;
    let Some((grid, word)) = text.trim_matches(is_punctuation).rsplit_once(is_punctuation) else {
        return Err("give the rows with / between them, then a space, and then the word".into());
    };
    // If punctuation separates the letters, only brackets, slashes and newlines separate the rows.
    let has_separated_letters = grid.split(is_punctuation).all(|piece| piece.len() <= 1);
    let ends_row =
        |c: char| if has_separated_letters { "]/\n".contains(c) } else { is_punctuation(c) };
    let rows = grid.split(ends_row).map(|row| row.replace(is_punctuation, ""));
    within_limits(rows.filter(|row| !row.is_empty()).collect(), word)
}

/// Takes the arguments `grid` and `word`.
pub fn from_arguments(given: &mut Arguments) -> Result<(Vec<String>, String), String> {
    let (rows, word): (_, String) = (given.take_rows("grid board")?, given.take("word")?);
    within_limits(rows, &word)
}

fn require_letters(text: &str) -> Result<(), String> {
    match text.chars().find(|c| !c.is_ascii_alphabetic()) {
        Some(invalid) => {
            Err(format!("the grid and the word hold only a to z and A to Z, not {invalid:?}"))
        }
        None => Ok(()),
    }
}

/// Fails unless `rows` form a rectangle of letters, and the grid and `word` are within the limits.
pub fn within_limits(rows: Vec<String>, word: &str) -> Result<(Vec<String>, String), String> {
    require_letters(&(rows.concat() + word))?;
    if rows.concat().is_empty() || word.is_empty() {
        return Err("the grid and the word each need a letter".into());
    }
    let (height, width) = (rows.len(), rows[0].len());
    if let Some(row) = rows.iter().find(|row| row.len() != width) {
        let (letters, row) = (count(row.len(), "letter"), clip(row, 20));
        return Err(format!("the row \"{row}\" has {letters}, but the first row has {width}"));
    }
    if height.max(width) > LONGEST_SIDE {
        return Err(format!(
            "the grid is {height} by {width}, and a side's limit is {LONGEST_SIDE}"
        ));
    }
    if word.len() > MAX_WORD_LENGTH {
        return Err(format!(
            "the word has {} letters, and the limit is {MAX_WORD_LENGTH}",
            word.len()
        ));
    }
    Ok((rows, word.to_owned()))
}

/// Whether two cells share a side.
pub fn are_neighbours(first: Cell, second: Cell) -> bool {
    first.0.abs_diff(second.0) + first.1.abs_diff(second.1) == 1
}

/// Some walk of `length` cells on a grid of (height, width), each of which `may_follow` the walk so far.
///
/// Use it only to explain a verdict: it is a beam search, so `None` does not prove that none exists.
pub fn example_walk(
    (height, width): (usize, usize),
    length: usize,
    may_follow: &dyn Fn(&[Cell], Cell) -> bool,
) -> Option<Vec<Cell>> {
    let mut walks = vec![Vec::new()];
    for _ in 0..length {
        let mut extended_walks = Vec::new();
        for walk in &walks {
            for index in 0..height * width {
                let cell = (index / width, index % width);
                if extended_walks.len() < MAX_WALKS && may_follow(walk, cell) {
                    extended_walks.push([&walk[..], &[cell]].concat());
                }
            }
        }
        walks = extended_walks;
    }
    walks.into_iter().next()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn read_accepts_common_grid_notations() {
        for text in [
            "Ab/cd Abd",
            "Ab cd Abd",
            "Ab,cd,Abd",
            "\u{feff}A b\r\nc d\r\n\r\nAbd\r\n",
            "grid=Ab/cd word=Abd",
            r#"board = [["A","b"],["c","d"]], word = "Abd""#,
            r#"["Ab", "cd"] 'Abd'"#,
        ] {
            assert_eq!(read(text), Ok((vec!["Ab".into(), "cd".into()], "Abd".into())), "{text}");
        }
        assert_eq!(read("a/b word"), Ok((vec!["a".into(), "b".into()], "word".into())));
    }

    #[test]
    fn errors_name_the_cause() {
        let error = |text: &str| read(text).unwrap_err();
        assert_eq!(error("ab/c ab"), "the row \"c\" has 1 letter, but the first row has 2");
        assert!(error("ab/cé ab").ends_with("not 'é'"));
        assert!(error("abc").starts_with("give the rows"));
        assert!(error("").starts_with("give the rows"));
        assert!(error("abcdefghijklm a").starts_with("the grid is 1 by 13"));
    }

    #[test]
    fn example_walk_satisfies_its_predicate() {
        let snake = |walk: &[Cell], cell| {
            !walk.contains(&cell) && walk.last().is_none_or(|&last| are_neighbours(last, cell))
        };
        assert_eq!(example_walk((2, 2), 4, &snake), Some(vec![(0, 0), (0, 1), (1, 1), (1, 0)]));
        assert_eq!(example_walk((2, 2), 5, &snake), None);
    }

    #[test]
    fn side_and_word_limits_are_inclusive() {
        let is_read =
            |side, word| read(&format!("{} {}", "a".repeat(side), "a".repeat(word))).is_ok();
        assert!(is_read(LONGEST_SIDE, MAX_WORD_LENGTH));
        assert!(!is_read(LONGEST_SIDE + 1, 1) && !is_read(2, MAX_WORD_LENGTH + 1));
    }

    #[test]
    fn example_walk_reaches_the_last_cell_of_a_non_square_grid() {
        assert_eq!(example_walk((2, 3), 1, &|_, cell| cell >= (1, 2)), Some(vec![(1, 2)]));
    }
}
