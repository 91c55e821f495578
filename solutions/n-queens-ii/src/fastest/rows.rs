//! Fills the rows inside a frame, and strikes each queen's attacks from all the rows that are left.

use super::batches::{Batches, LANES};

/// The frame holds both edge columns, so bit 0 is column 1.
pub(super) type Squares = u16;
pub(super) const COLUMNS: usize = Squares::BITS as usize;

/// A row to fill.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub index: usize,
    pub safe: Squares,
}

impl Row {
    /// The squares of `other` that a queen in this row does not attack.
    pub fn spares(self, column: usize, other: Row) -> Squares {
        let (queen, distance) = (1_u64 << column, self.index.abs_diff(other.index));
        !(queen | queen << distance | queen >> distance) as Squares
    }
}

/// Counts the ways to put a queen in each of `rows`, which are filled in this order.
pub(super) fn count_completions(rows: &[Row]) -> u64 {
    let mut batches = Batches::new(&rows[rows.len().saturating_sub(LANES)..]);
    fill(rows, &mut batches);
    batches.finish()
}

/// The first rows hold a small part of the tree, so plain recursion will do for them.
fn fill(rows: &[Row], batches: &mut Batches) {
    if rows.iter().any(|row| row.safe == 0) {
        return;
    }
    if rows.len() <= LANES {
        return batches.add(rows);
    }
    let (row, rest) = (rows[0], &rows[1..]);
    let mut narrowed = [Row::default(); COLUMNS];
    let mut untried = row.safe;
    while untried != 0 {
        let column = untried.trailing_zeros() as usize;
        untried &= untried - 1;
        for (slot, &other) in narrowed.iter_mut().zip(rest) {
            *slot = Row { safe: other.safe & row.spares(column, other), ..other };
        }
        fill(&narrowed[..rest.len()], batches);
    }
}
