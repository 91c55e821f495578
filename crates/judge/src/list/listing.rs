//! The recorded form of an expected list, and comparisons with it.

use std::collections::HashSet;

use crate::Value;
use crate::text::digest;

/// What the key records of a list: its length, its digest and, if it is short, its entries.
pub type Listing = (usize, String, Option<Vec<Value>>);

/// Summarizes `sorted_entries`, each JSON. The entries are included if they fit `max_bytes`.
pub fn build_listing(sorted_entries: &[String], max_bytes: usize) -> Listing {
    let joined = sorted_entries.concat();
    let entries = (joined.len() <= max_bytes)
        .then(|| sorted_entries.iter().filter_map(|entry| entry.parse().ok()).collect());
    (sorted_entries.len(), digest(&joined), entries)
}

/// The entries that `expected` lists and `actual` lacks, as JSON and in natural order.
pub fn find_missing_entries(actual: &[String], expected: &Listing) -> Vec<String> {
    let actual: HashSet<&String> = actual.iter().collect();
    let (_, _, expected_entries) = expected;
    let expected_entries = expected_entries.iter().flatten().map(ToString::to_string);
    let mut missing: Vec<String> =
        expected_entries.filter(|entry| !actual.contains(entry)).collect();
    sort_naturally(&mut missing);
    missing
}

/// Sorts JSON `entries` for display: shorter ones first, and 2 before 10.
pub fn sort_naturally(entries: &mut [String]) {
    entries.sort_by_cached_key(|entry| {
        let parts = entry.split(',').map(|part| {
            let part = part.trim_matches(['[', ']']);
            (part.parse().unwrap_or(i64::MIN), part.to_owned())
        });
        (entry.matches(',').count(), parts.collect::<Vec<_>>())
    });
}
