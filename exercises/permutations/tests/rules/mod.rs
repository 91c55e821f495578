//! The cases of Permutations, what makes a permutation right, and what wrong lists suggest.

mod sign;

use kata_judge::domain::items;
use kata_judge::text::compact;
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom, parse,
};

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "permutations";
    const EXAMPLE: &str = "[1,2,3]";
    // Seven items are too few for time to tell, so filtering all nⁿ sequences is to pass with ease.
    const SECONDS: f64 = 5.0;

    type Function = fn(&[i32]) -> Vec<Vec<i32>>;
    type Input = Vec<i32>;
    type Answer = Vec<Vec<i32>>;

    fn call(permutations: Self::Function, items: Vec<i32>) -> Self::Answer {
        permutations(&items)
    }

    fn cases(cases: &mut Cases<Vec<i32>>, rng: &mut Rng) {
        cases.add(Stage::Examples, [vec![], vec![1, 2, 3]]);
        for values in [[1, 2, 3], [0, -1, 1]] {
            let lists = items::all_lists(&values, 1..=3);
            cases.add(Stage::Small, lists.into_iter().filter(|list| items::are_distinct(list)));
        }
        let of_four = [[1, 2, 3, 4], [4, 3, 2, 1], [2, 4, 1, 3], [12, 1, 2, 21], [-2, 0, 2, 10]];
        cases.add(Stage::Small, of_four.map(Vec::from));
        cases.add(Stage::Small, [vec![1, 11], vec![1, 2, 3, 4, 5]]);
        cases.add(
            Stage::Edges,
            [
                vec![i32::MAX, 0, i32::MIN, -1],
                vec![64, 0, 32, 256, 65536],
                vec![16_777_217, 16_777_216, i32::MAX, i32::MAX - 1],
                items::random_distinct(rng, 6, -20..=20),
            ],
        );
        cases.add(Stage::Edges, items::with_colliding_hashes());
        cases.add(Stage::Speed, [(1..=7).collect(), vec![5, -3, 40, 0, i32::MIN, 2, -17]]);
    }

    fn random(rng: &mut Rng) -> Option<Vec<i32>> {
        let count = rng.usize(3..=5);
        Some(items::random_distinct(rng, count, -999..=999))
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Vec<i32>> {
        [5, 7, 8].map(|count| (1..=count).collect()).into()
    }

    fn parse(text: &str) -> Result<Vec<i32>, String> {
        parse::distinct(parse::numbers(text, "item", i32::MIN..=i32::MAX, 8)?)
    }

    fn from_arguments(given: &mut Arguments) -> Result<Vec<i32>, String> {
        given.take("items nums")
    }

    fn write(items: &Vec<i32>) -> String {
        compact(items)
    }

    fn describe(items: &Vec<i32>) -> String {
        format!("items = {items:?}")
    }

    fn size(items: &Vec<i32>) -> usize {
        items.len()
    }

    fn traits(items: &Vec<i32>) -> Vec<&'static str> {
        items::traits(items)
    }
}

impl ListRules for Problem {
    type Entry = Vec<i32>;
    const NOUN: &str = "permutation";
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_what(WRONG_PAIR_SWAPPED, Cue::Swaps),
        Assumption::in_question(RECORDED_UNFINISHED, Cue::Recurses),
        Assumption::in_what(SWAPS_WITH_A_SETTLED_PLACE, Cue::Swaps),
    ];

    fn flaw(items: &Vec<i32>, order: &Vec<i32>) -> Option<Symptom> {
        items::not_taken_from(order, items).or_else(|| {
            let lost = items.iter().find(|item| !order.contains(item))?;
            let symptom = Symptom::new(sign::SHORT, format!("This one leaves out {lost}:"));
            Some(symptom.drawing(&format!("{order:?}")))
        })
    }

    fn draw_entry(order: &Vec<i32>) -> String {
        format!("{order:?}")
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        let has_intact_state =
            !evidence.shows(Cue::Lopsided) && !evidence.depends_on(sign::NOT_POSITIVE);
        let swaps = evidence.shows(Cue::Swaps);
        let is_unfinished = evidence.any(sign::SHORT) && !evidence.any(sign::REUSED);
        let has_repeats = evidence.any(sign::REPEAT) && !evidence.any(sign::IMPOSSIBLE);
        let kata_suspects = Suspect::those_with(&[
            (swaps && has_repeats && evidence.shows(Cue::Parity), WRONG_PAIR_SWAPPED),
            (
                has_intact_state && is_unfinished && evidence.any(sign::TOO_MANY),
                RECORDED_UNFINISHED,
            ),
            (has_intact_state && is_unfinished && !evidence.any(sign::REPEAT), RECORDED_UNFINISHED),
            (swaps && has_repeats && evidence.any(sign::TOO_MANY), SWAPS_WITH_A_SETTLED_PLACE),
        ]);
        [items::suspects(evidence), kata_suspects].concat()
    }
}

const WRONG_PAIR_SWAPPED: Suspect = Suspect {
    id: "wrong-pair-swapped",
    family: Family::WrongChoices,
    what: "the rule that picks the next two places to swap comes back to an earlier order",
    question: "Whose parity should decide the swap, and which two places does each case take?",
};
const RECORDED_UNFINISHED: Suspect = Suspect {
    id: "recorded-unfinished",
    family: Family::WrongBaseCase,
    what: "a path is recorded before every item is on it",
    question: "How many items are on the path when your base case fires?",
};
const SWAPS_WITH_A_SETTLED_PLACE: Suspect = Suspect {
    id: "swaps-with-a-settled-place",
    family: Family::WrongChoices,
    what: "a swap reaches back to a place that is already settled",
    question: "Which places still hold the items that may come next?",
};
