//! The inputs of Equal-Sum Partition, and what makes groups right. Any with equal sums are.

mod cases;
mod hunted;
mod sign;

use kata_judge::domain::items;
use kata_judge::text::{compact, count};
use kata_judge::{
    Arguments, Assumption, Cases, Cue, Evidence, Family, Kata, Rng, Rules, Stage, Suspect, Symptom,
    parse,
};

/// The items, and the number of groups.
type Input = (Vec<u32>, usize);
type Groups = Option<Vec<Vec<u32>>>;

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "equal-sum-partition";
    const EXAMPLE: &str = "[4,1,3,2,5] 3";

    type Function = fn(&[u32], usize) -> Groups;
    type Input = Input;
    type Answer = Groups;

    fn call(equal_groups: Self::Function, (items, k): Input) -> Groups {
        equal_groups(&items, k)
    }

    fn cases(cases: &mut Cases<Input>, rng: &mut Rng) {
        cases::add_all(cases, rng);
        cases.add(
            Stage::Edges,
            hunted::INPUTS.iter().map(|text| Self::parse(text).expect("an input")),
        );
    }

    fn random(rng: &mut Rng) -> Option<Input> {
        let (length, k) = (rng.usize(6..=10), rng.usize(2..=4));
        Some(cases::generate_divisible(rng, length, k, 12))
    }

    fn benchmarks(rng: &mut Rng) -> Vec<Input> {
        [6, 8, 10, 12].map(|k| cases::make_near_miss(cases::generate_pairs(rng, k))).into()
    }

    fn parse(text: &str) -> Result<Input, String> {
        let (list, k) = parse::list_and_last(text, "k")?;
        let items = parse::numbers(list, "item", 1..=1_000_000, 60)?;
        if items.is_empty() {
            return Err("there must be at least one item".into());
        }
        Ok((items, parse::number(k, "k", 1..=30)?))
    }

    fn from_arguments(given: &mut Arguments) -> Result<Input, String> {
        // Matchsticks are to make a square.
        if given.has("matchsticks") {
            return Ok((given.take("matchsticks")?, given.take_or("k", 4)?));
        }
        Ok((given.take("items nums")?, given.take("k")?))
    }

    fn write((items, k): &Input) -> String {
        format!("{} {k}", compact(items))
    }

    fn describe((items, k): &Input) -> String {
        match items.len() {
            ..=10 => format!("items = {}, k = {k}", compact(items)),
            length => format!("{length} items, k = {k}"),
        }
    }

    fn size((items, k): &Input) -> usize {
        items.len() * 100 + k
    }

    fn is_in_domain((items, k): &Input) -> bool {
        items.len() <= 14 || *k >= 10
    }

    fn traits((items, _): &Input) -> Vec<&'static str> {
        items::traits(items)
    }
}

impl Rules for Problem {
    /// One partition, to show to a solution that finds none.
    type Expected = Groups;
    const ASSUMPTIONS: &[Assumption] = &[Assumption::in_question(GIVES_UP_EARLY, Cue::Recurses)];

    fn expected(_input: &Input, groups: &Groups) -> Groups {
        groups.as_deref().map(sort_groups)
    }

    fn check(input: &Input, groups: &Groups, known: &Groups) -> Result<(), Symptom> {
        match (groups, known) {
            (None, None) => Ok(()),
            (None, Some(known)) => {
                Err(Symptom::new(sign::GAVE_UP, "It returned None, but there is a partition:")
                    .drawing(&draw_groups(known)))
            }
            (Some(groups), _) => {
                let Some(flaw) = find_flaw(input, groups) else { return Ok(()) };
                let correction = if known.is_none() {
                    " There is no partition: the answer is None."
                } else {
                    ""
                };
                let text = format!("{}{correction} It returned:", flaw.text);
                Err(Symptom { text, ..flaw }
                    .sign_if(known.is_none(), sign::NO_PARTITION)
                    .drawing(&draw_groups(groups)))
            }
        }
    }

    fn draw(_input: &Input, groups: &Groups) -> String {
        groups.as_ref().map_or("None".into(), |groups| draw_groups(&sort_groups(groups)))
    }

