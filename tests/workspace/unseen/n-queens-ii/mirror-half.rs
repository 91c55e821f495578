// fails: wrong-choices
fn count(all: u32, cols: u32, left: u32, right: u32) -> u64 {
    if cols == all {
        return 1;
    }
    let mut open = all & !(cols | left | right);
    let mut total = 0;
    while open > 0 {
        let q = 1 << open.trailing_zeros();
        open &= open - 1;
        total += count(all, cols | q, (left | q) << 1, (right | q) >> 1);
    }
    total
}

pub fn count_n_queens(n: usize) -> u64 {
    let all = (1u32 << n) - 1;
    (0..(n + 1) / 2).map(|c| 1u32 << c).map(|q| 2 * count(all, q, q << 1, q >> 1)).sum()
}
