//! The teaching solution, narrated: each queen's keys are looked up, and then taken.

use kata_trace::{Picture, Recorder};

type Square = (usize, usize);
/// The function, how many queens stand on the stairs (0,0), (1,2) ..., and the further queens.
type Question = (String, usize, Vec<Square>);

const KINDS: [&str; 4] = ["row", "col", "row - col", "row + col"];
const LINES: [&str; 4] = ["a row", "a column", "a \\ diagonal", "a / diagonal"];
/// A larger board is left out, and its keys tell the story.
const LARGEST_DRAWN: usize = 30;

pub fn examples() -> Vec<Question> {
    let ask = |function: &str, queens: &[Square]| (function.to_owned(), 0, queens.to_vec());
    vec![
        ask("attacks", &[(0, 2), (2, 0)]),
        ask("is_safe", &[(0, 1), (1, 3), (2, 0)]),
        ask("is_safe", &[(0, 1), (1, 3), (2, 0), (3, 1)]),
        ask("is_safe", &[(0, 0), (1, 4), (2, 7), (3, 5), (4, 2), (5, 6), (6, 1), (7, 3)]),
    ]
}

pub fn narrate(recorder: &mut Recorder, (function, stairs, listed): Question) -> bool {
    let queens: Vec<Square> = (0..stairs).map(|row| (row, 2 * row)).chain(listed).collect();
    let side = queens.iter().map(|&(row, col)| row.max(col) + 1).max().unwrap_or(1);
    let is_drawn = side <= LARGEST_DRAWN;
    let board = if is_drawn { Picture::chessboard(side, side) } else { Picture::rows() };
    let picture = KINDS.into_iter().fold(board.legend("♛", "checked queen"), Picture::empty_row);
    let plural = if queens.len() == 1 { "" } else { "s" };
    recorder.begin(format!("{} queen{plural}", queens.len()), picture);
    // Two queens attack each other just when the board of those two is not safe.
    let is_safe = is_safe(recorder, &queens, is_drawn);
    if function == "attacks" { !is_safe } else { is_safe }
}

fn is_safe(recorder: &mut Recorder, queens: &[Square], is_drawn: bool) -> bool {
    let mut holders = std::collections::HashMap::new();
    for (index, &queen) in queens.iter().enumerate() {
        recorder.attempt(format!("({},{})", queen.0, queen.1)).at(is_drawn.then_some(queen));
        for (kind, key) in keys(queen).into_iter().enumerate() {
            if let Some(earlier) = holders.insert((kind, key), index) {
                let ((row, col), line, name) = (queens[earlier], LINES[kind], KINDS[kind]);
                recorder
                    .conflict(format!("shares {line} with ({row},{col}): {name} is {key} for both"))
                    .against(is_drawn.then_some((row, col)))
                    .along([(name, earlier)]);
                return false;
            }
        }
        recorder.valid().place();
        if is_drawn {
            recorder.put(queen, "♛");
        }
        for (name, key) in KINDS.into_iter().zip(keys(queen)) {
            recorder.push(name, key);
        }
    }
    recorder.solution("safe: no key of any kind came twice");
    true
}

fn keys((row, col): Square) -> [isize; 4] {
    let (row, col) = (row as isize, col as isize);
    [row, col, row - col, row + col]
}
