//! Propagation turned on its side: one mask for each digit, and every rule applied everywhere.
//!
//! `propagation` asks "which digits fit this cell?" and chases each change from peer to peer. This
//! solver asks "where does this digit fit?", and keeps the answer for three rows in one `u32`.
//! A few shifts then apply a rule to 27 cells, which makes two things affordable:
//!
//! - a stronger rule, *locked candidates*, so that there are fewer guesses;
//! - not tracking what changed. A sweep applies every rule to every digit without a branch, so the
//!   compiler can work on four digits with each instruction.
//!
//! Read `band` for the rules, `grid` for the sweep, and `guess` for where to guess.

mod band;
mod grid;
mod guess;

use std::ops::ControlFlow;

use grid::Grid;

/// Fills the empty cells (the zeros) and returns `true`, or returns `false` and leaves the board
/// unchanged if it has no completion. Givens that clash, or are over 9, have none.
pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let Some(mut grid) = Grid::from_givens(board) else {
        return false;
    };
    let stop_at_first = &mut |solution: &Grid| {
        solution.write_to(board);
        ControlFlow::Break(())
    };
    search(&mut grid, stop_at_first).is_break()
}

/// Counts the board's completions, and stops on reaching `limit`.
/// A limit of 2 is enough to tell whether a puzzle has exactly one.
pub fn count_solutions(board: &[[u8; 9]; 9], limit: usize) -> usize {
    let mut count = 0;
    if limit > 0
        && let Some(mut grid) = Grid::from_givens(board)
    {
        let _ = search(&mut grid, &mut |_| {
            count += 1;
            if count < limit { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
    }
    count
}

/// Shows each completion of the grid to `visit`, until it says to break.
fn search(grid: &mut Grid, visit: &mut impl FnMut(&Grid) -> ControlFlow<()>) -> ControlFlow<()> {
    if grid.propagate().is_err() {
        return ControlFlow::Continue(());
    }
    let Some(cell) = guess::best_cell(grid) else {
        return visit(grid);
    };
    for digit in grid.digits_for(cell) {
        let mut copy = grid.clone(); // so there is nothing to un-choose
        copy.place(cell, digit); // choose
        search(&mut copy, visit)?; // explore
    }
    ControlFlow::Continue(())
}

/// The positions of the set bits, lowest first.
fn each_index(mut mask: u128) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (mask != 0).then(|| mask.trailing_zeros() as usize)?;
        mask &= mask - 1;
        Some(index)
    })
}
