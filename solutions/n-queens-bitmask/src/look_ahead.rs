//! Works out the next row's safe squares before the call, and makes no call if there are none.

pub fn count_placements(n: usize, blocked: &[(usize, usize)]) -> u64 {
    let mut open = vec![(1 << n) - 1; n];
    for &(row, col) in blocked {
        open[row] &= !(1 << col);
    }
    open.split_first().map_or(1, |(&top, below)| count(top, below, 0, 0, 0))
}

/// `safe` holds the squares to try in this row, and `open` the unblocked ones of the rows below.
fn count(mut safe: u32, open: &[u32], columns: u32, falling: u32, rising: u32) -> u64 {
    let [next_row, below @ ..] = open else {
        return safe.count_ones().into(); // Each safe square of the last row completes a board.
    };
    let mut total = 0;
    while safe != 0 {
        let queen = safe.isolate_lowest_one();
        safe ^= queen;
        let (columns, falling, rising) =
            (columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        let next_safe = next_row & !(columns | falling | rising);
        if next_safe != 0 {
            total += count(next_safe, below, columns, falling, rising);
        }
    }
    total
}
