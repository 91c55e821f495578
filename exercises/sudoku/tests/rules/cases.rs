//! The puzzles. Each is quick for plain backtracking in any sensible order of cells and digits.

use kata_judge::domain::sudoku::make::{self, SOLVED};
use kata_judge::domain::sudoku::{self, Board};
use kata_judge::{Cases, Rng, Stage};

pub const EASY: &str =
    "530070000600195000098000060800060003400803001713924856961537284287419635345286179";
pub const DEAD_END: &str =
    "040678912672195348198342567859761423426853791713924856961537284287419635305286179";
pub const NEWSPAPER: &str =
    "530070000600195000098000060800060003400803001700020006060000280000419005000080079";
/// Each has one completion, and takes the teaching solution more steps than the last.
pub const BENCHMARKS: [&str; 4] = [
    EASY,
    NEWSPAPER,
    "047100060000700000000003280006000709090005000780000004000000000905002000000800410",
    "009107000000060000103020094506000083901600000030000000002000000000048000000000326",
];
/// Filling in what is forced does not finish these, and a wrong guess shows only after further ones.
const NEED_GUESSES: [&str; 2] = [
    "300020589827305400100480273400609002000800940970004005001040020600002090030060050",
    "000830402624071030003240007060489301080010070030002600005064003016328040348590006",
];
/// These have no completion, and it takes guesses three to five deep to find that out.
const DEEP_DEAD_ENDS: [&str; 3] = [
    "700218564048005201125004003270083415059061020031500906500006040984100630067009100",
    "741000826200871943900462517670908050003020080000004600020000065000000104517643298",
    "090680701600015008081000069000704010209508074000100000040259180128376090905841000",
];
/// In reading order this takes about 200,000 steps, whether the digits rise or fall.
const LONG_SEARCH: &str =
    "005000020000000005092080104000000210200000000059000040000690002900071086600802030";
/// The 1s and 2s at the corners of (0,0) to (3,3) can trade places, but for those of (1,1) to (4,4).
/// The 3 and the 4 at (6,0) and (7,0) can trade places, but for those at (6,3) and (7,3).
const SWAPPABLE_DIGITS: &str =
    "134256789527819346689734125243167598715928463896543217361485972478392651952671834";
const ORDERS_OF_THREE: [[usize; 3]; 6] =
    [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

pub fn add_all(cases: &mut Cases<Board>, rng: &mut Rng) {
    cases.add(Stage::Examples, [EASY, DEAD_END].map(make::board));

    cases.add(Stage::Small, [SOLVED]);
    cases.add(Stage::Small, sudoku::cells().map(|cell| make::without(SOLVED, &[cell])));
    // Two neighbours in a box can trade digits, but for the lines that cross them.
    for (row, col) in sudoku::cells().filter(|&(row, col)| col % 3 < 2 && row % 3 == col / 3) {
        let grid = make::shuffled(&SOLVED, rng);
        let pairs = [[(row, col), (row, col + 1)], [(col, row), (col + 1, row)]];
        cases.add(Stage::Small, pairs.map(|pair| make::without(grid, &pair)));
    }
    // A wrong digit fits the first or the last cell, so a search takes a wrong turn at once.
    for cell in [(0, 0), (8, 8)] {
        cases.add(Stage::Small, (1..=9).map(|digit| make::with_room_for(digit, cell, SOLVED)));
    }
    for grid in [SOLVED, make::shuffled(&SOLVED, rng)] {
        cases.add(Stage::Small, make::rectangles(&grid));
    }
    for blanks in (0..6).chain(0..6).chain(0..=36) {
        cases.add(Stage::Small, [make::solvable(blanks + 2, rng), make::spoiled(blanks, rng)]);
    }

    cases.add(Stage::Edges, [make::board(NEWSPAPER), Board::default()]);
    cases.add(Stage::Edges, NEED_GUESSES.map(make::board));
    cases.add(Stage::Edges, DEEP_DEAD_ENDS.map(make::board));
    let emptied = |is_empty: fn(usize, usize) -> bool| {
        let empty: Vec<_> = sudoku::cells().filter(|&(row, col)| is_empty(row, col)).collect();
        make::without(SOLVED, &empty)
    };
    cases.add(
        Stage::Edges,
        [
            emptied(|row, _| row < 3),
            emptied(|row, _| row >= 6),
            emptied(|_, col| col >= 6),
            emptied(|row, col| row / 3 == col / 3),
            emptied(|row, col| SOLVED[row][col] >= 6),
            emptied(|row, col| (row, col) != (0, 0)),
            emptied(|row, col| (row, col) != (8, 8)),
        ],
    );
    for blanks in 39..=46 {
        cases.add(Stage::Edges, [make::solvable(blanks + 4, rng), make::spoiled(blanks, rng)]);
    }
    cases.add(Stage::Edges, build_single_conflict_boards());
    cases.add(Stage::Speed, [make::board(LONG_SEARCH)]);
}

/// Boards that a check gets wrong if it overlooks any one place of a box, as seen from any other, or
/// any one place of a row or a column.
fn build_single_conflict_boards() -> Vec<Board> {
    let in_boxes = make::without(make::board(SWAPPABLE_DIGITS), &[(0, 0), (0, 3), (3, 0), (3, 3)]);
    let in_rows = make::without(make::board(SWAPPABLE_DIGITS), &[(6, 0), (7, 0)]);
    let lines = |thirds: [usize; 3], within: [usize; 3]| -> [usize; 9] {
        std::array::from_fn(|line| 3 * thirds[line / 3] + within[line % 3])
    };
    let permute = |board: Board, rows: [usize; 9], cols: [usize; 9]| {
        rows.map(|row| cols.map(|col| board[row][col]))
    };
    let same = ORDERS_OF_THREE[0];
    let mut boards = Vec::new();
    for outer in ORDERS_OF_THREE {
        for inner in ORDERS_OF_THREE {
            boards.push(permute(in_boxes, lines(same, outer), lines(same, inner)));
            if inner[1] < inner[2] {
                let board = permute(in_rows, lines(same, same), lines(outer, inner));
                boards.extend([board, sudoku::transposed(&board)]);
            }
        }
    }
    // In one of each pair, the wrong digit is the one that is tried first.
    let upside_down = |board: Board| board.map(|row| row.map(|digit| (10 - digit) % 10));
    boards.into_iter().flat_map(|board| [board, upside_down(board)]).collect()
}
