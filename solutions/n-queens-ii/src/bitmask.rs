//! The three sets become three integers.
//!
//! Bit `i` of each mask says that column `i` of the current row is attacked. A diagonal moves one
//! column sideways with every row, so stepping down a row is a shift. One expression then finds all
//! the safe squares of a row, and as the masks are passed by value there is nothing to undo.

/// The widest board whose row fits in a mask.
const MAX_SIZE: usize = u32::BITS as usize;

/// Counts the ways to place `n` queens on an `n` × `n` board so that none attacks another.
///
/// # Panics
///
/// If `n` is over 32.
pub fn count_n_queens(n: usize) -> u64 {
    assert!(n <= MAX_SIZE, "n is {n}, but at most {MAX_SIZE} fits a mask");
    let whole_row = ((1u64 << n) - 1) as u32;
    count_completions(whole_row, 0, 0, 0)
}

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
