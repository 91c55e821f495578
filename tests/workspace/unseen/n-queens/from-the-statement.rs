// passes
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    // Column by column: entry `col` is the row of that column's queen.
    let mut boards = Vec::new();
    let mut todo: Vec<Vec<usize>> = vec![vec![]];
    while let Some(rows) = todo.pop() {
        if rows.len() == n {
            boards.push(
                (0..n)
                    .map(|row| rows.iter().map(|&r| if r == row { 'Q' } else { '.' }).collect())
                    .collect(),
            );
            continue;
        }
        todo.extend(
            (0..n)
                .filter(|&row| {
                    rows.iter().rev().zip(1..).all(|(&r, gap)| r != row && r.abs_diff(row) != gap)
                })
                .map(|row| [&rows[..], &[row]].concat()),
        );
    }
    boards
}
