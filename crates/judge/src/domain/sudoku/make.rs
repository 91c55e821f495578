//! Generates puzzles from a solved grid, so that no solver is needed.

use super::{Board, Cell, candidates, cells, empty_cells, transposed, units};
use crate::Rng;

/// A solved grid.
pub const SOLVED: Board = [
    [5, 3, 4, 6, 7, 8, 9, 1, 2],
    [6, 7, 2, 1, 9, 5, 3, 4, 8],
    [1, 9, 8, 3, 4, 2, 5, 6, 7],
    [8, 5, 9, 7, 6, 1, 4, 2, 3],
    [4, 2, 6, 8, 5, 3, 7, 9, 1],
    [7, 1, 3, 9, 2, 4, 8, 5, 6],
    [9, 6, 1, 5, 3, 7, 2, 8, 4],
    [2, 8, 7, 4, 1, 9, 6, 3, 5],
    [3, 4, 5, 2, 8, 6, 1, 7, 9],
];

/// Parses a literal of 81 digits and dots. Panics if `text` is not one.
pub fn board(text: &str) -> Board {
    super::read_one(text).expect("`text` is a valid Sudoku literal").board
}

/// A random isomorphic puzzle: digits are relabelled, and rows and columns permuted with their boxes.
pub fn shuffled(board: &Board, rng: &mut Rng) -> Board {
    let mut digits: [u8; 10] = std::array::from_fn(|digit| digit as u8);
    rng.shuffle(&mut digits[1..]);
    let mut order = || {
        let mut bands = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
        rng.shuffle(&mut bands);
        bands.iter_mut().for_each(|band| rng.shuffle(band));
        std::array::from_fn::<usize, 9, _>(|i| bands[i / 3][i % 3])
    };
    let (rows, cols) = (order(), order());
    let permuted = rows.map(|row| cols.map(|col| digits[usize::from(board[row][col])]));
    if rng.bool() { transposed(&permuted) } else { permuted }
}

/// The board with these cells emptied.
pub fn without(mut board: Board, cells: &[Cell]) -> Board {
    for &(row, col) in cells {
        board[row][col] = 0;
    }
    board
}

/// Every board that has one more cell filled, with a digit that clashes with nothing.
pub fn with_one_more_given(board: &Board) -> Vec<Board> {
    let mut boards = Vec::new();
    for (row, col) in empty_cells(board) {
        for digit in candidates(board, (row, col)) {
            let mut board = *board;
            board[row][col] = digit;
            boards.push(board);
        }
    }
    boards
}

/// A puzzle with `blank_count` empty cells, and at least one completion.
pub fn solvable(blank_count: usize, rng: &mut Rng) -> Board {
    let mut order: Vec<Cell> = cells().collect();
    rng.shuffle(&mut order);
    without(shuffled(&SOLVED, rng), &order[..blank_count])
}

/// A puzzle with `blank_count` empty cells or up to three more, and one given that was made wrong.
/// No givens clash, yet there is rarely a completion.
pub fn spoiled(blank_count: usize, rng: &mut Rng) -> Board {
    let mut board = solvable(blank_count, rng);
    let givens: Vec<Cell> = cells().filter(|&(row, col)| board[row][col] != 0).collect();
    let cell = givens[rng.usize(..givens.len())];
    let wrong = (board[cell.0][cell.1] + rng.u8(0..8)) % 9 + 1;
    board = with_room_for(wrong, cell, board);
    board[cell.0][cell.1] = wrong;
    board
}

/// Empties `cell`, and those of its row, column and box that keep `digit` out of it.
pub fn with_room_for(digit: u8, cell: Cell, board: Board) -> Board {
    let mut conflicts = units(cell).concat();
    conflicts.retain(|&(row, col)| (row, col) == cell || board[row][col] == digit);
    without(board, &conflicts)
}

/// The solved `grid` without the corners of a rectangle that reads `a b` above `b a`, for each such
/// rectangle. Rows and columns allow the digits to be swapped, so the boxes alone decide.
pub fn rectangles(grid: &Board) -> Vec<Board> {
    let mut puzzles = Vec::new();
    for (top, left) in cells() {
        for (bottom, right) in cells().filter(|&(row, col)| row > top && col > left) {
            if grid[top][left] == grid[bottom][right] && grid[top][right] == grid[bottom][left] {
                let corners = [(top, left), (top, right), (bottom, left), (bottom, right)];
                puzzles.push(without(*grid, &corners));
            }
        }
    }
    puzzles
}

/// Whether each empty cell has just one candidate, so that no search needs to backtrack.
pub fn is_forced(board: &Board) -> bool {
    empty_cells(board).into_iter().all(|cell| candidates(board, cell).len() == 1)
}

#[cfg(test)]
mod tests {
    use super::super::{clashes, differences, write};
    use super::*;

    #[test]
    fn givens_never_clash() {
        let rng = &mut Rng::with_seed(1);
        for blank_count in 0..=80 {
            let puzzle = solvable(blank_count, rng);
            assert_eq!(empty_cells(&puzzle).len(), blank_count);
            assert!(clashes(&puzzle).is_empty() && clashes(&spoiled(blank_count, rng)).is_empty());
        }
    }

    #[test]
    fn a_board_is_read_as_it_is_written() {
        assert_eq!(board(&write(&SOLVED)), SOLVED);
    }

    #[test]
    fn spoiling_changes_one_given_to_another_digit() {
        for seed in 0..100 {
            let [original, spoiled] =
                [solvable, spoiled].map(|make| make(9, &mut Rng::with_seed(seed)));
            let changed = differences(&original, &spoiled).into_iter();
            let mut digits: Vec<u8> = changed.map(|(row, col)| spoiled[row][col]).collect();
            assert!(digits.len() <= 4, "{digits:?}");
            digits.retain(|&digit| digit != 0);
            assert!(matches!(digits[..], [1..=9]), "{digits:?}");
        }
    }

    #[test]
    fn with_room_for_empties_only_conflicting_cells() {
        let board = with_room_for(1, (0, 0), SOLVED);
        assert_eq!(empty_cells(&board), [(0, 0), (0, 7), (2, 0)]);
    }

    #[test]
    fn rectangles_finds_only_complete_rectangles() {
        // All cells differ, but for one whole rectangle and half of another.
        let mut grid: Board =
            std::array::from_fn(|row| std::array::from_fn(|col| (9 * row + col + 1) as u8));
        (grid[4][5], grid[4][2]) = (grid[1][2], grid[1][5]);
        grid[8][8] = grid[7][7];
        let found: Vec<Vec<Cell>> = rectangles(&grid).iter().map(empty_cells).collect();
        assert_eq!(found, [[(1, 2), (1, 5), (4, 2), (4, 5)]]);
    }

    #[test]
    fn a_puzzle_is_forced_only_while_no_cell_has_a_choice() {
        assert!(is_forced(&without(SOLVED, &[(0, 0), (4, 4)])) && !is_forced(&Board::default()));
    }

    #[test]
    fn one_more_given_is_each_digit_that_fits_an_empty_cell() {
        let (first, last) = ((0, 0), (8, 8));
        let boards = with_one_more_given(&without(SOLVED, &[first, last]));
        assert_eq!(boards, [without(SOLVED, &[last]), without(SOLVED, &[first])]);
    }
}
