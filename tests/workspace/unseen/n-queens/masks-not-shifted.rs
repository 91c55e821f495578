// fails: wrong-check
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(n: usize, cols: u32, l: u32, r: u32, q: &mut Vec<usize>, out: &mut Vec<Vec<String>>) {
        if q.len() == n {
            out.push(draw(n, &q));
        }
        for c in 0..n {
            let bit = 1 << c;
            if (cols | l | r) & bit == 0 {
                q.push(c);
                go(n, cols | bit, l | bit << 1, r | bit >> 1, q, out);
                q.pop();
            }
        }
    }
    let mut out = vec![];
    go(n, 0, 0, 0, &mut vec![], &mut out);
    out
}

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