    /// Which wrong groups come out depends on the order of the search.
    fn fingerprint(input: &Input, groups: &Groups) -> String {
        format!(
            "{:?}",
            groups.as_ref().map(|groups| find_flaw(input, groups).map(|flaw| flaw.signs))
        )
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        Suspect::those_with(&[
            (evidence.any(sign::EXTRA_ITEM), ITEM_LEFT_BEHIND),
            (evidence.all(sign::NO_PARTITION), FAILURE_NOT_REPORTED),
            (
                evidence.first(sign::LOST_ITEM) || evidence.first(sign::GROUP_COUNT),
                GROUPS_INCOMPLETE,
            ),
            (evidence.first(sign::UNEQUAL), SUMS_UNCHECKED),
            (evidence.first(sign::GAVE_UP), GIVES_UP_EARLY),
            (evidence.first(sign::GAVE_UP), ROOM_STAYS_TAKEN),
        ])
    }
}

/// The first rule that `groups` break.
fn find_flaw((items, k): &Input, groups: &[Vec<u32>]) -> Option<Symptom> {
    if groups.len() != *k {
        let text = format!("The answer has {}, not {k}.", count(groups.len(), "group"));
        return Some(Symptom::new(sign::GROUP_COUNT, text));
    }
    let mut left = items.clone();
    for item in groups.iter().flatten() {
        let Some(index) = left.iter().position(|other| other == item) else {
            let text = format!("{item} is in the groups more often than among the items.");
            return Some(Symptom::new(sign::EXTRA_ITEM, text));
        };
        left.remove(index);
    }
    if !left.is_empty() {
        return Some(Symptom::new(sign::LOST_ITEM, format!("No group holds {}.", compact(&left))));
    }
    let differ = groups.iter().any(|group| sum(group) != sum(&groups[0]));
    differ.then(|| Symptom::new(sign::UNEQUAL, "The sums differ."))
}

fn sum(group: &[u32]) -> u64 {
    group.iter().copied().map(u64::from).sum()
}

fn sort_groups(groups: &[Vec<u32>]) -> Vec<Vec<u32>> {
    let mut groups = groups.to_vec();
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort();
    groups
}

fn draw_groups(groups: &[Vec<u32>]) -> String {
    if groups.is_empty() {
        return "[]".into();
    }
    let line = |group: &Vec<u32>| format!("sum {}: {}", sum(group), compact(group));
    groups.iter().map(line).collect::<Vec<_>>().join("\n")
}

const ITEM_LEFT_BEHIND: Suspect = Suspect {
    id: "item-left-behind",
    family: Family::MissingUndo,
    what: "an item stays in a group after its branch has failed",
    question: "What takes it out before it is tried elsewhere?",
};
const FAILURE_NOT_REPORTED: Suspect = Suspect {
    id: "failure-not-reported",
    family: Family::WrongBaseCase,
    what: "groups are returned where no partition exists",
    question: "Does `k` divide the total, and has every item been placed when you report success?",
};
const GROUPS_INCOMPLETE: Suspect = Suspect {
    id: "groups-incomplete",
    family: Family::OutputFormat,
    what: "a group or an item never reaches the answer, or is taken out again",
    question: "Is the last group recorded too, and does an undo run after a success?",
};
const SUMS_UNCHECKED: Suspect = Suspect {
    id: "sums-unchecked",
    family: Family::WrongCheck,
    what: "a group may grow past its share of the total",
    question: "What must be true of a group before an item joins it?",
};
const GIVES_UP_EARLY: Suspect = Suspect {
    id: "gives-up-early",
    family: Family::WrongExit,
    what: "a choice that fits is taken for final, or a success is not passed up",
    question: "What do you do when the recursive call says yes, and what when it says no?",
};
const ROOM_STAYS_TAKEN: Suspect = Suspect {
    id: "room-stays-taken",
    family: Family::MissingUndo,
    what: "a sum or a mark is not restored after its branch has failed",
    question: "Is everything as it was before the next choice is tried?",
};
