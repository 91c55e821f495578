pub fn count_n_queens(n: usize) -> u64 {
    count((1 << n) - 1, 0, 0, 0)
}

fn count(full: u32, cols: u32, left: u32, right: u32) -> u64 {
    if cols == full {
        return 1;
    }
    let mut total = 0;
    let free = full & !(cols | left | right);
    while free != 0 {
        let bit = 1 << free.trailing_zeros();
        total += count(full, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    total
}
