//! Sudoku boards: their constraints, drawings, file formats and puzzle generators.

pub mod make;
mod read;

pub use read::{Entry, read_all, read_one};

use crate::Arguments;
use crate::Symptom;

use crate::domain::sign;

/// Rows of digits, in which 0 is an empty cell.
pub type Board = [[u8; 9]; 9];
/// A cell as (row, column), counted from 0 at the top left.
pub type Cell = (usize, usize);

/// All 81 cells, in reading order.
pub fn cells() -> impl Iterator<Item = Cell> + Clone {
    (0..81).map(|index| (index / 9, index % 9))
}

/// The cells that hold 0, in reading order.
pub fn empty_cells(board: &Board) -> Vec<Cell> {
    cells().filter(|&(row, col)| board[row][col] == 0).collect()
}

/// The cells in which two boards differ, in reading order.
pub fn differences(left: &Board, right: &Board) -> Vec<Cell> {
    cells().filter(|&(row, col)| left[row][col] != right[row][col]).collect()
}

/// The board mirrored in its `\` diagonal.
pub fn transposed(board: &Board) -> Board {
    std::array::from_fn(|row| std::array::from_fn(|col| board[col][row]))
}

/// The cells of the row, the column and the box through a cell.
pub fn units((row, col): Cell) -> [[Cell; 9]; 3] {
    [
        std::array::from_fn(|i| (row, i)),
        std::array::from_fn(|i| (i, col)),
        std::array::from_fn(|i| (row / 3 * 3 + i / 3, col / 3 * 3 + i % 3)),
    ]
}

/// The digits that are not yet in the row, column or box of an empty cell.
pub fn candidates(board: &Board, cell: Cell) -> Vec<u8> {
    let mut is_seen = [false; 256];
    for &(row, col) in units(cell).as_flattened() {
        is_seen[usize::from(board[row][col])] = true;
    }
    (1..=9).filter(|&digit| !is_seen[usize::from(digit)]).collect()
}

/// Two equal digits in one row, column or box.
pub struct Clash {
    /// The two cells, in reading order.
    pub cells: [Cell; 2],
    /// `row`, `column` or `box`.
    pub unit: &'static str,
    digit: u8,
}

impl std::fmt::Display for Clash {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        let Self { cells: [first, second], unit, digit } = self;
        write!(formatter, "the {digit}s at {} and {} share a {unit}", name(*first), name(*second))
    }
}

/// Every clash on the board. Two cells that share two units clash twice.
pub fn clashes(board: &Board) -> Vec<Clash> {
    let mut found = Vec::new();
    let max_digit = board.as_flattened().iter().max().copied().unwrap_or_default();
    // For each digit, where it was first seen in each of the 27 units.
    let mut first_seen = vec![[None; 27]; usize::from(max_digit) + 1];
    for cell @ (row, col) in cells().filter(|&(row, col)| board[row][col] != 0) {
        let digit = board[row][col];
        let seen = &mut first_seen[usize::from(digit)];
        for &(unit, index) in
            &[(sign::ROW, row), (sign::COLUMN, 9 + col), (sign::BOX, 18 + row / 3 * 3 + col / 3)]
        {
            match seen[index] {
                Some(earlier_cell) => {
                    found.push(Clash { cells: [earlier_cell, cell], unit, digit })
                }
                None => seen[index] = Some(cell),
            }
        }
    }
    found
}

/// Why `board` is not a completion of `puzzle`, drawn beside the puzzle.
///
/// The sign is `given-erased`, `given-changed`, `not-a-digit`, `unfilled` or `clash`. The last comes
/// with `row`, `column` and `box`, as they apply.
pub fn flaw(puzzle: &Board, board: &Board) -> Option<Symptom> {
    let with_drawing = |symptom: Symptom, marked: &[Cell]| {
        Some(symptom.drawing(&draw_change(puzzle, board, marked)))
    };
    let mut changed_givens = differences(puzzle, board);
    changed_givens.retain(|&(row, col)| puzzle[row][col] != 0);
    if let Some(&(row, col)) = changed_givens.first() {
        let given = format!("the given {} at {}", puzzle[row][col], name((row, col)));
        let symptom = match board[row][col] {
            0 => Symptom::new(sign::GIVEN_ERASED, format!("{given} is gone")),
            digit => Symptom::new(sign::GIVEN_CHANGED, format!("{given} has become {digit}")),
        };
        return with_drawing(symptom, &changed_givens);
    }
    if let Some((row, col)) = cells().find(|&(row, col)| board[row][col] > 9) {
        let text = format!("{} holds {}, not 1 to 9", name((row, col)), board[row][col]);
        return with_drawing(Symptom::new(sign::NOT_A_DIGIT, text), &[(row, col)]);
    }
    let empty = empty_cells(board);
    if !empty.is_empty() {
        let text = match empty[..] {
            [cell] => format!("{} is still empty", name(cell)),
            _ => format!("{} cells are still empty", empty.len()),
        };
        return with_drawing(Symptom::new(sign::UNFILLED, text), &empty);
    }
    let clashes = clashes(board);
    let first = clashes.first()?;
    let mut symptom = Symptom::new(sign::CLASH, first.to_string());
    for unit in [sign::ROW, sign::COLUMN, sign::BOX] {
        symptom = symptom.sign_if(clashes.iter().any(|clash| clash.unit == unit), unit);
    }
    with_drawing(symptom, &first.cells)
}

