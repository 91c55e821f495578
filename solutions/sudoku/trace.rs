//! The teaching solution, narrated for the visualizer. Its check also says where the clash is.

use kata_trace::{Picture, Recorder, full_tree};

pub type Board = [[u8; 9]; 9];
pub type Cell = (usize, usize);

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<Board> {
    let puzzles = [
        "040678912672195348198342567859761423426853791713924856961537284287419635305286179",
        "530070000600195000098000060800060003400803001713924856961537284287419635345286179",
        "530070000600195000098000060800060003400803001700020006060000280287419635345286179",
    ];
    puzzles.map(board).to_vec()
}

pub fn narrate(recorder: &mut Recorder, mut board: Board) -> (bool, Board) {
    let empty = board.as_flattened().iter().filter(|&&digit| digit == 0).count();
    recorder.begin(format!("{empty} empty"), picture(&board));
    recorder.brute_force(full_tree(9, empty), "any digit in every empty cell");
    (solve(recorder, &mut board), board)
}

fn solve(recorder: &mut Recorder, board: &mut Board) -> bool {
    let cell = (0..81).map(|i| (i / 9, i % 9)).find(|&(row, col)| board[row][col] == 0);
    let call =
        cell.map_or("solve(full board)".to_owned(), |(row, col)| format!("solve({row},{col})"));
    recorder.call(call, |recorder| {
        let Some((row, col)) = cell else {
            recorder.solution("every cell is filled");
            return true;
        };
        for digit in 1..=9 {
            recorder.attempt(format!("({row},{col})={digit}")).at([(row, col)]).trying(digit);
            if let Some((unit, cells, twin)) = clash(board, (row, col), digit) {
                recorder
                    .conflict(format!(
                        "shares a {unit} with the {digit} at ({},{})",
                        twin.0, twin.1
                    ))
                    .against([twin])
                    .along(cells);
                continue;
            }
            recorder.valid().place().put((row, col), digit);
            board[row][col] = digit;
            if solve(recorder, board) {
                return true;
            }
            board[row][col] = 0;
            recorder.backtrack();
        }
        false
    })
}

/// The board that 81 digits spell out.
pub fn board(digits: &str) -> Board {
    std::array::from_fn(|row| std::array::from_fn(|col| digits.as_bytes()[9 * row + col] - b'0'))
}

pub fn picture(board: &Board) -> Picture {
    let text = |digit: u8| if digit == 0 { String::new() } else { digit.to_string() };
    Picture::grid(board.map(|row| row.map(text))).boxes(3).legend("5", "placed digit")
}

/// The row, column and box through a cell: the name and the cells of each.
pub fn units((row, col): Cell) -> [(&'static str, [Cell; 9]); 3] {
    [
        ("row", std::array::from_fn(|i| (row, i))),
        ("column", std::array::from_fn(|i| (i, col))),
        ("box", std::array::from_fn(|i| (row / 3 * 3 + i / 3, col / 3 * 3 + i % 3))),
    ]
}

/// The first unit through `cell` that already holds `digit`, and where in it the digit is.
pub fn clash(board: &Board, cell: Cell, digit: u8) -> Option<(&'static str, [Cell; 9], Cell)> {
    units(cell).into_iter().find_map(|(unit, cells)| {
        Some((unit, cells, cells.into_iter().find(|&(row, col)| board[row][col] == digit)?))
    })
}
