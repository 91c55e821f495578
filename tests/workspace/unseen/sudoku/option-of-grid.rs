// fails: wrong-check
type Grid = [[u8; 9]; 9];

fn candidates(g: &Grid, r: usize, c: usize) -> Vec<u8> {
    let mut seen = [false; 10];
    for i in 0..9 {
        seen[g[r][i] as usize] = true;
        seen[g[i][c] as usize] = true;
    }
    let (br, bc) = (r / 3, c / 3);
    for y in br..br + 3 {
        for x in bc..bc + 3 {
            seen[g[y][x] as usize] = true;
        }
    }
    (1..=9).filter(|&d| !seen[d as usize]).collect()
}

fn complete(g: Grid) -> Option<Grid> {
    let best = (0..81)
        .map(|i| (i / 9, i % 9))
        .filter(|&(r, c)| g[r][c] == 0)
        .map(|(r, c)| (r, c, candidates(&g, r, c)))
        .min_by_key(|t| t.2.len());
    let Some((r, c, digits)) = best else { return Some(g) };
    digits.into_iter().find_map(|d| {
        let mut next = g;
        next[r][c] = d;
        complete(next)
    })
}

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    complete(*board).map(|done| *board = done).is_some()
}
