//! The cases of Subsets, what makes a subset right, and what wrong lists suggest.

use kata_judge::domain::items;
use kata_judge::domain::sign;
use kata_judge::text::compact;
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom, parse,
};

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "subsets";
    const EXAMPLE: &str = "[1,2,3]";
    const SECONDS: f64 = 3.0;

    type Function = fn(&[i32]) -> Vec<Vec<i32>>;
    type Input = Vec<i32>;
    type Answer = Vec<Vec<i32>>;

    fn call(subsets: Self::Function, items: Vec<i32>) -> Self::Answer {
        subsets(&items)
    }

    fn cases(cases: &mut Cases<Vec<i32>>, rng: &mut Rng) {
        cases.add(Stage::Examples, [vec![], vec![1, 2, 3]]);
        for values in [[1, 2, 3], [0, -1, 1]] {
            let lists = items::all_lists(&values, 1..=3);
            cases.add(Stage::Small, lists.into_iter().filter(|list| items::are_distinct(list)));
        }
        cases.add(Stage::Small, [vec![1, 2, 3, 4], vec![12, 1, 2, 21], vec![5, -3, 4, 0, 2]]);
        cases.add(Stage::Edges, [vec![i32::MAX, 0, i32::MIN, -1], vec![64, 0, 32, 256, 65536]]);
        cases.add(Stage::Edges, items::with_colliding_hashes());
        cases.add(Stage::Edges, (6..=11).map(|count| items::random_distinct(rng, count, -20..=20)));
        cases.add(Stage::Speed, [items::random_distinct(rng, 12, -20..=20)]);
    }

    fn random(rng: &mut Rng) -> Option<Vec<i32>> {
        let count = rng.usize(3..=8);
        Some(items::random_distinct(rng, count, -999..=999))
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Vec<i32>> {
        [8, 12, 16].map(|count| (1..=count).collect()).into()
    }

    fn parse(text: &str) -> Result<Vec<i32>, String> {
        parse::distinct(parse::numbers(text, "item", i32::MIN..=i32::MAX, 16)?)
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
    const NOUN: &str = "subset";
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_what(WRONG_BIT_TESTED, Cue::Bitmask),
        Assumption::in_what(ITEM_OFFERED_AGAIN, Cue::Recurses),
        Assumption::in_question(ITEM_OFFERED_AGAIN, Cue::Recurses),
    ];

    fn flaw(items: &Vec<i32>, subset: &Vec<i32>) -> Option<Symptom> {
        items::not_taken_from(subset, items)
    }

    fn draw_entry(subset: &Vec<i32>) -> String {
        format!("{subset:?}")
    }

    fn normalize(subset: &mut Vec<i32>) {
        subset.sort_unstable();
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        let has_intact_state = !evidence.shows(Cue::Lopsided);
        let uses_masks =
            has_intact_state && evidence.shows(Cue::Bitmask) && !evidence.shows(Cue::Undoes);
        let kata_suspects = Suspect::those_with(&[
            (
                uses_masks && evidence.has_right_counts() && !evidence.right_on_small_inputs(),
                WRONG_BIT_TESTED,
            ),
            (
                has_intact_state && evidence.any(sign::REUSED) && !evidence.has_right_counts(),
                ITEM_OFFERED_AGAIN,
            ),
        ]);
        [items::suspects(evidence), kata_suspects].concat()
    }
}

const WRONG_BIT_TESTED: Suspect = Suspect {
    id: "wrong-bit-tested",
    family: Family::WrongCheck,
    what: "there is a mask for each subset, but the test for an item's bit is wrong",
    question: "What are `0b110 & (1 << 2)` and `(0b110 >> 2) & 1`, and what do you compare yours with?",
};
const ITEM_OFFERED_AGAIN: Suspect = Suspect {
    id: "item-offered-again",
    family: Family::WrongChoices,
    what: "the next level is offered an item that is already on the path",
    question: "After you take the item at `i`, where should the next level start?",
};
