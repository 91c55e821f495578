// passes
fn free_digits(b: &[[u8; 9]; 9], r: usize, c: usize) -> u16 {
    let used = (0..9).fold(0u16, |m, i| m | 1 << b[r][i] | 1 << b[i][c] | 1 << b[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3]);
    !used & 0b11_1111_1110
}

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let mut pending = vec![*board];
    while let Some(mut b) = pending.pop() {
        let tightest = (0..81)
            .filter(|i| b[i / 9][i % 9] == 0)
            .map(|i| (i, free_digits(&b, i / 9, i % 9)))
            .min_by_key(|(_, m)| m.count_ones());
        let Some((i, mask)) = tightest else {
            *board = b;
            return true;
        };
        for d in (1..=9u8).rev().filter(|&d| (mask >> d) & 1 == 1) {
            b[i / 9][i % 9] = d;
            pending.push(b);
        }
    }
    false
}
