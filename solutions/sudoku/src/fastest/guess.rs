//! Where to guess: at a cell with few candidates, and of those, the one with the most open peers.
//! A guess there rules out the most, so a wrong one fails soonest.

use super::band::{self, Band};
use super::each_index;
use super::grid::{Cell, Grid};

/// A set of cells of the whole board: its three bands, end to end.
type Cells = u128;

const BAND_BITS: usize = Band::BITS as usize;

/// For each position in [`Cells`], the cells that share its row, column or box.
static PEERS: [Cells; 3 * BAND_BITS] = {
    let mut peers = [0; 3 * BAND_BITS];
    let mut pair = 0;
    while pair < 81 * 81 {
        let (cell, other) = (pair / 81, pair % 81);
        let same_box = cell / 27 == other / 27 && cell % 9 / 3 == other % 9 / 3;
        if cell != other && (cell / 9 == other / 9 || cell % 9 == other % 9 || same_box) {
            peers[position(cell)] |= 1 << position(other);
        }
        pair += 1;
    }
    peers
};

/// The position in [`Cells`] of a cell that is numbered in reading order.
const fn position(cell: usize) -> usize {
    cell / 27 * BAND_BITS + band::bit_index(cell / 9, cell % 9)
}

/// `None` when every cell is filled.
pub fn best_cell(grid: &Grid) -> Option<Cell> {
    let open = join(grid.open_cells());
    let mut shortlist = join(grid.open_cells_with_at_most::<2>());
    if shortlist == 0 {
        shortlist = join(grid.open_cells_with_at_most::<3>());
    }
    if shortlist == 0 {
        shortlist = open;
    }
    let best =
        each_index(shortlist).max_by_key(|&position| (open & PEERS[position]).count_ones())?;
    Some(Cell { band: best / BAND_BITS, mask: 1 << (best % BAND_BITS) })
}

fn join([top, centre, bottom]: [Band; 3]) -> Cells {
    Cells::from(top) | Cells::from(centre) << BAND_BITS | Cells::from(bottom) << (2 * BAND_BITS)
}
