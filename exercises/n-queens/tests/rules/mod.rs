//! The cases of N-Queens, what makes a board right, and what wrong boards suggest.

mod sign;

use kata_judge::domain::queens::{self, Square};
use kata_judge::text::count;
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom, parse,
};

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "n-queens";
    const EXAMPLE: &str = "4";
    const SECONDS: f64 = 1.0;

    type Function = fn(usize) -> Vec<Vec<String>>;
    type Input = usize;
    type Answer = Vec<Vec<String>>;

    fn call(solve_n_queens: Self::Function, n: usize) -> Self::Answer {
        solve_n_queens(n)
    }

    fn cases(cases: &mut Cases<usize>, _rng: &mut Rng) {
        cases.add(Stage::Examples, 1..=4);
        cases.add(Stage::Small, 5..=7);
        cases.add(Stage::Edges, [8]);
        cases.add(Stage::Speed, [9]);
    }

    fn random(_rng: &mut Rng) -> Option<usize> {
        None
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<usize> {
        vec![6, 8, 10, 11]
    }

    fn parse(text: &str) -> Result<usize, String> {
        parse::number(text, "n", 1..=12)
    }

    fn from_arguments(given: &mut Arguments) -> Result<usize, String> {
        given.take("n")
    }

    fn write(n: &usize) -> String {
        n.to_string()
    }

    fn describe(n: &usize) -> String {
        format!("n = {n}")
    }

    fn size(n: &usize) -> usize {
        *n
    }
}

impl ListRules for Problem {
    type Entry = Vec<String>;
    const NOUN: &str = "board";
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_question(QUEEN_LEFT_BEHIND, Cue::Recurses),
        Assumption::in_question(RECORDED_AT_THE_WRONG_ROW, Cue::Recurses),
        Assumption::in_what(FREES_ANOTHER_QUEENS_LINE, Cue::Undoes),
        Assumption::in_question(LINE_STAYS_TAKEN, Cue::Recurses),
    ];

    fn flaw(&n: &usize, board: &Vec<String>) -> Option<Symptom> {
        let queens = find_queens(board);
        let length = |row: &String| row.chars().count();
        let symptom = if board.len() != n {
            Symptom::new(
                sign::ROW_COUNT,
                format!("This one has {}, not {n}.", count(board.len(), "row")),
            )
            .sign_if(board.len() > n, sign::EXTRA_ROWS)
        } else if let Some(row) = board.iter().find(|row| length(row) != n) {
            Symptom::new(
                sign::MALFORMED,
                format!("This one has a row of {}, not {n}.", count(length(row), "character")),
            )
        } else if let Some(stray) = board.concat().chars().find(|&c| c != 'Q' && c != '.') {
            Symptom::new(
                sign::MALFORMED,
                format!("This one holds {stray:?}, and only Q and . may appear."),
            )
        } else if queens.len() != n {
            let sign = if queens.len() > n { sign::EXTRA_QUEENS } else { sign::FEW_QUEENS };
            Symptom::new(sign, format!("This one has {}, not {n}.", count(queens.len(), "queen")))
                .sign_if(queens.is_empty(), sign::BLANK)
        } else {
            return queens::attack(n, &queens);
        };
        Some(symptom.drawing(&format!("{board:?}")))
    }

    fn draw_entry(board: &Vec<String>) -> String {
        board.join("\n")
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        let (is_lopsided, undoes) = (evidence.shows(Cue::Lopsided), evidence.shows(Cue::Undoes));
        let only_too_few = evidence.all(sign::VALID) && !evidence.any(sign::REPEAT);
        // One queen alone passes, and then whole sizes have no board.
        let is_starved = only_too_few && evidence.passed() > 0 && evidence.any(sign::EMPTY);
        let has_extras = evidence.any(sign::EXTRA_QUEENS) || evidence.any(sign::EXTRA_ROWS);
        let is_unfinished = evidence.any(sign::FEW_QUEENS) || evidence.first(sign::ROW_COUNT);
        let is_misdrawn = evidence.first(sign::MALFORMED)
            || evidence.all(sign::BLANK)
            || (evidence.first(sign::IMPOSSIBLE) && evidence.has_right_counts() && !has_extras);
        Suspect::those_with(&[
            (is_misdrawn, BOARD_DRAWN_WRONGLY),
            (has_extras && evidence.passed() > 0, QUEEN_LEFT_BEHIND),
            (is_unfinished || has_extras, RECORDED_AT_THE_WRONG_ROW),
            (evidence.any(sign::ATTACK), ATTACK_NOT_SEEN),
            (evidence.any(sign::ATTACK) && undoes, FREES_ANOTHER_QUEENS_LINE),
            (is_starved && is_lopsided, LINE_STAYS_TAKEN),
            (is_starved, SAFE_SQUARE_REFUSED),
            (is_starved, LINE_STAYS_TAKEN),
        ])
    }
}

fn find_queens(board: &[String]) -> Vec<Square> {
    let mut queens = Vec::new();
    for (row, line) in board.iter().enumerate() {
        queens
            .extend(line.chars().enumerate().filter(|&(_, c)| c == 'Q').map(|(col, _)| (row, col)));
    }
    queens
}

const BOARD_DRAWN_WRONGLY: Suspect = Suspect {
    id: "board-drawn-wrongly",
    family: Family::OutputFormat,
    what: "the rows are built wrongly from the queens' places",
    question: "Does each row get one Q and n - 1 dots, while its queen is still placed?",
};
const QUEEN_LEFT_BEHIND: Suspect = Suspect {
    id: "queen-left-behind",
    family: Family::MissingUndo,
    what: "a queen stays on the board after her branch is done",
    question: "After the recursive call, what takes her off the board that you record?",
};
const RECORDED_AT_THE_WRONG_ROW: Suspect = Suspect {
    id: "recorded-at-the-wrong-row",
    family: Family::WrongBaseCase,
    what: "the base case fires a row too early or too late",
    question: "How many queens stand on the board when your base case fires?",
};
const ATTACK_NOT_SEEN: Suspect = Suspect {
    id: "attack-not-seen",
    family: Family::WrongCheck,
    what: "the safety check misses this line of attack",
    question: "When the second of the two queens is tried, which test should refuse her?",
};
const FREES_ANOTHER_QUEENS_LINE: Suspect = Suspect {
    id: "frees-another-queens-line",
    family: Family::BadUndo,
    what: "the undo frees a line that another queen still holds",
    question: "Does it remove exactly what was added, and only when it was added?",
};
const LINE_STAYS_TAKEN: Suspect = Suspect {
    id: "line-stays-taken",
    family: Family::MissingUndo,
    what: "a column or diagonal stays taken after its queen has left",
    question: "Does each mark set before the recursive call get cleared after it?",
};
const SAFE_SQUARE_REFUSED: Suspect = Suspect {
    id: "safe-square-refused",
    family: Family::WrongCheck,
    what: "the safety check refuses a square that no queen attacks",
    question: "Place the missing board's queens one by one. Which of them does your check turn away?",
};
