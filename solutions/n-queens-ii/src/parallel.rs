//! The fastest counter, on every core.
//!
//! `fastest` already cuts the search into thousands of frames that share nothing, so the step up is
//! one parallel iterator. Some frames take far longer than others; rayon evens that out, as a
//! thread that runs dry takes work from a busy one.

use rayon::prelude::*;

use crate::fastest::frames::{Frame, distinct_frames};
use crate::fastest::{self, FRAMED_SIZES};

/// Counts the ways to place `n` queens on an `n` × `n` board so that none attacks another.
/// Above n = 18 it uses one core.
///
/// # Panics
///
/// If `n` is over 32.
pub fn count_n_queens(n: usize) -> u64 {
    if !FRAMED_SIZES.contains(&n) {
        return fastest::count_n_queens(n);
    }
    distinct_frames(n)
        .par_iter()
        .with_max_len(1) // or one thread may be left alone with a long run of slow frames
        .map(Frame::count_boards)
        .sum()
}
