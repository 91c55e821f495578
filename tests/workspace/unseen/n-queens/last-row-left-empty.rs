// fails: wrong-base-case
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, q: Vec<usize>, out: &mut Vec<Vec<String>>) {
        if q.len() + 1 == n {
            let mut b: Vec<String> = draw(n, &q);
            b.push(".".repeat(n));
            return out.push(b);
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

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
