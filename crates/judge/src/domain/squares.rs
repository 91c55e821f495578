//! Parses and formats lists of squares: `(0,1) (2,3)`.

use super::queens::Square;
use crate::parse;

/// Formats a square as `(0,1)`.
pub fn name((row, col): Square) -> String {
    format!("({row},{col})")
}

/// Formats `squares` as `(0,1) (2,3)`.
pub fn write(squares: &[Square]) -> String {
    squares.iter().copied().map(name).collect::<Vec<_>>().join(" ")
}

/// Parses up to `max_count` distinct squares of an `n` by `n` board. Brackets are optional.
pub fn read(text: &str, n: usize, max_count: usize) -> Result<Vec<Square>, String> {
    let without_brackets = text.replace(['(', ')', '[', ']'], " ");
    let numbers =
        parse::numbers(&without_brackets, "coordinate", 0..=n.saturating_sub(1), 2 * max_count)?;
    let (pairs, []) = numbers.as_chunks() else {
        return Err("the last square has a row but no column".into());
    };
    let squares: Vec<Square> = pairs.iter().map(|&[row, col]| (row, col)).collect();
    parse::distinct(squares.iter().copied().map(name).collect())?;
    Ok(squares)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn read_accepts_common_square_notations() {
        for text in ["(0,1) (2,3)", "[(0, 1), (2, 3)]", "0,1 2,3"] {
            assert_eq!(read(text, 4, 2).map(|squares| write(&squares)), Ok("(0,1) (2,3)".into()));
        }
    }

    #[test]
    fn read_rejects_incomplete_duplicate_and_out_of_range_squares() {
        let error = |text| read(text, 4, 9).unwrap_err();
        assert_eq!(error("(0,1) 2"), "the last square has a row but no column");
        assert_eq!(error("(0,1) (0,1)"), "(0,1) is there twice, and all must differ");
        assert!(error("(0,4)").contains("from 0 to 3"));
        assert!(read("0,0 0,1 0,2", 4, 3).is_ok() && read("0,0 0,1 0,2 0,3", 4, 3).is_err());
    }
}
