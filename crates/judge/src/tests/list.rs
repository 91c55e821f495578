//! Tests the rules for a list in any order.

use super::toy::{Pairs, list_pairs};
use crate::{Rules, Symptom, json};

type List = Vec<Vec<usize>>;

/// `01 20` is `[[0, 1], [2, 0]]`.
fn parse_list(text: &str) -> List {
    let entry = |word: &str| word.bytes().map(|digit| usize::from(digit - b'0')).collect();
    text.split_whitespace().map(entry).collect()
}

fn check_answer(n: usize, answer: &List) -> Result<(), Symptom> {
    Pairs::check(&n, answer, &Pairs::expected(&n, &list_pairs(n)))
}

#[test]
fn a_short_list_passes_only_with_each_correct_entry_once() {
    let entries = parse_list("01 10 02 12 11");
    let expected = Pairs::expected(&3, &list_pairs(3));
    let mut all = vec![List::new()];
    for _ in 0..3 {
        let longer = entries.iter().flat_map(|entry| {
            all.iter().map(|list| [list.as_slice(), std::slice::from_ref(entry)].concat())
        });
        all = longer.chain([List::new()]).collect();
    }
    let accepted: Vec<&List> =
        all.iter().filter(|answer| Pairs::check(&3, answer, &expected).is_ok()).collect();
    assert_eq!(accepted.len(), 6 * 2, "six orders, with 01 either way round");
    assert!(accepted.iter().all(|answer| answer.iter().flatten().sum::<usize>() == 6));
    assert!(check_answer(3, &parse_list("01 02 12 01")).is_err());
}

#[test]
fn a_flaw_or_a_wrong_length_fails_a_list_whatever_its_digest() {
    let flawed = parse_list("11");
    assert!(Pairs::check(&2, &flawed, &Pairs::expected(&2, &flawed)).is_err());
    let (length, digest, entries) = Pairs::expected(&3, &list_pairs(3));
    assert!(Pairs::check(&3, &list_pairs(3), &(length + 1, digest, entries)).is_err());
}

#[test]
fn a_long_list_is_recorded_and_checked_by_its_digest_alone() {
    assert_eq!(Pairs::expected(&2, &parse_list("10")).2, Some(vec![json!([0, 1])]));
    assert_eq!(Pairs::expected(&25, &list_pairs(25)).2, None);
    let mut answer = list_pairs(25);
    assert_eq!(check_answer(25, &answer), Ok(()));
    answer.pop();
    assert_eq!(
        check_answer(25, &answer).unwrap_err().to_string(),
        "Expected 300 pairs, got 299. Yours are all valid and all different, so some are missing."
    );
    assert_eq!(
        check_answer(25, &parse_list("")).unwrap_err().to_string().trim(),
        "Expected 300 pairs, got none."
    );
    assert!(check_answer(25, &answer).unwrap_err().signs.contains(&"missing"));
    answer.push(vec![0, 1]);
    assert!(check_answer(25, &answer).is_err());
}

#[test]
fn the_symptom_prefers_an_invalid_entry_then_a_duplicate_then_a_missing_one() {
    let rows = [
        ("01 01 22", "and the count is right. [2, 2] is no pair.\n\nYours, in order: 0-1 0-1 2-2"),
        (
            "02 01 12 01",
            "got 4. This one is there more than once:\n\n  0-1\n\nYours, in order: 0-2 0-1 1-2 0-1",
        ),
        (
            "21 12",
            "got 2. These are the same pair in another order:\n\n  2-1\n  1-2\n\nYours, in order: 2-1 1-2",
        ),
        ("01", "got 1. This one is missing:\n\n  0-2"),
        ("", "got none. This one is missing:\n\n  0-1"),
    ];
    for (answer, text) in rows {
        assert_eq!(
            check_answer(3, &parse_list(answer)).unwrap_err().to_string(),
            format!("Expected 3 pairs, {text}")
        );
    }
}

#[test]
fn the_whole_list_is_shown_only_if_it_fits_on_a_line() {
    let is_shown = |last: usize| {
        let answer = vec![vec![0; 29], vec![last]];
        check_answer(3, &answer).unwrap_err().to_string().contains("Yours, in order")
    };
    assert!(is_shown(100) && !is_shown(1000));
}

#[test]
fn a_symptom_has_the_signs_of_its_flaws_and_those_that_all_missing_entries_share() {
    let rows = [
        ("11 01 02 12", "no-pair impossible too-many one-extra overfull"),
        ("01", "valid missing too-few single underfull has-the-last"),
        ("01 02 02", "valid repeat missing right-count has-the-last"),
        ("", "valid missing too-few empty underfull missing-longest"),
    ];
    for (answer, signs) in rows {
        assert_eq!(check_answer(3, &parse_list(answer)).unwrap_err().signs.join(" "), signs);
    }
    assert!(!check_answer(2, &parse_list("11")).unwrap_err().signs.contains(&"single"));
}

#[test]
fn a_fingerprint_depends_on_the_entries_but_not_on_their_order() {
    let fingerprint = |text| Pairs::fingerprint(&3, &parse_list(text));
    assert_eq!(fingerprint("01 02"), fingerprint("20 01"));
    assert_ne!(fingerprint("01 02"), fingerprint("01 02 02"));
}

#[test]
fn a_list_is_drawn_in_natural_order_and_truncated_if_it_is_long() {
    let answer = vec![vec![10, 1], vec![0, 0, 0], vec![1, 2], vec![7]];
    assert_eq!(Pairs::draw(&11, &answer), "4 pairs\n7\n1-2\n1-10\n0-0-0");
    let long = Pairs::draw(&21, &list_pairs(21));
    assert!(long.starts_with("210 pairs\n0-1\n") && long.ends_with("\nand 10 more"), "{long}");
}
