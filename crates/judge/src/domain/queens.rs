//! Draws queens on a chessboard, and finds attacks between them.

use std::collections::HashMap;

use crate::text::grid;
use crate::{RichText, Symptom};

use crate::domain::sign;

/// A square as (row, column), counted from 0 at the top left.
pub type Square = (usize, usize);

/// A larger board is described and not drawn.
const MAX_DRAWN_SIDE: usize = 14;

/// Draws an `n` by `n` board, with the `marked` squares in brackets.
pub fn draw(n: usize, queens: &[Square], marked: &[Square]) -> String {
    let cell = |square| if queens.contains(&square) { 'Q' } else { '.' };
    let rows: Vec<Vec<char>> =
        (0..n).map(|row| (0..n).map(|col| cell((row, col))).collect()).collect();
    grid(&rows, marked)
}

/// The first two queens that attack each other, drawn on an `n` by `n` board. It has a sign for
/// every kind of attack on the board: `row`, `column`, `falling` (`\`) and `rising` (`/`).
pub fn attack(n: usize, queens: &[Square]) -> Option<Symptom> {
    let mut occupied_lines = HashMap::new();
    let mut attacks = Vec::new();
    for &queen in queens {
        let (row, col) = (queen.0 as i128, queen.1 as i128);
        for line in [
            (sign::ROW, row),
            (sign::COLUMN, col),
            (sign::FALLING, row - col),
            (sign::RISING, row + col),
        ] {
            attacks
                .extend(occupied_lines.insert(line, queen).map(|earlier| (line, earlier, queen)));
        }
    }
    let &((kind, key), first, second) = attacks.first()?;
    let line = match kind {
        sign::FALLING => format!("a \\ diagonal: row - col is {key} for both"),
        sign::RISING => format!("a / diagonal: row + col is {key} for both"),
        _ => format!("{kind} {key}"),
    };
    let text = format!(
        "The queens at ({},{}) and ({},{}) share {line}.",
        first.0, first.1, second.0, second.1
    );
    let mut signs: Vec<&str> = attacks.iter().map(|&((kind, _), ..)| kind).collect();
    signs.sort_unstable();
    signs.dedup();
    let symptom = Symptom { text, details: RichText::default(), signs }.sign_if(true, sign::ATTACK);
    Some(if n <= MAX_DRAWN_SIDE {
        symptom.drawing(&draw(n, queens, &[first, second]))
    } else {
        symptom
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attack_agrees_with_geometry_for_every_pair() {
        let squares: Vec<Square> = (0..25).map(|index| (index / 5, index % 5)).collect();
        for (index, &first) in squares.iter().enumerate() {
            for &second in &squares[..index] {
                let (rows, cols) = (first.0.abs_diff(second.0), first.1.abs_diff(second.1));
                assert_eq!(
                    attack(5, &[first, second]).is_some(),
                    rows == 0 || cols == 0 || rows == cols
                );
            }
        }
    }

    #[test]
    fn an_attack_names_its_line_and_is_drawn_if_the_board_is_small() {
        let rows = [
            ((1, 0), "row 1."),
            ((0, 2), "column 2."),
            ((0, 1), "a \\ diagonal: row - col is -1 for both."),
            ((2, 1), "a / diagonal: row + col is 3 for both."),
        ];
        for (other, line) in rows {
            let text = attack(MAX_DRAWN_SIDE + 1, &[other, (1, 2)]).unwrap().text;
            assert!(text.ends_with(&format!("and (1,2) share {line}")), "{text}");
        }
        let text = attack(2, &[(0, 0), (0, 1)]).unwrap().to_string();
        assert!(text.ends_with("0 [Q][Q]\n  1  .  ."), "{text}");
    }
}
