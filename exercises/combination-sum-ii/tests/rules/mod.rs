//! The cases of Combination Sum II, what makes a combination right, and what wrong lists suggest.

mod sign;

use kata_judge::domain::items;
use kata_judge::domain::sums::{self, Input};
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, ListRules, Rng, Stage, Suspect,
    Symptom,
};

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "combination-sum-ii";
    const EXAMPLE: &str = "[2,1,4,2,1] 5";
    const SECONDS: f64 = 1.5;

    type Function = fn(&[u32], u32) -> Vec<Vec<u32>>;
    type Input = Input;
    type Answer = Vec<Vec<u32>>;

    fn call(combination_sum_ii: Self::Function, (candidates, target): Input) -> Self::Answer {
        combination_sum_ii(&candidates, target)
    }

    fn cases(cases: &mut Cases<Input>, rng: &mut Rng) {
        cases.add(Stage::Examples, [(vec![2, 1, 4, 2, 1], 5), (vec![3, 3], 9)]);
        cases.add(Stage::Small, sums::with_targets(items::all_lists(&[1, 2, 3], 1..=3), 1..=5));
        cases.add(Stage::Small, sums::with_targets(items::all_lists(&[1, 2], 4..=4), 2..=5));
        let longer =
            [vec![1; 7], vec![1, 2, 3, 4, 5], vec![5, 3, 1, 6, 4, 2], vec![3, 2, 3, 1, 2, 4, 3]];
        cases.add(Stage::Small, sums::with_targets(longer, 6..=9));
        cases.add(Stage::Small, [(vec![1, 11, 12, 2, 1, 13], 14)]);

        let ends = [vec![30], vec![50], vec![50, 30, 31, 1, 29], vec![15, 50, 15, 33, 15]];
        cases.add(Stage::Edges, sums::with_targets(ends, 29..=30));
        cases.add(Stage::Edges, [(vec![50], 1), (vec![50; 100], 30), (vec![2; 15], 30)]);
        // What is needed stands at the very end, before sorting and after.
        cases.add(Stage::Edges, [([vec![16; 97], vec![29, 1, 30]].concat(), 30)]);
        cases.add(Stage::Edges, [([vec![47; 97], vec![10, 20, 10]].concat(), 30)]);
        cases.add(Stage::Edges, (8..=14).map(|count| (random_candidates(rng, count), 30)));

        // Equal candidates drown a search that removes repeats afterwards, and different ones a
        // search that goes on past the target. The last list has thousands of combinations.
        let twice_each = (1..=50).chain(1..=50).collect();
        let many_copies =
            (1..=30).flat_map(|value| vec![value; 19.min(30 / value as usize)]).collect();
        for mut candidates in [vec![1; 100], twice_each, many_copies] {
            rng.shuffle(&mut candidates);
            cases.add(Stage::Speed, [(candidates, 30)]);
        }
    }

    fn random(rng: &mut Rng) -> Option<Input> {
        let count = rng.usize(6..=12);
        Some((random_candidates(rng, count), rng.u32(12..=30)))
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Input> {
        [10, 20, 30, 40].map(|target| ((1..=25).cycle().take(100).collect(), target)).into()
    }

    fn parse(text: &str) -> Result<Input, String> {
        sums::parse(text, 200)
    }

    fn from_arguments(given: &mut Arguments) -> Result<Input, String> {
        Ok((given.take("candidates coins nums")?, given.take("target amount")?))
    }

    fn write(input: &Input) -> String {
        sums::write(input)
    }

    fn describe(input: &Input) -> String {
        sums::describe(input)
    }

    fn size(input: &Input) -> usize {
        sums::size(input)
    }

    fn traits((candidates, _): &Input) -> Vec<&'static str> {
        items::traits(candidates)
    }
}

impl ListRules for Problem {
    type Entry = Vec<u32>;
    const NOUN: &str = "combination";
    const ASSUMPTIONS: &[Assumption] = &[
        Assumption::in_what(OFFERED_AGAIN, Cue::Recurses),
        Assumption::in_question(OFFERED_AGAIN, Cue::Recurses),
    ];

    fn flaw((candidates, target): &Input, combination: &Vec<u32>) -> Option<Symptom> {
        let off_target = sums::misses_the_target(combination, *target);
        let is_off_target = off_target.is_some();
        let overdrawn = items::not_taken_from(combination, candidates);
        overdrawn.map(|symptom| symptom.sign_if(is_off_target, sign::OFF_TARGET)).or(off_target)
    }

    fn draw_entry(combination: &Vec<u32>) -> String {
        format!("{combination:?}")
    }

    fn normalize(combination: &mut Vec<u32>) {
        combination.sort_unstable();
    }

    fn signs_if_missing(_input: &Input, combination: &Vec<u32>) -> Vec<&'static str> {
        sums::signs_if_missing(combination)
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        let is_on_target =
            ![sign::OFF_TARGET, sign::OVER, sign::UNDER].iter().any(|sign| evidence.any(sign));
        let kata_suspects =
            Suspect::those_with(&[(evidence.any(sign::REUSED) && is_on_target, OFFERED_AGAIN)]);
        [sums::suspects(evidence), kata_suspects].concat()
    }
}

fn random_candidates(rng: &mut Rng, count: usize) -> Vec<u32> {
    (0..count).map(|_| rng.u32(1..=12)).collect()
}

const OFFERED_AGAIN: Suspect = Suspect {
    id: "offered-again",
    family: Family::WrongChoices,
    what: "the next level is offered a candidate that is already on the path",
    question: "After you take the candidate at `i`, where should the next level start?",
};
