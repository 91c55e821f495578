//! The cases of Bitmask Queens, and what wrong counts suggest.

mod hunted;
mod sign;

use kata_judge::domain::queens::Square;
use kata_judge::domain::squares;
use kata_judge::text::{count, grid};
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, Rng, Rules, Stage, Suspect, Symptom,
    parse,
};

const MAX_PARSED_SIDE: usize = 20;

/// The side, and the blocked squares.
type Board = (usize, Vec<Square>);

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "n-queens-bitmask";
    const EXAMPLE: &str = "4 (0,1)";
    const SECONDS: f64 = 0.8;

    type Function = fn(usize, &[Square]) -> u64;
    type Input = Board;
    type Answer = u64;

    fn call(count_placements: Self::Function, (n, blocked): Board) -> u64 {
        count_placements(n, &blocked)
    }

    fn cases(cases: &mut Cases<Board>, rng: &mut Rng) {
        cases.add(Stage::Examples, [(4, vec![(0, 1)]), (5, vec![(0, 0), (2, 2)])]);
        cases.add(Stage::Small, (1..=7).map(|n| (n, Vec::new())));
        for n in [1, 4, 5] {
            cases.add(Stage::Small, enumerate_squares(n).map(|square| (n, vec![square])));
        }
        cases.add(Stage::Small, [(4, vec![(0, 1), (0, 2)]), (4, vec![(3, 2), (3, 0)])]);
        cases.add(
            Stage::Small,
            (0..60).map(|index| generate_scattered(rng, 5 + index % 3, 2 + index / 6)),
        );
        cases.add(Stage::Small, [5, 6].into_iter().flat_map(enumerate_symmetric_boards));

        let last_row = (0..8).map(|col| (7, col)).collect();
        cases.add(
            Stage::Edges,
            [(8, Vec::new()), (8, last_row), (16, enumerate_squares(16).collect())],
        );
        cases.add(Stage::Edges, enumerate_symmetric_boards(8));
        cases.add(Stage::Edges, (8..=10).map(|n| generate_scattered(rng, n, n)));
        cases.add(Stage::Edges, (11..=16).map(|n| generate_with_open_squares(rng, n, 6)));
        cases.add(Stage::Speed, [(12, Vec::new()), generate_with_open_squares(rng, 16, 11)]);
        cases.add(
            Stage::Edges,
            hunted::INPUTS.iter().map(|text| Self::parse(text).expect("an input")),
        );
    }

    fn random(rng: &mut Rng) -> Option<Board> {
        let (n, blocked) = (rng.usize(6..=9), rng.usize(1..=12));
        Some(generate_scattered(rng, n, blocked))
    }

    fn benchmarks(rng: &mut Rng) -> Vec<Board> {
        [8, 10, 12, 14, 15].map(|n| generate_scattered(rng, n, n)).into()
    }

    fn parse(text: &str) -> Result<Board, String> {
        let text = text.trim().trim_start_matches(['n', '=', ' ']);
        let end = text.find(|c: char| c.is_whitespace() || ",([".contains(c));
        let (n, blocked) = text.split_at(end.unwrap_or(text.len()));
        let n = parse::number(n, "n", 1..=MAX_PARSED_SIDE)?;
        Ok((n, squares::read(blocked, n, n * n)?))
    }

    fn from_arguments(given: &mut Arguments) -> Result<Board, String> {
        Ok((given.take("n")?, given.take_or("blocked", Vec::new())?))
    }

    fn write((n, blocked): &Board) -> String {
        format!("{n} {}", squares::write(blocked)).trim_end().to_owned()
    }

    fn describe((n, blocked): &Board) -> String {
        match blocked.len() {
            0 => format!("n = {n}, nothing blocked"),
            1..=3 => format!("n = {n}, {} blocked", squares::write(blocked)),
            many => format!("n = {n}, {many} squares blocked"),
        }
    }

    fn draw_input(board: &Board) -> Option<String> {
        Some(draw_board(board))
    }

    fn size((n, blocked): &Board) -> usize {
        n * 1_000 + blocked.len()
    }

    fn is_in_domain((n, blocked): &Board) -> bool {
        let open = |row| n - blocked.iter().filter(|square| square.0 == row).count();
        *n <= 12 || (0..*n).all(|row| open(row) <= 11)
    }

    fn traits((_, blocked): &Board) -> Vec<&'static str> {
        if blocked.is_empty() { Vec::new() } else { vec![sign::BLOCKED] }
    }
}

