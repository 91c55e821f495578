// fails: rust-pitfall
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, row: usize, at: &mut [usize; 8], out: &mut Vec<Vec<String>>) {
        let q = at[..row].to_vec();
        if row == n {
            return out.push(draw(n, &q));
        }
        for c in 0..n {
            if safe(&q, c) {
                at[row] = c;
                go(n, row + 1, at, out);
            }
        }
    }
    let mut out = vec![];
    go(n, 0, &mut [0; 8], &mut out);
    out
}

fn safe(q: &[usize], c: usize) -> bool {
    q.iter().rev().zip(1..).all(|(&o, d)| o != c && o.abs_diff(c) != d)
}

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
