//! The cases of Min-Conflicts, and what wrong answers suggest. Any peaceful board is right.

use kata_judge::domain::placement::{self, Placement};
use kata_judge::domain::sign;
use kata_judge::{
    Arguments, Cases, Evidence, Family, Kata, Rng, Rules, Stage, Suspect, Symptom, parse,
};

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "min-conflicts";
    const EXAMPLE: &str = "8";
    /// Leaves room for the classic rule, which looks at a whole row for every move.
    const SECONDS: f64 = 3.0;

    type Function = fn(usize) -> Placement;
    type Input = usize;
    type Answer = Placement;

    fn call(place_queens: Self::Function, n: usize) -> Placement {
        place_queens(n)
    }

    fn cases(cases: &mut Cases<usize>, _rng: &mut Rng) {
        cases.add(Stage::Examples, [1, 2, 3, 6]);
        // Small boards are where a search gets stuck.
        cases.add(Stage::Small, 4..=16);
        cases.add(Stage::Edges, 17..=21);
        // From 22 to 29, whether backtracking is in time would depend on the machine.
        cases.add(Stage::Speed, (30..=111).chain([257, 1_000, 2_999, 10_000]));
    }

    fn random(rng: &mut Rng) -> Option<usize> {
        Some(rng.usize(22..=500))
    }

    fn hard(rng: &mut Rng) -> Vec<usize> {
        vec![rng.usize(1_000..3_000), rng.usize(8_000..10_000)]
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<usize> {
        vec![10, 100, 1_000, 10_000, 100_000, 1_000_000]
    }

    fn parse(text: &str) -> Result<usize, String> {
        parse::number(text, "n", 1..=1_000_000)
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

    fn traits(&n: &usize) -> Vec<&'static str> {
        if placement::exists(n) { Vec::new() } else { vec![sign::IMPOSSIBLE] }
    }
}

impl Rules for Problem {
    type Expected = ();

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
        let never_ends = evidence.first(sign::TIMEOUT) && !evidence.right_on_small_inputs();
        let only_the_impossible = evidence.fails_only_on(sign::IMPOSSIBLE);
        Suspect::those_with(&[
            (never_ends && only_the_impossible, WAITS_FOR_A_PROOF),
            (never_ends, STUCK),
            (evidence.first(sign::GAVE_UP), GIVES_UP),
            (evidence.first(sign::ATTACK), UNFINISHED_BOARD),
            (evidence.first(sign::ATTACK) && !only_the_impossible, COUNTS_OUT_OF_STEP),
            (evidence.first(sign::UNDERFLOW), COUNT_NOT_KEPT),
        ])
    }
}

const WAITS_FOR_A_PROOF: Suspect = Suspect {
    id: "waits-for-a-proof",
    family: Family::NoProgress,
    what: "the search keeps repairing a board that has no solution",
    question: "Backtracking ends when it has tried everything. What would ever tell a repair to stop?",
};
const STUCK: Suspect = Suspect {
    id: "stuck-in-a-local-minimum",
    family: Family::NoProgress,
    what: "the search is stuck on a board that no single move improves, or repeats the same moves",
    question: "Do you break ties at random, and start afresh, with new random numbers, after a while?",
};
const GIVES_UP: Suspect = Suspect {
    id: "gives-up",
    family: Family::WrongExit,
    what: "running out of tries is taken to mean that there is no board",
    question: "One start got stuck. What does that say about another?",
};
const UNFINISHED_BOARD: Suspect = Suspect {
    id: "unfinished-board",
    family: Family::WrongBaseCase,
    what: "a board is returned while it still has conflicts",
    question: "What must be true when your loop ends, and is it true when the tries run out?",
};
const COUNTS_OUT_OF_STEP: Suspect = Suspect {
    id: "counts-out-of-step",
    family: Family::WrongCheck,
    what: "the counts miss this line, or no longer match the board",
    question: "If you count the conflicts afresh after each move, when do the two figures part?",
};
const COUNT_NOT_KEPT: Suspect = Suspect {
    id: "count-not-kept",
    family: Family::BadUndo,
    what: "a queen is taken off a line on which she was never counted",
    question: "Is she taken off her old lines before her column changes, and put on the new ones after?",
};
