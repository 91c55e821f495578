// fails: wrong-check
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, q: Vec<usize>, out: &mut Vec<Vec<String>>) {
        let r = q.len();
        if r == n {
            return out.push(draw(n, &q));
        }
        for c in 0..n {
            if q.iter()
                .enumerate()
                .all(|(a, &b)| b != c && a + b != r + c && (a + n - b) % n != (r + n - c) % n)
            {
                go(n, [q.as_slice(), &[c]].concat(), out);
            }
        }
    }
    let mut out = vec![];
    go(n, vec![], &mut out);
    out
}

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
