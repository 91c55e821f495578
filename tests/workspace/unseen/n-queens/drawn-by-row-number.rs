// fails: output-format
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, q: Vec<usize>, out: &mut Vec<Vec<String>>) {
        if q.len() == n {
            return out.push(
                (0..n).map(|r| (0..n).map(|c| if c == r { 'Q' } else { '.' }).collect()).collect(),
            );
        }
        for c in 0..n {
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
