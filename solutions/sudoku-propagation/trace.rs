//! The teaching solution, narrated for the visualizer. It works candidates out afresh where that one
//! keeps them, and fills one single at a time, so that each has its own step.

use kata_trace::{Recorder, full_tree};
use sudoku_solution::trace::{Board, Cell, board, clash, picture, units};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<(Board, usize)> {
    let puzzles = [
        "534678912672195348198342567859760420426850790713924856961537284287419635345286179",
        "530070000600195000098000060800060003400803001700020006060000280000419005000080079",
        "070008002010040009005200003000030098007400000004000030000006080002700000900000050",
        "000000020000000000010000000300200000048000006000060005050000000000000000060000200",
    ];
    puzzles.map(|puzzle| (board(puzzle), 2)).to_vec()
}

pub fn narrate(recorder: &mut Recorder, (board, limit): (Board, usize)) -> usize {
    let empty = empty_cells(&board).count();
    recorder.begin(format!("{empty} empty"), picture(&board));
    recorder.brute_force(full_tree(9, empty), "any digit in every empty cell");
    for (row, col) in (0..81).map(|i| (i / 9, i % 9)) {
        let mut others = board;
        let given = std::mem::take(&mut others[row][col]);
        if let Some((unit, cells, twin)) = clash(&others, (row, col), given).filter(|_| given != 0)
        {
            let reason = format!("two given {given}s share a {unit}");
            recorder.prune(reason).at([(row, col)]).against([twin]).along(cells);
            return 0;
        }
    }
    count(recorder, board, limit)
}

fn count(recorder: &mut Recorder, mut board: Board, limit: usize) -> usize {
    recorder.call(format!("count(limit = {limit})"), |recorder| {
        loop {
            match naked_single(recorder, &mut board).or_else(|| hidden_single(recorder, &mut board))
            {
                Some(Deduced::Digit) => {}
                Some(Deduced::DeadEnd) => return 0,
                None => break,
            }
        }
        let tightest = empty_cells(&board).min_by_key(|&cell| candidates(&board, cell).len());
        let Some((row, col)) = tightest else {
            recorder.solution("every cell is filled");
            return 1;
        };
        let digits = candidates(&board, (row, col));
        recorder
            .note(format!("no single is left, so guess at ({row},{col}): {digits:?}"))
            .at([(row, col)]);
        let mut found = 0;
        for digit in digits {
            if found == limit {
                recorder.prune("the limit is reached");
                break;
            }
            let mut guess = board;
            guess[row][col] = digit;
            recorder
                .choose(format!("({row},{col})={digit}"))
                .at([(row, col)])
                .put((row, col), digit);
            found += count(recorder, guess, limit - found);
            recorder.backtrack();
        }
        found
    })
}

enum Deduced {
    Digit,
    DeadEnd,
}

fn naked_single(recorder: &mut Recorder, board: &mut Board) -> Option<Deduced> {
    let (row, col) = empty_cells(board).find(|&cell| candidates(board, cell).len() <= 1)?;
    let Some(&digit) = candidates(board, (row, col)).first() else {
        recorder.prune(format!("no digit fits ({row},{col})")).at([(row, col)]);
        return Some(Deduced::DeadEnd);
    };
    board[row][col] = digit;
    recorder.note(format!("naked single: only {digit} fits ({row},{col})"));
    recorder.at([(row, col)]).put((row, col), digit);
    Some(Deduced::Digit)
}

fn hidden_single(recorder: &mut Recorder, board: &mut Board) -> Option<Deduced> {
    // These nine cells lie in different rows, columns and boxes, so their units are all 27.
    for (unit, cells) in (0..9).flat_map(|i| units((i, i % 3 * 3 + i / 3))) {
        for digit in 1..=9 {
            let has_room = |&(row, col): &Cell| match board[row][col] {
                0 => clash(board, (row, col), digit).is_none(),
                filled => filled == digit,
            };
            match cells.into_iter().filter(has_room).collect::<Vec<_>>()[..] {
                [] => {
                    recorder.prune(format!("{digit} has no place in this {unit}")).along(cells);
                    return Some(Deduced::DeadEnd);
                }
                [(row, col)] if board[row][col] == 0 => {
                    board[row][col] = digit;
                    recorder.note(format!(
                        "hidden single: in this {unit}, {digit} fits only ({row},{col})"
                    ));
                    recorder.at([(row, col)]).along(cells).put((row, col), digit);
                    return Some(Deduced::Digit);
                }
                _ => {}
            }
        }
    }
    None
}

fn empty_cells(board: &Board) -> impl Iterator<Item = Cell> {
    (0..81).map(|i| (i / 9, i % 9)).filter(|&(row, col)| board[row][col] == 0)
}

fn candidates(board: &Board, cell: Cell) -> Vec<u8> {
    (1..=9).filter(|&digit| clash(board, cell, digit).is_none()).collect()
}
