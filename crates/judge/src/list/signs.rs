//! Computes the signs of a wrong list from its length, duplicates and entry sizes.

use std::collections::{HashMap, HashSet};

use super::wrong::WrongList;
use crate::Value;
use crate::sign::Sign;

impl WrongList<'_> {
    /// The signs of the list as a whole.
    pub fn find_signs(&self) -> Vec<Sign> {
        let (actual_count, expected_count) = (self.original.len(), self.expected.0);
        let mut copies: HashMap<&String, usize> = HashMap::new();
        for entry in &self.normalized {
            *copies.entry(entry).or_default() += 1;
        }
        let distinct_count = copies.len();
        let mut signs = vec![
            (!self.flaws.is_empty(), Sign::Impossible),
            (self.flaws.is_empty(), Sign::Valid),
            (distinct_count < actual_count, Sign::Repeat),
            (self.original.iter().collect::<HashSet<_>>().len() > distinct_count, Sign::Reordered),
            (actual_count > 0 && copies.values().all(|&times| times == 2), Sign::Doubled),
            (actual_count > 1 && distinct_count == 1, Sign::AllAlike),
            (!self.missing.is_empty() || distinct_count < expected_count, Sign::Missing),
            (actual_count < expected_count, Sign::TooFew),
            (actual_count > expected_count, Sign::TooMany),
            (actual_count == expected_count, Sign::RightCount),
            (actual_count + 1 == expected_count, Sign::OneShort),
            (actual_count == expected_count + 1, Sign::OneExtra),
            (is_round(actual_count), Sign::RoundCount),
            (actual_count == 0, Sign::Empty),
            (actual_count == 1 && expected_count > 1, Sign::Single),
            (self.is_prefix_chain(), Sign::Growing),
        ];
        if let Some(expected_entries) = &self.expected.2 {
            let (actual, missing) =
                (measure_entries(&self.original), measure_entries(self.missing));
            let length_order =
                actual.iter().sum::<usize>().cmp(&expected_entries.iter().map(measure_entry).sum());
            signs.extend([
                (length_order.is_gt(), Sign::Overfull),
                (length_order.is_lt(), Sign::Underfull),
                (missing.iter().min() > actual.iter().max(), Sign::MissingLongest),
            ]);
        }
        signs.into_iter().filter_map(|(holds, sign)| holds.then_some(sign)).collect()
    }

    /// Whether each entry extends the one before, and not all are equal.
    fn is_prefix_chain(&self) -> bool {
        let extends = |pair: &[String]| pair[1].starts_with(pair[0].trim_end_matches([']', '"']));
        self.original.first() != self.original.last() && self.original.windows(2).all(extends)
    }
}

/// Whether `count` looks like a hard-coded limit.
fn is_round(count: usize) -> bool {
    count >= 50
        && (count.is_multiple_of(50) || count.is_power_of_two() || (count + 1).is_power_of_two())
}

fn measure_entries(entries: &[String]) -> Vec<usize> {
    entries.iter().map(|entry| measure_entry(&entry.parse().unwrap_or_default())).collect()
}

fn measure_entry(entry: &Value) -> usize {
    match entry {
        Value::Array(parts) => parts.len(),
        Value::String(text) => text.chars().count(),
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::super::listing::{build_listing, find_missing_entries};
    use super::*;

    const EXPECTED_LIST: &str = "[] [1] [2] [1,2]";

    fn signs(list: &str) -> Vec<&'static str> {
        let entries = |list: &str| list.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        let (expected, normalized) = (
            build_listing(&entries(EXPECTED_LIST), usize::MAX),
            entries(&list.replace("[2,1]", "[1,2]")),
        );
        let missing = find_missing_entries(&normalized, &expected);
        let list = WrongList {
            noun: "subset",
            format_count: |number| crate::text::count(number, "subset"),
            original: entries(list),
            normalized,
            flaws: Vec::new(),
            missing: &missing,
            expected: &expected,
            draw: &str::to_owned,
        };
        list.find_signs().into_iter().map(Sign::name).collect()
    }

    #[test]
    fn each_sign_is_set_only_when_its_condition_holds() {
        let rows = [
            ("repeat", "[] [1] [1] [2]", "[] [1] [2]"),
            ("reordered", "[1,2] [2,1]", "[1,2] [1,2]"),
            ("doubled", "[1] [1] [2] [2]", "[1] [1] [2]"),
            ("all-alike", "[1] [1] [1]", "[1]"),
            ("missing", "[] [1] [2] [2]", "[] [1] [2] [2] [2,1]"),
            ("one-short", "[] [1] [2]", "[] [1]"),
            ("one-extra", "[] [] [1] [2] [1,2]", "[] [] [1] [2]"),
            ("single", "[1]", ""),
            ("growing", "[] [1] [1,2] [1,2,2]", "[] [1] [1,2] [2]"),
            ("overfull", "[] [1] [1,2] [1,2,2]", "[] [1] [1] [1,2]"),
            ("underfull", "[] [1] [2] [2]", "[] [1] [1] [1,2]"),
            ("missing-longest", "[] [1] [2]", "[] [1] [1,2]"),
        ];
        for (sign, with, without) in rows {
            assert!(signs(with).contains(&sign), "{sign}: {with}");
            assert!(!signs(without).contains(&sign), "{sign}: {without}");
        }
    }

    #[test]
    fn entry_length_counts_items_or_chars() {
        assert_eq!(measure_entries(&["[1,2]", "\"éab\"", "7"].map(String::from)), [2, 3, 1]);
    }

    #[test]
    fn limits_are_round_and_other_counts_are_not() {
        assert!([100, 150, 255, 256, 1000].into_iter().all(is_round));
        assert!(![0, 8, 92, 254, 720].into_iter().any(is_round));
    }
}
