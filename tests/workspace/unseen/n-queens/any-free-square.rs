// fails: duplicates,wrong-choices
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, at: &mut Vec<(usize, usize)>, out: &mut Vec<Vec<String>>) {
        if at.len() == n {
            let mut rows = at.clone();
            rows.sort();
            let q: Vec<usize> = rows.iter().map(|s| s.1).collect();
            return out.push(draw(n, &q));
        }
        for r in 0..n {
            for c in 0..n {
                if at.iter().all(|&(a, b)| a != r && b != c && a.abs_diff(r) != b.abs_diff(c)) {
                    at.push((r, c));
                    go(n, at, out);
                    at.pop();
                }
            }
        }
    }
    let mut out = vec![];
    go(n, &mut vec![], &mut out);
    out
}

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
