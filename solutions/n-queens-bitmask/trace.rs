//! The teaching solution, narrated. No attempt ever fails: the masks leave only safe squares.

use kata_trace::{Look, Picture, Recorder, full_tree};

type Board = (usize, Vec<(usize, usize)>);

const MASKS: [&str; 4] = ["columns", "falling", "rising", "safe"];

pub fn examples() -> Vec<Board> {
    vec![
        (4, vec![(0, 1)]),
        (5, vec![(0, 0), (2, 2)]),
        (6, vec![(0, 1), (2, 4), (5, 0)]),
        (8, vec![(0, 0), (0, 5), (1, 3), (2, 6), (3, 1), (4, 4), (5, 7), (6, 2), (7, 5)]),
    ]
}

pub fn narrate(recorder: &mut Recorder, (n, blocked): Board) -> u64 {
    let board = Picture::chessboard(n, n).walls(blocked.clone()).legend("♛", "placed queen");
    let picture = MASKS.into_iter().fold(board, |picture, name| picture.row(name, vec!["·"; n]));
    recorder.begin(format!("{n}×{n}"), picture);
    recorder.brute_force(full_tree(n, n), "any column in every row");
    let mut open = vec![(1 << n) - 1; n];
    for (row, col) in blocked {
        open[row] &= !(1 << col);
    }
    count(recorder, &open, &mut Vec::new(), [0; 3])
}

fn count(recorder: &mut Recorder, open: &[u32], queens: &mut Vec<usize>, masks: [u32; 3]) -> u64 {
    let (n, row, [columns, falling, rising]) = (open.len(), queens.len(), masks);
    recorder.call(format!("count(row = {row})"), |recorder| {
        if row == n {
            recorder.solution(format!("{queens:?}"));
            return 1;
        }
        let mut safe = open[row] & !(columns | falling | rising);
        let safe_columns: Vec<usize> = (0..n).filter(|col| safe >> col & 1 == 1).collect();
        if safe == 0 {
            recorder.note(format!("row {row} has no safe square"));
        } else {
            recorder.note(format!("the masks leave columns {safe_columns:?} of row {row}"));
        }
        recorder.at(safe_columns.iter().map(|&col| (row, col)));
        draw_masks(recorder, n, [columns, falling, rising, safe]);

        let mut total = 0;
        while safe != 0 {
            let queen = safe.isolate_lowest_one();
            safe ^= queen;
            let col = queen.trailing_zeros() as usize;
            recorder.choose(format!("({row},{col})")).at([(row, col)]).put((row, col), "♛");
            queens.push(col);
            let masks = [columns | queen, (falling | queen) << 1, (rising | queen) >> 1];
            total += count(recorder, open, queens, masks);
            queens.pop();
            recorder.backtrack();
        }
        total
    })
}

/// Bit 0 is on the left, under column 0.
fn draw_masks(recorder: &mut Recorder, n: usize, masks: [u32; 4]) {
    for (name, mask) in MASKS.into_iter().zip(masks) {
        for col in 0..n {
            let (text, look) =
                if mask >> col & 1 == 1 { ("1", Look::Chosen) } else { ("·", Look::Plain) };
            recorder.draw((name, col), text, look);
        }
    }
}
