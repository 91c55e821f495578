// fails: no-pruning
pub fn count_n_queens(n: usize) -> u64 {
    let valid = |q: &[usize]| (0..n).all(|a| (0..a).all(|b| q[a] != q[b] && q[a].abs_diff(q[b]) != a - b));
    let mut q = vec![0; n];
    let mut count = 0;
    loop {
        if valid(&q) {
            count += 1;
        }
        let Some(i) = q.iter().rposition(|&c| c + 1 < n) else { return count };
        q[i] += 1;
        q[i + 1..].fill(0);
    }
}
