//! Deduce first, and guess only when deduction runs dry.
//!
//! Each cell keeps a mask of its candidates. Two rules fill cells without a guess: a *naked single*
//! is a cell with one candidate left, and a *hidden single* is a digit with one place left in a
//! *unit* (a row, column or box). When neither applies, the search guesses at a cell with the
//! fewest candidates, on a copy of the grid, so there is nothing to undo.

const CELLS: usize = 81;
/// Bit `d - 1` stands for digit `d`.
const ALL_DIGITS: u16 = 0b1_1111_1111;
/// How many other cells share a unit with a cell.
const PEER_COUNT: usize = 20;

/// The cells of the nine rows, the nine columns and the nine boxes.
static UNITS: [[u8; 9]; 27] = {
    let mut units = [[0; 9]; 27];
    let mut cell = 0;
    while cell < CELLS {
        let (row, column) = (cell / 9, cell % 9);
        units[row][column] = cell as u8;
        units[9 + column][row] = cell as u8;
        units[18 + box_of(cell)][row % 3 * 3 + column % 3] = cell as u8;
        cell += 1;
    }
    units
};

/// For each cell, the other cells of its three units.
static PEERS: [[u8; PEER_COUNT]; CELLS] = {
    let mut peers = [[0; PEER_COUNT]; CELLS];
    let mut cell = 0;
    while cell < CELLS {
        let (mut other, mut found) = (0, 0);
        while other < CELLS {
            let shares_unit =
                cell / 9 == other / 9 || cell % 9 == other % 9 || box_of(cell) == box_of(other);
            if shares_unit && other != cell {
                peers[cell][found] = other as u8;
                found += 1;
            }
            other += 1;
        }
        cell += 1;
    }
    peers
};

const fn box_of(cell: usize) -> usize {
    cell / 27 * 3 + cell % 9 / 3
}

/// Fills the empty cells (the zeros) and returns `true`, or returns `false` and leaves the board
/// unchanged if it has no completion. Givens that clash, or are over 9, have none.
pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let Some(solved) = Grid::from_givens(board).and_then(Grid::search) else {
        return false;
    };
    for (digit, mask) in board.as_flattened_mut().iter_mut().zip(solved.candidates) {
        *digit = mask.trailing_zeros() as u8 + 1;
    }
    true
}

/// A cell with one candidate is filled, and none of its peers has that candidate.
/// Methods return `None` on meeting a contradiction.
#[derive(Clone, Copy)]
struct Grid {
    candidates: [u16; CELLS],
}

impl Grid {
    fn from_givens(board: &[[u8; 9]; 9]) -> Option<Grid> {
        let mut grid = Grid { candidates: [ALL_DIGITS; CELLS] };
        for (cell, &given) in board.as_flattened().iter().enumerate() {
            match given {
                0 => {}
                1..=9 => grid.place(cell, 1 << (given - 1))?,
                _ => return None,
            }
        }
        Some(grid)
    }

    fn search(mut self) -> Option<Grid> {
        while self.place_hidden_singles()? {}
        let Some(cell) = self.cell_with_fewest_candidates() else {
            return Some(self);
        };
        each_digit(self.candidates[cell]).find_map(|digit| {
            let mut guess = self;
            guess.place(cell, digit)?;
            guess.search()
        })
    }

    /// Fills a cell, and then every naked single that follows from it.
    fn place(&mut self, cell: usize, digit: u16) -> Option<()> {
        if self.candidates[cell] & digit == 0 {
            return None;
        }
        self.candidates[cell] = digit;
        // Noting the peers that change in a mask keeps an unpredictable branch out of this loop.
        let mut changed = 0u32;
        for (i, &peer) in PEERS[cell].iter().enumerate() {
            changed |= u32::from(self.candidates[usize::from(peer)] & digit != 0) << i;
        }
        let mut singles = 0u32;
        for i in each_index(changed) {
            let left = &mut self.candidates[usize::from(PEERS[cell][i])];
            *left &= !digit;
            if *left == 0 {
                return None;
            }
            singles |= u32::from(is_single(*left)) << i;
        }
        each_index(singles).try_for_each(|i| {
            let peer = usize::from(PEERS[cell][i]);
            self.place(peer, self.candidates[peer])
        })
    }

    /// Goes once through the units, and says whether it filled any cell.
    fn place_hidden_singles(&mut self) -> Option<bool> {
        let mut progress = false;
        for unit in &UNITS {
            let (mut once, mut twice, mut filled) = (0, 0, 0);
            for &cell in unit {
                let mask = self.candidates[usize::from(cell)];
                twice |= once & mask;
                once |= mask;
                filled |= if is_single(mask) { mask } else { 0 };
            }
            if once != ALL_DIGITS {
                return None;
            }
            for digit in each_digit(once & !twice & !filled) {
                let mut cells = unit.iter().map(|&cell| usize::from(cell));
                let cell = cells.find(|&cell| self.candidates[cell] & digit != 0)?;
                self.place(cell, digit)?;
                progress = true;
            }
        }
        Some(progress)
    }

    /// `None` when every cell is filled.
    fn cell_with_fewest_candidates(&self) -> Option<usize> {
        let count = |cell: &usize| self.candidates[*cell].count_ones();
        let open = || (0..CELLS).filter(|&cell| !is_single(self.candidates[cell]));
        // No open cell has fewer than two, so the first such cell ends the hunt.
        open().find(|cell| count(cell) == 2).or_else(|| open().min_by_key(count))
    }
}

fn is_single(mask: u16) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// Each digit of a mask, as a mask of its own.
fn each_digit(mask: u16) -> impl Iterator<Item = u16> {
    each_index(mask.into()).map(|index| 1 << index)
}

/// The positions of the set bits, lowest first.
fn each_index(mut mask: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}
