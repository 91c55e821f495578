//! The rules for one digit, as arithmetic on masks.
//!
//! A *band* is three boxes side by side, and a *stack* is three boxes one above another. A set of
//! cells in a band is one `u32`, with these bit numbers:
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8    guard  9
//! 10 11 12 | 13 14 15 | 16 17 18    guard 19
//! 20 21 22 | 23 24 25 | 26 27 28    guard 29
//! ```
//!
//! The *guard* after each row is no cell. It stops a borrow, so that one subtraction acts on the
//! three rows separately. Arithmetic is written `wrapping_`, as overflow checks would stop the
//! compiler from using vector instructions. Constants are octal: one figure for each box.

/// A set of cells in one band.
pub type Band = u32;

const ROW_STRIDE: usize = 10;
/// Multiplying one row's pattern by this repeats it in all three.
const EACH_ROW: Band = 1 | 1 << ROW_STRIDE | 1 << (2 * ROW_STRIDE);
const GUARDS: Band = EACH_ROW << 9;
pub const ALL_CELLS: Band = 0o777 * EACH_ROW;
/// The left, middle and right columns of all three boxes.
const LEFT: Band = 0o111 * EACH_ROW;
const MIDDLE: Band = LEFT << 1;
const RIGHT: Band = LEFT << 2;

/// The bit number of a cell within its band. `row` is a row of the whole board.
pub const fn bit_index(row: usize, column: usize) -> usize {
    row % 3 * ROW_STRIDE + column
}

/// The first column of `row` that is in the set.
pub fn first_column(cells: Band, row: usize) -> usize {
    (cells >> bit_index(row, 0)).trailing_zeros() as usize
}

/// Zero if every row has a cell: taking one from an empty row borrows from its guard.
pub fn empty_row_flags(cells: Band) -> u32 {
    cells.wrapping_sub(EACH_ROW) & GUARDS
}

/// The cells that are alone in their row. Meaningless if a row is empty.
pub fn alone_in_row(cells: Band) -> Band {
    let all_but_first = cells & cells.wrapping_sub(EACH_ROW);
    cells & empty_rows(all_but_first)
}

/// Narrows each row that has a `forced` cell to that cell.
///
/// Of two forced cells in a row only the first is kept. The other is left with no digit at all,
/// which is how the contradiction comes to light.
pub fn narrow_to_forced(places: Band, forced: Band) -> Band {
    let first_forced = forced & GUARDS.wrapping_sub(forced); // `x & -x`, row by row
    first_forced | places & empty_rows(forced)
}

/// Every cell of the rows in which the set has none.
fn empty_rows(cells: Band) -> Band {
    let untouched_guards = GUARDS.wrapping_sub(cells) & GUARDS;
    untouched_guards.wrapping_sub(untouched_guards >> 9)
}

/// Locked candidates across a band.
///
/// The digit appears once in each row and once in each box, so it pairs the three rows off with the
/// three boxes. A *triad*, the three cells where a row meets a box, can hold the digit only if the
/// other two rows can be paired off with the other two boxes. There are just two ways to do that.
pub fn lock_rows(places: Band) -> Band {
    // From here on, a triad's left cell stands for the whole triad.
    let triads = (places | places >> 1 | places >> 2) & LEFT;
    // These rotations spill bits, but never onto a left cell, so one mask at the end cleans up.
    let next_box = triads >> 3 | triads << 6;
    let previous_box = triads >> 6 | triads << 3;
    let one_way = next_box & from_next_row(previous_box);
    let other_way = previous_box & from_next_row(next_box);
    let possible = from_next_row(one_way | other_way) & LEFT;
    places & possible.wrapping_mul(0b111)
}

/// Gives each row the bits of the row below it. The last row gets those of the first.
fn from_next_row(cells: Band) -> Band {
    cells >> ROW_STRIDE | cells << (2 * ROW_STRIDE)
}

/// Locked candidates down all three stacks: the rule of [`lock_rows`], turned on its side.
///
/// A box can hold the digit in a column only if the stack's other two boxes can be paired off with
/// its other two columns. `one` and `other` are the digit's places in the other two bands.
pub fn lock_columns(places: Band, one: Band, other: Band) -> Band {
    let (one, other) = (whole_columns(one), whole_columns(other));
    let one_way = from_next_column(one) & from_previous_column(other);
    let other_way = from_previous_column(one) & from_next_column(other);
    places & (one_way | other_way)
}

/// Spreads each cell up and down its column. The spill past the last row is never looked at.
fn whole_columns(cells: Band) -> Band {
    let upwards = cells >> ROW_STRIDE | cells >> (2 * ROW_STRIDE);
    let downwards = cells << ROW_STRIDE | cells << (2 * ROW_STRIDE);
    cells | upwards | downwards
}

/// Gives each column the bits of the one to its right, wrapping round within the box.
fn from_next_column(cells: Band) -> Band {
    cells >> 1 & (LEFT | MIDDLE) | cells << 2 & RIGHT
}

/// Gives each column the bits of the one to its left, wrapping round within the box.
fn from_previous_column(cells: Band) -> Band {
    cells << 1 & (MIDDLE | RIGHT) | cells >> 2 & LEFT
}
