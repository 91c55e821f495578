pub fn first_board(n: usize) -> Option<Vec<usize>> {
    let mut seed = 8_u64;
    for _ in 0..20_000 {
        let mut board: Vec<usize> = Vec::new();
        for row in 0..n {
            let is_free = |col: &usize| {
                board.iter().enumerate().all(|(r, c)| c != col && c.abs_diff(*col) != row - r)
            };
            let free: Vec<usize> = (0..n).filter(is_free).collect();
            if free.is_empty() {
                break;
            }
            seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1);
            board.push(free[(seed >> 33) as usize % free.len()]);
        }
        if board.len() == n {
            return Some(board);
        }
    }
    None
}
