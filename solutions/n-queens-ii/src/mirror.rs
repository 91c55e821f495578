//! Bitmasks on half of the top row.
//!
//! Mirroring pairs each board whose top queen is in the left half with one whose top queen is in the
//! right half. The middle column of an odd board is its own mirror image, so it counts once.

/// # Panics
///
/// If `n` is over 32.
pub fn count_n_queens(n: usize) -> u64 {
    assert!(n <= 32, "n is {n}, but at most 32 fits a mask");
    if n == 0 {
        return 1;
    }
    let whole_row = u32::MAX >> (32 - n);
    let with_top_queen_in = |col: usize| {
        let queen = 1 << col;
        count_completions(whole_row, queen, queen << 1, queen >> 1)
    };
    let left_half: u64 = (0..n / 2).map(with_top_queen_in).sum();
    let middle = if n % 2 == 1 { with_top_queen_in(n / 2) } else { 0 };
    2 * left_half + middle
}

/// As in `bitmask`. It is repeated so that this file can be pasted into the exercise.
fn count_completions(whole_row: u32, columns: u32, falling: u32, rising: u32) -> u64 {
    if columns == whole_row {
        return 1;
    }
    let mut count = 0;
    let mut untried = whole_row & !(columns | falling | rising);
    while untried != 0 {
        let queen = untried.isolate_lowest_one();
        untried ^= queen;
        count += count_completions(
            whole_row,
            columns | queen,
            (falling | queen) << 1,
            (rising | queen) >> 1,
        );
    }
    count
}
