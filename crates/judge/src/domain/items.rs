//! Generators, traits and checks for katas whose input is a list of items to choose from.

use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;

use crate::{Evidence, Family, Rng, Suspect, Symptom};

use crate::domain::sign::{self, InputTrait};

/// Every list over `values` whose length is in `lengths`, repeats included.
pub fn all_lists<T: Clone>(values: &[T], lengths: RangeInclusive<usize>) -> Vec<Vec<T>> {
    let (mut all, mut current_lists) = (Vec::new(), vec![Vec::new()]);
    for length in 0..=*lengths.end() {
        if length > 0 {
            let extend = |list: &Vec<T>| {
                values
                    .iter()
                    .map(|value| [&list[..], std::slice::from_ref(value)].concat())
                    .collect::<Vec<_>>()
            };
            current_lists = current_lists.iter().flat_map(extend).collect();
        }
        if lengths.contains(&length) {
            all.extend_from_slice(&current_lists);
        }
    }
    all
}

/// Whether `items` has no duplicates.
pub fn are_distinct<T: PartialEq>(items: &[T]) -> bool {
    (1..items.len()).all(|index| !items[..index].contains(&items[index]))
}

/// `count` distinct numbers from `range`, in random order.
pub fn random_distinct(rng: &mut Rng, count: usize, range: RangeInclusive<i32>) -> Vec<i32> {
    let mut items = Vec::new();
    while items.len() < count {
        let item = rng.i32(range.clone());
        if !items.contains(&item) {
            items.push(item);
        }
    }
    items
}

/// One list for each common base of a polynomial hash. In each, two subsets have the same hash, and
/// so do two permutations.
pub fn with_colliding_hashes() -> [Vec<i32>; 10] {
    [10, 16, 31, 33, 37, 100, 101, 131, 256, 1000].map(|base| vec![2, base + 2, 0, 1])
}

/// The traits `unsorted`, `repeats` and `not-positive`, as they apply.
pub fn traits<T: PartialOrd + Default>(items: &[T]) -> Vec<&'static str> {
    let all = [
        (!items.is_sorted(), InputTrait::Unsorted),
        (!are_distinct(items), InputTrait::Repeats),
        (items.iter().any(|item| *item <= T::default()), InputTrait::NotPositive),
    ];
    all.into_iter().filter_map(|(holds, input_trait)| holds.then_some(input_trait.name())).collect()
}

/// Why `chosen` cannot be taken from `items`, each once: the sign is `foreign` or `reused`.
pub fn not_taken_from<T: PartialEq + Debug + Display>(
    chosen: &[T],
    items: &[T],
) -> Option<Symptom> {
    let count_occurrences =
        |list: &[T], item: &T| list.iter().filter(|&other| other == item).count();
    let item = chosen
        .iter()
        .find(|item| count_occurrences(chosen, item) > count_occurrences(items, item))?;
    let symptom = match (count_occurrences(chosen, item), count_occurrences(items, item)) {
        (_, 0) => Symptom::new(
            sign::FOREIGN,
            format!("This one holds {item}, which is not in the input:"),
        ),
        (used, available) => Symptom::new(
            sign::REUSED,
            format!(
                "Here {item} is used {}, and the input has it {}:",
                format_times(used),
                format_times(available)
            ),
        ),
    };
    Some(symptom.drawing(&format!("{chosen:?}")))
}

/// The suspects that the signs of [`not_taken_from`] suggest.
pub fn suspects(evidence: &Evidence) -> Vec<Suspect> {
    let has_only_foreign_items = evidence.first(sign::FOREIGN) && evidence.has_right_counts();
    Suspect::those_with(&[(
        has_only_foreign_items && !evidence.depends_on(InputTrait::NotPositive),
        NOT_THE_ITEMS,
    )])
}

const NOT_THE_ITEMS: Suspect = Suspect {
    id: "not-the-items",
    family: Family::OutputFormat,
    what: "the answers hold something other than the items, such as their positions",
    question: "Do you record the index, or the item at that index?",
};

fn format_times(number: usize) -> String {
    match number {
        1 => "once".into(),
        2 => "twice".into(),
        _ => format!("{number} times"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnosis::fixtures::{build_evidence, fail_on_trait, join_ids};

    #[test]
    fn are_distinct_agrees_with_a_hash_set() {
        for list in all_lists(&[1, 2, 3], 0..=4) {
            let values: std::collections::HashSet<&i32> = list.iter().collect();
            assert_eq!(are_distinct(&list), values.len() == list.len(), "{list:?}");
        }
    }

    #[test]
    fn random_items_differ_and_stay_in_their_range() {
        let mut items = random_distinct(&mut Rng::with_seed(1), 6, -2..=3);
        items.sort_unstable();
        assert_eq!(items, [-2, -1, 0, 1, 2, 3]);
    }

    #[test]
    fn each_trait_is_on_the_lists_that_have_it() {
        let lists: [&[i32]; 4] = [&[1, 2], &[2, 1], &[1, 1], &[0, 1]];
        let found = lists.map(|list| traits(list).join(" "));
        assert_eq!(found, ["", "unsorted", "repeats", "not-positive"]);
    }

    #[test]
    fn item_may_be_chosen_up_to_its_multiplicity() {
        let describe_flaw = |chosen: &[i32]| {
            let symptom = not_taken_from(chosen, &[1, 2, 2])?;
            Some(format!("{}: {}", symptom.signs[0], symptom.text.lines().next()?))
        };
        assert_eq!([describe_flaw(&[]), describe_flaw(&[2, 1, 2])], [None, None]);
        let rows: [(&[i32], &str); 3] = [
            (&[1, 7], "foreign: This one holds 7, which is not in the input:"),
            (&[1, 1], "reused: Here 1 is used twice, and the input has it once:"),
            (&[2, 2, 2], "reused: Here 2 is used 3 times, and the input has it twice:"),
        ];
        for (chosen, text) in rows {
            assert_eq!(describe_flaw(chosen).as_deref(), Some(text));
        }
    }

    #[test]
    fn indices_are_suspected_only_with_correct_counts_on_any_values() {
        assert_eq!(join_ids(suspects(&build_evidence(&["foreign right-count"]))), "not-the-items");
        for evidence in [
            build_evidence(&["foreign too-few"]),
            fail_on_trait("not-positive", "foreign right-count"),
        ] {
            assert_eq!(join_ids(suspects(&evidence)), "");
        }
    }
}
