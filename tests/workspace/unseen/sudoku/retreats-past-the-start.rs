// fails: rust-pitfall,wrong-base-case
pub fn solve_sudoku(b: &mut [[u8; 9]; 9]) -> bool {
    let open: Vec<usize> = (0..81).filter(|p| b[p / 9][p % 9] == 0).collect();
    let mut at = 0;
    while at < open.len() {
        let (r, c) = (open[at] / 9, open[at] % 9);
        let tried = b[r][c];
        b[r][c] = 0;
        let clear = |v: &u8| {
            (0..81).all(|q| {
                let (y, x) = (q / 9, q % 9);
                b[y][x] != *v || (y != r && x != c && (y / 3, x / 3) != (r / 3, c / 3))
            })
        };
        match (tried + 1..=9).find(clear) {
            Some(v) => {
                b[r][c] = v;
                at += 1;
            }
            None => at -= 1,
        }
    }
    true
}
