// fails: wrong-check
use std::collections::HashSet;

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let mut taken = HashSet::new();
    let mut holes = vec![];
    for y in 0..9 {
        for x in 0..9 {
            if board[y][x] == 0 {
                holes.push((y, x));
            }
        }
    }
    fill(board, &holes, &mut taken)
}

fn keys(y: usize, x: usize, v: u8) -> [(char, usize, u8); 3] {
    [('r', y, v), ('c', x, v), ('b', y / 3 * 3 + x / 3, v)]
}

fn fill(
    g: &mut [[u8; 9]; 9],
    holes: &[(usize, usize)],
    taken: &mut HashSet<(char, usize, u8)>,
) -> bool {
    if holes.is_empty() {
        return true;
    }
    let (y, x) = holes[0];
    for v in 1..10 {
        let ks = keys(y, x, v);
        if ks.iter().all(|k| !taken.contains(k)) {
            taken.extend(ks);
            g[y][x] = v;
            if fill(g, &holes[1..], taken) {
                return true;
            }
            g[y][x] = 0;
            for k in &ks {
                taken.remove(k);
            }
        }
    }
    false
}
