// fails: wrong-check
fn safe(b: &Vec<Vec<char>>, row: usize, col: usize, n: usize) -> bool {
    for d in 1..=row {
        let r = row - d;
        if b[r][col] == 'Q' {
            return false;
        }
        if col >= d && b[r][col - d] == 'Q' {
            return false;
        }
        if col + d < n - 1 && b[r][col + d] == 'Q' {
            return false;
        }
    }
    true
}

fn place(b: &mut Vec<Vec<char>>, row: usize, n: usize, res: &mut Vec<Vec<String>>) {
    if row == n {
        res.push(b.iter().map(|r| r.iter().collect()).collect());
        return;
    }
    for col in 0..n {
        if safe(b, row, col, n) {
            b[row][col] = 'Q';
            place(b, row + 1, n, res);
            b[row][col] = '.';
        }
    }
}

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut res = vec![];
    place(&mut vec![vec!['.'; n]; n], 0, n, &mut res);
    res
}
