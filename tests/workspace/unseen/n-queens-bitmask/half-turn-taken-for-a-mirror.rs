// fails: wrong-check,wrong-choices
pub fn count_placements(n: usize, blocked: &[(usize, usize)]) -> u64 {
    let mut open = vec![(1_u32 << n) - 1; n];
    for &(r, c) in blocked {
        open[r] &= !(1 << c);
    }
    let is_symmetric = blocked.iter().all(|&(r, c)| blocked.contains(&(n - 1 - r, n - 1 - c)));
    if n % 2 == 0 && is_symmetric {
        open[0] &= (1 << (n / 2)) - 1;
        return 2 * go(&open, 0, 0, 0);
    }
    go(&open, 0, 0, 0)
}

fn go(open: &[u32], cols: u32, left: u32, right: u32) -> u64 {
    let Some((row, below)) = open.split_first() else { return 1 };
    let (mut free, mut total) = (row & !(cols | left | right), 0);
    while free != 0 {
        let bit = 1 << free.trailing_zeros();
        free ^= bit;
        total += go(below, cols | bit, (left | bit) << 1, (right | bit) >> 1);
    }
    total
}