/// Formats a cell as `(2,7)`.
pub fn name((row, col): Cell) -> String {
    format!("({row},{col})")
}

/// Takes the argument `board`, whose cells may be numbers or characters.
pub fn from_arguments(given: &mut Arguments) -> Result<Board, String> {
    let rows = given.take_rows("board grid")?.join("\n");
    read_one(&rows).map(|entry| entry.board).map_err(|error| given.misfit(error))
}

/// Formats `board` as 81 digits, with 0 for an empty cell.
pub fn write(board: &Board) -> String {
    let digit = |&digit: &u8| char::from_digit(digit.into(), 10).unwrap_or('?');
    board.as_flattened().iter().map(digit).collect()
}

/// Draws a board with its boxes, and the `marked` cells in brackets. A number over 9 is a `?`.
pub fn draw(board: &Board, marked: &[Cell]) -> String {
    let mut lines = vec!["   0  1  2   3  4  5   6  7  8".to_owned()];
    for (row, digits) in board.iter().enumerate() {
        if row == 3 || row == 6 {
            lines.push("  ---------+---------+---------".to_owned());
        }
        let mut line = format!("{row} ");
        for (col, &digit) in digits.iter().enumerate() {
            if col == 3 || col == 6 {
                line.push('|');
            }
            let symbol = b".123456789".get(usize::from(digit)).map_or('?', |&byte| byte.into());
            let is_marked = marked.contains(&(row, col));
            line.extend(if is_marked { ['[', symbol, ']'] } else { [' ', symbol, ' '] });
        }
        lines.push(line.trim_end().to_owned());
    }
    lines.join("\n")
}

/// Draws `puzzle` beside the resulting `board`, with the `marked` cells in brackets in both.
pub fn draw_change(puzzle: &Board, board: &Board, marked: &[Cell]) -> String {
    crate::text::before_and_after(&draw(puzzle, marked), &draw(board, marked))
}

#[cfg(test)]
mod tests {
    use super::make::SOLVED;
    use super::*;

    #[test]
    fn equal_digits_clash_once_per_shared_unit() {
        for (first, second) in cells().flat_map(|left| cells().map(move |right| (left, right))) {
            let mut board = Board::default();
            (board[first.0][first.1], board[second.0][second.1]) = (7, 7);
            let same_box = (first.0 / 3, first.1 / 3) == (second.0 / 3, second.1 / 3);
            let shared = [first.0 == second.0, first.1 == second.1, same_box];
            let expected = shared.iter().filter(|&&is_shared| is_shared && first != second).count();
            assert_eq!(clashes(&board).len(), expected, "{first:?} {second:?}");
        }
    }

    #[test]
    fn only_the_missing_digit_completes_a_board() {
        let mut puzzle = SOLVED;
        puzzle[8][8] = 0;
        for digit in 0..=u8::MAX {
            let mut board = puzzle;
            board[8][8] = digit;
            assert_eq!(flaw(&puzzle, &board).is_none(), digit == SOLVED[8][8]);
        }
        let other_grid = flaw(&puzzle, &transposed(&SOLVED));
        assert_eq!(other_grid.map(|symptom| symptom.signs), Some(vec!["given-changed"]));
    }

    #[test]
    fn candidates_exclude_digits_in_the_row_column_and_box() {
        let mut board = Board::default();
        (board[0][8], board[8][0], board[1][1], board[4][4]) = (1, 2, 3, 4);
        assert_eq!(candidates(&board, (0, 0)), [4, 5, 6, 7, 8, 9]);
    }

    #[test]
    fn a_flaw_names_its_cell_or_its_kinds_of_clash() {
        let flaw = |board| flaw(&Board::default(), &board).unwrap();
        assert!(flaw(make::without(SOLVED, &[(2, 7)])).text.starts_with("(2,7) is still empty"));
        let mut swapped = SOLVED;
        swapped[0].swap(0, 1);
        assert_eq!(flaw(swapped).signs, ["clash", "column"]);
    }

    #[test]
    fn a_board_is_drawn_with_its_boxes_and_marks_beside_its_puzzle() {
        let puzzle = make::without(SOLVED, &[(0, 1)]);
        let drawing = draw_change(&puzzle, &SOLVED, &[(0, 1)]);
        let lines: Vec<&str> = drawing.lines().collect();
        assert_eq!(lines[2], "0  5 [.] 4 | 6  7  8 | 9  1  2      0  5 [3] 4 | 6  7  8 | 9  1  2");
        assert_eq!(
            Vec::from_iter((0..lines.len()).filter(|&index| lines[index].contains('+'))),
            [5, 9]
        );
    }
}
