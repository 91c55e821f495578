//! What is known about a board, and the sweep that deduces more.
//!
//! Digits are numbered from 0 here. Each rule has a short loop of its own over all the digits,
//! which the compiler turns into vector instructions. One loop for all the rules is slower, as each
//! step then waits for the one before.

use std::ops::BitOr;

use super::band::{self, ALL_CELLS, Band};
use super::each_index;

const DIGITS: usize = 9;

/// The grid has no completion.
pub struct Contradiction;

#[derive(Clone, Copy)]
pub struct Cell {
    pub band: usize,
    /// The cell's bit in its band.
    pub mask: Band,
}

/// Every field is indexed by band first.
#[derive(Clone)]
pub struct Grid {
    /// Where each digit may go.
    places: [[Band; DIGITS]; 3],
    /// Where each digit is known to go.
    placed: [[Band; DIGITS]; 3],
    /// The cells in which some digit is placed.
    filled: [Band; 3],
    /// The open cells that have one candidate left, for the next sweep to fill.
    naked_singles: [Band; 3],
}

impl Grid {
    /// `None` if a given is over 9. Givens that clash are left for `propagate` to find.
    pub fn from_givens(board: &[[u8; 9]; 9]) -> Option<Grid> {
        // Treating a blank as one more value saves a branch on every cell.
        let mut cells_with = [[0; 1 + DIGITS]; 3];
        for (row, givens) in board.iter().enumerate() {
            for (column, &given) in givens.iter().enumerate() {
                *cells_with[row / 3].get_mut(usize::from(given))? |=
                    1 << band::bit_index(row, column);
            }
        }
        Some(Grid {
            places: [[ALL_CELLS; DIGITS]; 3],
            placed: cells_with.map(|[_blanks, givens @ ..]| givens),
            filled: cells_with.map(|[blanks, ..]| ALL_CELLS & !blanks),
            naked_singles: [0; 3],
        })
    }

    /// Copies out a grid that has no open cell.
    pub fn write_to(&self, board: &mut [[u8; 9]; 9]) {
        for (row, cells) in board.iter_mut().enumerate() {
            for (digit, &placed) in self.placed[row / 3].iter().enumerate() {
                cells[band::first_column(placed, row)] = digit as u8 + 1;
            }
        }
    }

    pub fn open_cells(&self) -> [Band; 3] {
        self.filled.map(|filled| ALL_CELLS & !filled)
    }

    /// The open cells that have no more than `MOST` candidates.
    pub fn open_cells_with_at_most<const MOST: usize>(&self) -> [Band; 3] {
        std::array::from_fn(|band| {
            // `over[k]` holds the cells in which more than `k` digits have been seen so far.
            let (mut over, mut too_many) = ([0; MOST], 0);
            for &places in &self.places[band] {
                too_many |= over[MOST - 1] & places;
                for k in (1..MOST).rev() {
                    over[k] |= over[k - 1] & places;
                }
                over[0] |= places;
            }
            ALL_CELLS & !self.filled[band] & !too_many
        })
    }

    pub fn digits_for(&self, cell: Cell) -> impl Iterator<Item = usize> {
        let fits = |digit: usize| self.places[cell.band][digit] & cell.mask != 0;
        let digits: u32 = (0..DIGITS).map(|digit| u32::from(fits(digit)) << digit).sum();
        each_index(digits.into())
    }

    /// Notes the digit down. The consequences are left to `propagate`.
    pub fn place(&mut self, cell: Cell, digit: usize) {
        self.placed[cell.band][digit] |= cell.mask;
        self.filled[cell.band] |= cell.mask;
    }

    /// Sweeps until a sweep finds no cell to fill.
    pub fn propagate(&mut self) -> Result<(), Contradiction> {
        loop {
            self.apply_placements();
            self.lock_rows();
            self.lock_columns();
            self.place_hidden_singles();
            if !self.take_stock()? {
                return Ok(());
            }
        }
    }

    /// A filled cell loses its other digits, and a forced cell clears its digit from the row.
    fn apply_placements(&mut self) {
        let (filled, naked_singles) = (self.filled, self.naked_singles);
        for_each_digit(|digit| {
            for band in 0..3 {
                let places = &mut self.places[band][digit];
                let forced = self.placed[band][digit] | *places & naked_singles[band];
                *places = band::narrow_to_forced(*places & !filled[band], forced);
            }
        });
    }

    /// Among other things, this clears a placed digit from the rest of its box.
    fn lock_rows(&mut self) {
        for_each_digit(|digit| {
            for places in &mut self.places {
                places[digit] = band::lock_rows(places[digit]);
            }
        });
    }

    /// Among other things, this clears a placed digit from the rest of its column.
    fn lock_columns(&mut self) {
        let [top, centre, bottom] = &mut self.places;
        for_each_digit(|digit| {
            let (upper, middle, lower) = (top[digit], centre[digit], bottom[digit]);
            top[digit] = band::lock_columns(upper, middle, lower);
            centre[digit] = band::lock_columns(middle, upper, lower);
            bottom[digit] = band::lock_columns(lower, upper, middle);
        });
    }

    /// Rows are enough: locking turns the last place in a box or column into the last in its row.
    fn place_hidden_singles(&mut self) {
        for_each_digit(|digit| {
            for band in 0..3 {
                self.placed[band][digit] = band::alone_in_row(self.places[band][digit]);
            }
        });
    }

    /// Looks across the digits for filled cells and naked singles, and says whether any is new.
    fn take_stock(&mut self) -> Result<bool, Contradiction> {
        let (mut faults, mut news) = (0, 0);
        for band in 0..3 {
            let (mut once, mut twice) = (0, 0);
            for places in self.places[band] {
                faults |= band::empty_row_flags(places); // a row with no room for the digit
                twice |= once & places;
                once |= places;
            }
            faults |= ALL_CELLS & !once; // a cell that no digit fits

            // A sum differs from a union only if it carries: if two digits need the same cell.
            let filled = self.placed[band].into_iter().fold(0, Band::bitor);
            faults |= filled ^ self.placed[band].into_iter().fold(0, Band::wrapping_add);

            self.naked_singles[band] = once & !twice & !filled;
            news |= self.naked_singles[band] | filled & !self.filled[band];
            self.filled[band] = filled;
        }
        if faults == 0 { Ok(news != 0) } else { Err(Contradiction) }
    }
}

/// Eight digits fill two vectors of four exactly, so the ninth is kept out of the loop. It runs
/// alongside them, on the processor's ordinary registers.
fn for_each_digit(mut rule: impl FnMut(usize)) {
    rule(DIGITS - 1);
    for digit in 0..DIGITS - 1 {
        rule(digit);
    }
}
