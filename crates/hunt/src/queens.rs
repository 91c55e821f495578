//! Solvers for n queens that do not use backtracking.

/// Every placement of `n` queens that avoids the `blocked` squares, as each row's column.
/// The search is breadth-first, by rows.
pub fn placements(n: usize, blocked: &[(usize, usize)]) -> Vec<Vec<usize>> {
    (0..n).fold(vec![Vec::new()], |boards, row| {
        let free_columns: Vec<usize> =
            (0..n).filter(|&col| !blocked.contains(&(row, col))).collect();
        let mut extended_boards = Vec::new();
        for board in &boards {
            let is_safe = |col: &&usize| {
                (0..row).all(|earlier_row| {
                    ![0, row - earlier_row].contains(&col.abs_diff(board[earlier_row]))
                })
            };
            extended_boards.extend(
                free_columns.iter().filter(is_safe).map(|&col| [&board[..], &[col]].concat()),
            );
        }
        extended_boards
    })
}

/// One placement of `n` queens, in closed form, or `None` if `n` is 2 or 3. An odd board is the even
/// board below it plus a queen in the corner.
pub fn constructed(n: usize) -> Option<Vec<usize>> {
    let (mut board, even_side, half) = (Vec::from_iter(0..n), n - n % 2, n / 2);
    for row in 0..half {
        if even_side % 6 == 2 {
            board[row] = (2 * row + half - 1) % even_side;
            board[even_side - 1 - row] = even_side - 1 - board[row];
        } else {
            (board[row], board[half + row]) = (2 * row + 1, 2 * row);
        }
    }
    (even_side != 2).then_some(board)
}
