// passes
pub fn count_placements(n: usize, blocked: &[(usize, usize)]) -> u64 {
    let mut open = vec![(1u64 << n) - 1; n];
    for &(row, col) in blocked {
        open[row] ^= 1 << col;
    }
    // Bottom row first, on an explicit stack.
    let mut stack = vec![(n - 1, open[n - 1], 0u64, 0u64, 0u64)];
    let mut count = 0;
    while let Some((row, mut free, cols, left, right)) = stack.pop() {
        if row == 0 {
            count += u64::from(free.count_ones());
            continue;
        }
        while free != 0 {
            let bit = 1 << free.ilog2();
            free ^= bit;
            let (cols, left, right) = (cols | bit, (left | bit) << 1, (right | bit) >> 1);
            let next = open[row - 1] & !(cols | left | right);
            if next != 0 {
                stack.push((row - 1, next, cols, left, right));
            }
        }
    }
    count
}
