//! Sets of columns as integers: bit `col` stands for that column of the row being filled.

pub fn count_placements(n: usize, blocked: &[(usize, usize)]) -> u64 {
    let whole_row: u32 = (1 << n) - 1;
    let mut open = vec![whole_row; n];
    for &(row, col) in blocked {
        open[row] &= !(1 << col);
    }
    count(&open, 0, 0, 0)
}

/// `open` holds the unblocked squares of each row that is left. The masks hold the squares of the
/// first of them that are attacked from above, along a `\` diagonal and along a `/` diagonal.
fn count(open: &[u32], columns: u32, falling: u32, rising: u32) -> u64 {
    let [row, below @ ..] = open else {
        return 1;
    };
    let mut safe = row & !(columns | falling | rising);
    let mut total = 0;
    while safe != 0 {
        // Choose the lowest bit.
        let queen = safe.isolate_lowest_one();
        safe ^= queen;
        // Explore. One row down, each diagonal is one column further along.
        total += count(below, columns | queen, (falling | queen) << 1, (rising | queen) >> 1);
        // There is nothing to un-choose: the call had its own copies of the masks.
    }
    total
}
