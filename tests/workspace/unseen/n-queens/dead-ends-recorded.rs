// fails: wrong-base-case
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, q: Vec<usize>, out: &mut Vec<Vec<String>>) {
        let free: Vec<usize> = (0..n).filter(|&c| safe(&q, c)).collect();
        if free.is_empty() {
            out.push(draw(n, &q));
        }
        for c in free {
            go(n, [q.as_slice(), &[c]].concat(), out);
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
