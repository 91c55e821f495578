//! Bitmasks, with fewer boards to look at and less time spent on each.
//!
//! 1. **Symmetry** (`frames`). The queens on the board's four edges, its *frame*, are placed first.
//!    Turning or flipping a frame gives up to eight frames with equally many completions, so only
//!    one of them is searched. The other rows are filled from the middle outwards, where most
//!    diagonals cross.
//! 2. **Forward checking** (`rows`). A board is the safe squares of every row that is left, and it is
//!    dead as soon as any of them has none.
//! 3. **No guessing by the processor** (`batches`). The plain counter spends much of its time
//!    recovering from a branch that cannot be predicted: "is there a safe square left?". Here a
//!    whole batch of boards advances in one loop, which adds that answer to an index.

mod batches;
pub(crate) mod frames;
mod rows;

use std::ops::RangeInclusive;

use frames::{Frame, distinct_frames};

/// On these boards a frame leaves at least one row to fill, and at most the 16 columns of a mask.
pub(crate) const FRAMED_SIZES: RangeInclusive<usize> = 5..=18;

/// Counts the ways to place `n` queens on an `n` × `n` board so that none attacks another.
/// Above n = 18 it is no faster than [`crate::mirror`].
///
/// # Panics
///
/// If `n` is over 32.
pub fn count_n_queens(n: usize) -> u64 {
    if !FRAMED_SIZES.contains(&n) {
        return crate::mirror::count_n_queens(n);
    }
    distinct_frames(n).iter().map(Frame::count_boards).sum()
}