impl Rules for Problem {
    type Expected = u64;
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_what(MASKS_OUT_OF_STEP, Cue::Bitmask),
        Assumption::in_what(MASK_CHANGED_IN_THE_LOOP, Cue::Bitmask),
    ];

    fn expected(_board: &Board, found: &u64) -> u64 {
        *found
    }

    fn check(board: &Board, found: &u64, expected: &u64) -> Result<(), Symptom> {
        if found == expected {
            return Ok(());
        }
        let sign = if found > expected { sign::TOO_MANY } else { sign::TOO_FEW };
        let text = format!("Expected {}, got {found}.", count(*expected as usize, "placement"));
        let symptom = Symptom::new(sign, text).sign_if(board.0 == 1 && *found > 1, sign::TOO_WIDE);
        Err(if board.1.is_empty() { symptom } else { symptom.drawing(&draw_board(board)) })
    }

    fn draw(board: &Board, found: &u64) -> String {
        format!("{}\n\n{}", count(*found as usize, "placement"), draw_board(board))
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        let open_boards_pass = evidence.fails_only_on(sign::BLOCKED);
        let is_miscounted = evidence.first(sign::TOO_MANY) || evidence.first(sign::TOO_FEW);
        Suspect::those_with(&[
            (evidence.first(sign::TOO_WIDE), BITS_BEYOND_THE_BOARD),
            (is_miscounted && open_boards_pass, BLOCKS_MISREAD),
            (is_miscounted, MASKS_OUT_OF_STEP),
            (evidence.first(sign::TOO_FEW) && !open_boards_pass, MASK_CHANGED_IN_THE_LOOP),
        ])
    }
}

fn enumerate_squares(n: usize) -> impl Iterator<Item = Square> {
    (0..n * n).map(move |index| (index / n, index % n))
}

fn generate_scattered(rng: &mut Rng, n: usize, blocked: usize) -> Board {
    let mut squares: Vec<Square> = enumerate_squares(n).collect();
    rng.shuffle(&mut squares);
    squares.truncate(blocked);
    (n, squares)
}

/// Boards that a mirror, a flip or a half turn leaves alike. Only the first kind has as many
/// placements in one half of the top row as in the other.
fn enumerate_symmetric_boards(n: usize) -> impl Iterator<Item = Board> {
    let last = n - 1;
    (0..n / 2).flat_map(move |col| {
        [(0, last - col), (last, col), (last, last - col)].map(|image| (n, vec![(0, col), image]))
    })
}

/// Every row and every column has `open` open squares, so no direction of search is much better.
fn generate_with_open_squares(rng: &mut Rng, n: usize, open: usize) -> Board {
    let [mut rows, mut cols] = [(); 2].map(|()| Vec::from_iter(0..n));
    rng.shuffle(&mut rows);
    rng.shuffle(&mut cols);
    (n, enumerate_squares(n).filter(|&(row, col)| (rows[row] + cols[col]) % n >= open).collect())
}

fn draw_board((n, blocked): &Board) -> String {
    let mut rows = vec![vec!['.'; *n]; *n];
    for &(row, col) in blocked {
        rows[row][col] = '#';
    }
    grid(&rows, &[])
}

const BITS_BEYOND_THE_BOARD: Suspect = Suspect {
    id: "bits-beyond-the-board",
    family: Family::WrongChoices,
    what: "bits beyond the last column count as safe squares",
    question: "`!` sets all the high bits too. What cuts its result down to n bits?",
};
const BLOCKS_MISREAD: Suspect = Suspect {
    id: "blocks-misread",
    family: Family::WrongCheck,
    what: "the blocked squares are applied wrongly, since every open board passes",
    question: "Does each one close its own square, in its own row, and no other?",
};
const MASKS_OUT_OF_STEP: Suspect = Suspect {
    id: "masks-out-of-step",
    family: Family::WrongCheck,
    what: "the masks do not hold the squares that are attacked in this row",
    question: "Print them with `{:b}` below one queen. Do her diagonals move one column a row?",
};
const MASK_CHANGED_IN_THE_LOOP: Suspect = Suspect {
    id: "mask-changed-in-the-loop",
    family: Family::MissingUndo,
    what: "a queen's bit is still in a mask when the next square of her row is tried",
    question: "Do you change the masks in place, where you could pass changed copies down?",
};
