// fails: missing-undo
fn fill(b: &mut [[u8; 9]; 9], holes: &[(usize, usize)], rows: &mut [u16; 9], cols: &mut [u16; 9], boxes: &mut [u16; 9]) -> bool {
    let Some((&(r, c), later)) = holes.split_first() else { return true };
    let x = r / 3 * 3 + c / 3;
    for d in 1..10u8 {
        let bit = 1u16 << d;
        if (rows[r] | cols[c] | boxes[x]) & bit != 0 {
            continue;
        }
        b[r][c] = d;
        rows[r] |= bit;
        cols[c] |= bit;
        boxes[x] |= bit;
        if fill(b, later, rows, cols, boxes) {
            return true;
        }
        rows[r] &= !bit;
        cols[c] &= !bit;
        boxes[x] &= !bit;
    }
    false
}

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let (mut rows, mut cols, mut boxes) = ([0u16; 9], [0u16; 9], [0u16; 9]);
    let mut holes = vec![];
    for r in 0..9 {
        for c in 0..9 {
            match board[r][c] {
                0 => holes.push((r, c)),
                d => {
                    rows[r] |= 1 << d;
                    cols[c] |= 1 << d;
                    boxes[r / 3 * 3 + c / 3] |= 1 << d;
                }
            }
        }
    }
    fill(board, &holes, &mut rows, &mut cols, &mut boxes)
}
