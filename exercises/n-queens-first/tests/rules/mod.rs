//! The cases of First Board, and what wrong answers suggest. Any peaceful board is right.

use kata_judge::domain::placement::{self, Placement};
use kata_judge::domain::sign;
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, Rng, Rules, Stage, Suspect, Symptom,
    parse,
};

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "n-queens-first";
    const EXAMPLE: &str = "4";

    type Function = fn(usize) -> Placement;
    type Input = usize;
    type Answer = Placement;

    fn call(first_board: Self::Function, n: usize) -> Placement {
        first_board(n)
    }

    fn cases(cases: &mut Cases<usize>, _rng: &mut Rng) {
        cases.add(Stage::Examples, 1..=4);
        cases.add(Stage::Small, 5..=7);
        cases.add(Stage::Edges, 8..=11);
        cases.add(Stage::Speed, 12..=20);
    }

    fn random(_rng: &mut Rng) -> Option<usize> {
        None
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<usize> {
        vec![8, 12, 16, 20, 24, 28, 32, 64]
    }

    fn parse(text: &str) -> Result<usize, String> {
        parse::number(text, "n", 1..=64)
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

impl Rules for Problem {
    type Expected = ();
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_question(UNDONE_AFTER_SUCCESS, Cue::Recurses),
        Assumption::in_question(FAILURE_TAKEN_FOR_SUCCESS, Cue::Recurses),
        Assumption::in_question(GIVES_UP_EARLY, Cue::Recurses),
    ];

    fn expected(_n: &usize, _board: &Placement) {}

    fn check(&n: &usize, board: &Placement, (): &()) -> Result<(), Symptom> {
        placement::check(n, board)
    }

    fn draw(_n: &usize, board: &Placement) -> String {
        placement::draw(board)
    }

    fn fingerprint(&n: &usize, board: &Placement) -> String {
        placement::fingerprint(n, board)
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[
            (evidence.all(sign::EMPTY), UNDONE_AFTER_SUCCESS),
            (evidence.first(sign::TOO_SHORT), FAILURE_TAKEN_FOR_SUCCESS),
            (evidence.any(sign::TOO_LONG), QUEEN_LEFT_BEHIND),
            (evidence.first(sign::OFF_THE_BOARD), COLUMN_OFF_THE_BOARD),
            (evidence.first(sign::ATTACK), ATTACK_NOT_SEEN),
            (evidence.first(sign::GAVE_UP), GIVES_UP_EARLY),
            (evidence.first(sign::GAVE_UP), LINE_STAYS_TAKEN),
        ])
    }
}

const UNDONE_AFTER_SUCCESS: Suspect = Suspect {
    id: "undone-after-success",
    family: Family::BadUndo,
    what: "the queens are taken off again before the board is returned",
    question: "Which lines still run after the recursive call has succeeded?",
};
const FAILURE_TAKEN_FOR_SUCCESS: Suspect = Suspect {
    id: "failure-taken-for-success",
    family: Family::WrongBaseCase,
    what: "the search reports success before every row has its queen",
    question: "What do you return when no column fits, and how many queens does your base case need?",
};
const QUEEN_LEFT_BEHIND: Suspect = Suspect {
    id: "queen-left-behind",
    family: Family::MissingUndo,
    what: "a queen stays in the list after her branch has failed",
    question: "What takes her out before the next column is tried?",
};
const COLUMN_OFF_THE_BOARD: Suspect = Suspect {
    id: "column-off-the-board",
    family: Family::WrongChoices,
    what: "the columns do not run from 0 to n - 1",
    question: "Do you count from 1, or go one column too far?",
};
const ATTACK_NOT_SEEN: Suspect = Suspect {
    id: "attack-not-seen",
    family: Family::WrongCheck,
    what: "the safety check misses this line of attack, or the board is returned though the search failed",
    question: "Which test should refuse the second queen, and is the search's result looked at?",
};
const GIVES_UP_EARLY: Suspect = Suspect {
    id: "gives-up-early",
    family: Family::WrongExit,
    what: "a failure ends the loop, or a success is not passed up",
    question: "What do you do when the recursive call says yes, and what when it says no?",
};
const LINE_STAYS_TAKEN: Suspect = Suspect {
    id: "line-stays-taken",
    family: Family::MissingUndo,
    what: "a column or diagonal stays taken after its branch has failed",
    question: "Is every mark cleared before the next column is tried?",
};
