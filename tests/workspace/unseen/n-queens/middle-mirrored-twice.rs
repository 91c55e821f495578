// fails: duplicates
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, q: Vec<usize>, out: &mut Vec<Vec<String>>) {
        if q.len() == n {
            out.push(draw(n, &q));
            let q: Vec<usize> = q.iter().map(|c| n - 1 - c).collect();
            return out.push(draw(n, &q));
        }
        let width = if q.is_empty() { n.div_ceil(2) } else { n };
        for c in 0..width {
            if safe(&q, c) {
                go(n, [q.as_slice(), &[c]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(n, vec![], &mut out);
    out
}

fn safe(q: &[usize], c: usize) -> bool {
    q.iter().rev().zip(1..).all(|(&o, d)| o != c && o.abs_diff(c) != d)
}

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
