// fails: wrong-choices
fn rec(n: usize, r: usize, c: u32, a: u32, b: u32) -> u64 {
    if r == n {
        return 1;
    }
    let mut ways = 0;
    for x in 0..n {
        let bit = 1 << x;
        if (c | a | b) & bit == 0 {
            ways += rec(n, r + 1, c | bit, (a | bit) << 1, (b | bit) >> 1);
        }
    }
    ways
}

pub fn count_n_queens(n: usize) -> u64 {
    (0..n / 2).map(|x| 2 * rec(n, 1, 1 << x, 2 << x, (1 << x) >> 1)).sum()
}
