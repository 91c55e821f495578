// fails: wrong-check
fn attacked(b: &[Vec<char>], row: usize, col: usize) -> bool {
    let n = b.len();
    for r in 0..row {
        let d = row - r;
        if b[r][col] == 'Q'
            || (col > d && b[r][col - d] == 'Q')
            || (col + d < n && b[r][col + d] == 'Q')
        {
            return true;
        }
    }
    false
}

fn fill(b: &mut Vec<Vec<char>>, row: usize) -> u64 {
    if row == b.len() {
        return 1;
    }
    let mut sum = 0;
    for col in 0..b.len() {
        if !attacked(b, row, col) {
            b[row][col] = 'Q';
            sum += fill(b, row + 1);
            b[row][col] = '.';
        }
    }
    sum
}

pub fn count_n_queens(n: usize) -> u64 {
    fill(&mut vec![vec!['.'; n]; n], 0)
}
