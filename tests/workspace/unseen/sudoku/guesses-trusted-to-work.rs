// fails: wrong-exit
type Grid = [[u8; 9]; 9];

fn options(g: &Grid, r: usize, c: usize) -> Vec<u8> {
    let near: Vec<u8> =
        (0..9).flat_map(|k| [g[r][k], g[k][c], g[r / 3 * 3 + k / 3][c / 3 * 3 + k % 3]]).collect();
    (1..=9).filter(|v| !near.contains(v)).collect()
}

fn fill(g: &mut Grid, may_guess: bool) -> bool {
    let spots = (0..81).map(|p| (p / 9, p % 9)).filter(|&(r, c)| g[r][c] == 0);
    let Some((r, c, vs)) = spots.map(|(r, c)| (r, c, options(g, r, c))).min_by_key(|t| t.2.len())
    else {
        return true;
    };
    if vs.len() > 1 && !may_guess {
        return true;
    }
    for v in vs {
        g[r][c] = v;
        if fill(g, may_guess) {
            return true;
        }
    }
    g[r][c] = 0;
    false
}

pub fn solve_sudoku(g: &mut Grid) -> bool {
    if !fill(g, false) {
        return false;
    }
    fill(g, true);
    true
}
