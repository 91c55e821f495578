// fails: missing-undo
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn go(b: &mut Vec<Vec<char>>, col: usize, out: &mut Vec<Vec<String>>) {
        let n = b.len();
        if col == n {
            return out.push(b.iter().map(|r| r.iter().collect()).collect());
        }
        for row in 0..n {
            if (0..n).all(|r| {
                (0..col).all(|c| b[r][c] == '.' || (r != row && r.abs_diff(row) != col - c))
            }) {
                b[row][col] = 'Q';
                go(b, col + 1, out);
            }
        }
    }
    let mut out = vec![];
    go(&mut vec![vec!['.'; n]; n], 0, &mut out);
    out
}
