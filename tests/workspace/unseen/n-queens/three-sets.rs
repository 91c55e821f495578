// fails: missing-undo
use std::collections::HashSet;

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    fn bt(r: i32, n: i32, cols: &mut HashSet<i32>, neg: &mut HashSet<i32>, pos: &mut HashSet<i32>, board: &mut Vec<Vec<u8>>, ans: &mut Vec<Vec<String>>) {
        if r == n {
            ans.push(board.iter().map(|row| String::from_utf8(row.clone()).unwrap()).collect());
            return;
        }
        for c in 0..n {
            if cols.contains(&c) || neg.contains(&(r - c)) || pos.contains(&(r + c)) {
                continue;
            }
            cols.insert(c);
            neg.insert(r - c);
            pos.insert(r + c);
            board[r as usize][c as usize] = b'Q';
            bt(r + 1, n, cols, neg, pos, board, ans);
            board[r as usize][c as usize] = b'.';
            cols.remove(&c);
            neg.remove(&(r - c));
        }
    }
    let mut ans = vec![];
    bt(0, n as i32, &mut HashSet::new(), &mut HashSet::new(), &mut HashSet::new(), &mut vec![vec![b'.'; n]; n], &mut ans);
    ans
}
