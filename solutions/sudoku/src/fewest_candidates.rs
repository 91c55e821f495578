//! Fill the cell with the fewest candidates first, and keep the used digits in masks.
//!
//! A cell with one candidate costs no guess, and a cell with none ends the branch at once.

/// Bit `d` stands for digit `d`.
const ALL_DIGITS: u16 = 0b11_1111_1110;

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let mut used = Used::default();
    for (row, col) in cells().filter(|&(row, col)| board[row][col] != 0) {
        used.add(row, col, board[row][col]);
    }
    search(board, &mut used)
}

fn search(board: &mut [[u8; 9]; 9], used: &mut Used) -> bool {
    let empty = cells().filter(|&(row, col)| board[row][col] == 0);
    let tightest = empty.min_by_key(|&(row, col)| used.candidates(row, col).count_ones());
    let Some((row, col)) = tightest else {
        return true;
    };
    let candidates = used.candidates(row, col);
    for digit in (1..=9).filter(|digit| candidates & 1 << digit != 0) {
        // Choose.
        board[row][col] = digit;
        used.add(row, col, digit);
        // Explore.
        if search(board, used) {
            return true;
        }
        // Un-choose.
        board[row][col] = 0;
        used.remove(row, col, digit);
    }
    false
}

/// The digits that each row, column and box already holds.
#[derive(Default)]
struct Used {
    rows: [u16; 9],
    columns: [u16; 9],
    boxes: [u16; 9],
}

impl Used {
    fn candidates(&self, row: usize, col: usize) -> u16 {
        ALL_DIGITS & !(self.rows[row] | self.columns[col] | self.boxes[box_of(row, col)])
    }

    fn add(&mut self, row: usize, col: usize, digit: u8) {
        self.rows[row] |= 1 << digit;
        self.columns[col] |= 1 << digit;
        self.boxes[box_of(row, col)] |= 1 << digit;
    }

    fn remove(&mut self, row: usize, col: usize, digit: u8) {
        self.rows[row] &= !(1 << digit);
        self.columns[col] &= !(1 << digit);
        self.boxes[box_of(row, col)] &= !(1 << digit);
    }
}

fn box_of(row: usize, col: usize) -> usize {
    row / 3 * 3 + col / 3
}

fn cells() -> impl Iterator<Item = (usize, usize)> {
    (0..81).map(|i| (i / 9, i % 9))
}
