// fails: bad-undo
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn paint(hit: &mut [Vec<bool>], row: usize, col: usize, on: bool) {
        for r in row + 1..hit.len() {
            for c in 0..hit.len() {
                if c == col || c.abs_diff(col) == r - row {
                    hit[r][c] = on;
                }
            }
        }
    }
    fn go(n: usize, hit: &mut [Vec<bool>], q: &mut Vec<usize>, out: &mut Vec<Vec<String>>) {
        let row = q.len();
        if row == n {
            return out.push(draw(n, &q));
        }
        for c in 0..n {
            if !hit[row][c] {
                paint(hit, row, c, true);
                q.push(c);
                go(n, hit, q, out);
                q.pop();
                paint(hit, row, c, false);
            }
        }
    }
    let mut out = vec![];
    go(n, &mut vec![vec![false; n]; n], &mut vec![], &mut out);
    out
}

fn draw(n: usize, q: &[usize]) -> Vec<String> {
    q.iter().map(|&c| (0..n).map(|i| if i == c { 'Q' } else { '.' }).collect()).collect()
}
