//! The boards. The small ones are quick for any search, and the large ones for any that fills singles.

use kata_judge::domain::sudoku::make::{self, SOLVED};
use kata_judge::domain::sudoku::{self, Board};
use kata_judge::{Cases, Rng, Stage};

use super::Input;

pub const TWO_WAYS: &str =
    "534678912672195348198342567859760420426850790713924856961537284287419635345286179";
/// No digit fits the middle cell. A search in reading order learns that after 40 other cells.
pub const DEAD_CELL: &str =
    "000050000000060000000000000000900000120000034000000000000000000000070000000080000";
/// A few hidden singles show that these have no completion. Without them, each cell looks fine.
pub const TRAPS: [&str; 2] = [
    "000000020000000000010000000300200000048000006000060005050000000000000000060000200",
    "009001000070605000000070000000108700100300000000000002000800000000000000007020000",
];
/// Each has few givens and one completion. Most need guesses as well as singles.
pub const HARD: [&str; 6] = [
    "000000000240070000003046000708000049060005008000000072800600900000000030407083000",
    "070008002010040009005200003000030098007400000004000030000006080002700000900000050",
    "400068000001000370200050000008007010090000500000002000807000000340001029000006000",
    "600050004090000000008700003000960800039000010050040700004003020300000007010000050",
    "047100060000700000000003280006000709090005000780000004000000000905002000000800410",
    "009107000000060000103020094506000083901600000030000000002000000000048000000000326",
];

pub fn add_all(cases: &mut Cases<Input>, rng: &mut Rng) {
    cases.add(Stage::Examples, [1, 5].map(|limit| (make::board(TWO_WAYS), limit)));

    cases.add(Stage::Small, [(SOLVED, 2), (Board::default(), 2)]);
    // Each swap on a full board breaks one kind of unit: columns, rows, and then boxes.
    let mut swapped = [SOLVED; 3];
    swapped[0][8].swap(7, 8);
    swapped[1] = sudoku::transposed(&swapped[0]);
    swapped[2].swap(2, 3);
    cases.add(Stage::Small, swapped.map(|board| (board, 2)));
    cases.add(Stage::Small, swapped.map(|board| (make::without(board, &[(4, 4)]), 2)));
    cases.add(Stage::Small, make::rectangles(&SOLVED).into_iter().map(|board| (board, 3)));
    for blanks in (1..=42).step_by(2) {
        cases
            .add(Stage::Small, [(make::solvable(blanks, rng), 9), (make::spoiled(blanks, rng), 9)]);
    }
    // Without all its 7s, 8s and 9s a grid has at least six completions.
    let three_digits = SOLVED.map(|row| row.map(|digit| if digit >= 7 { 0 } else { digit }));
    for limit in [1, 2, 3, 4, 5, 7, 10, 1000] {
        cases.add(Stage::Small, [(three_digits, limit), (make::solvable(46, rng), limit)]);
    }

    for (row, col) in [(8, 0), (0, 8), (7, 7)] {
        let mut only_a_clash = Board::default();
        (only_a_clash[8][8], only_a_clash[row][col]) = (9, 9);
        cases.add(Stage::Edges, [(only_a_clash, 2)]);
    }
    // Every unit adds up to 45.
    cases.add(Stage::Edges, [([[5; 9]; 9], 2)]);
    cases.add(Stage::Edges, [(make::board(DEAD_CELL), 2), (Board::default(), 1000)]);
    cases.add(Stage::Edges, [48, 50, 52].map(|blanks| (make::solvable(blanks, rng), 1000)));

    for puzzle in HARD.map(make::board) {
        cases.add(Stage::Speed, [(puzzle, 2), (make::shuffled(&puzzle, rng), 2)]);
    }
    for trap in TRAPS.map(make::board) {
        cases.add(Stage::Speed, [(trap, 2)]);
        cases.add(Stage::Speed, (0..3).map(|_| (make::shuffled(&trap, rng), 2)));
    }
    cases.add(Stage::Speed, [60, 64, 72].map(|blanks| (make::solvable(blanks, rng), 20)));

    // Two lines can trade digits, and only boxes forbid it, or only the lines that cross them. A
    // check that overlooks a part of either counts too many.
    for (first, second) in sudoku::cells().filter(|(first, second)| first < second) {
        let mut board = make::shuffled(&SOLVED, rng);
        (board[first], board[second]) = ([0; 9], [0; 9]);
        cases.add(Stage::Edges, [(board, 1000), (sudoku::transposed(&board), 1000)]);
    }
}
