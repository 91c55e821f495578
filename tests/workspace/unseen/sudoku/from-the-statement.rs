// passes
/// Checks each digit as it is placed, from the last cell back and from 9 down, on copies.
pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let mut todo = vec![*board];
    while let Some(grid) = todo.pop() {
        let Some(at) = grid.as_flattened().iter().rposition(|&digit| digit == 0) else {
            *board = grid;
            return true;
        };
        let (row, col) = (at / 9, at % 9);
        for digit in 1..=9 {
            if (0..9).all(|i| {
                grid[row][i] != digit
                    && grid[i][col] != digit
                    && grid[row / 3 * 3 + i / 3][col / 3 * 3 + i % 3] != digit
            }) {
                let mut next = grid;
                next[row][col] = digit;
                todo.push(next);
            }
        }
    }
    false
}
