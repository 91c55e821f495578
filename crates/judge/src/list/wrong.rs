//! Describes a wrong list by an entry that is invalid, duplicated or missing.

use std::collections::HashMap;

use super::listing::Listing;
use crate::sign::Sign;
use crate::text::WIDTH;
use crate::{RichText, Symptom};

/// A list that is known to be wrong. Each entry is JSON.
pub struct WrongList<'a> {
    /// What an entry is called.
    pub noun: &'a str,
    /// Formats a number of entries with the noun.
    pub format_count: fn(usize) -> String,
    /// The entries as the solution returned them.
    pub original: Vec<String>,
    /// The entries in the same order, each normalized.
    pub normalized: Vec<String>,
    /// The symptoms of the invalid entries.
    pub flaws: Vec<Symptom>,
    /// The expected entries that are absent, in natural order. Empty if the key lists no entries.
    pub missing: &'a [String],
    /// The correct list, as the key records it.
    pub expected: &'a Listing,
    /// Draws one entry.
    pub draw: &'a dyn Fn(&str) -> String,
}

impl WrongList<'_> {
    /// The counts, the most relevant entry, and every sign of the list and its entries.
    pub fn to_symptom(&self) -> Symptom {
        let (actual_count, expected_count) = (self.original.len(), self.expected.0);
        let (explanation, details) =
            match (self.flaws.first(), self.find_first_duplicate(), self.missing.first()) {
                (Some(flaw), ..) => (flaw.text.clone(), flaw.details.clone()),
                (None, Some((first, second)), _) => self.describe_duplicate(first, second),
                (None, None, Some(entry)) => self.describe_entry("This one is missing:", entry),
                (None, None, None) if actual_count == 0 => Default::default(),
                (None, None, None) => (
                    "Yours are all valid and all different, so some are missing.".into(),
                    RichText::default(),
                ),
            };
        let summary = if actual_count == expected_count {
            format!("Expected {}, and the count is right.", (self.format_count)(actual_count))
        } else {
            format!(
                "Expected {}, got {}.",
                (self.format_count)(expected_count),
                if actual_count == 0 { "none".into() } else { actual_count.to_string() }
            )
        };
        let entry_signs = self.flaws.iter().flat_map(|flaw| flaw.signs.iter().copied());
        Symptom {
            text: format!("{summary} {explanation}"),
            details: details.with_prose(&self.format_whole_list()),
            signs: entry_signs.chain(self.find_signs().into_iter().map(Sign::name)).collect(),
        }
    }

    fn find_first_duplicate(&self) -> Option<(usize, usize)> {
        let mut seen = HashMap::new();
        let mut entries = self.normalized.iter().enumerate();
        entries.find_map(|(index, entry)| Some((seen.insert(entry, index)?, index)))
    }

    fn describe_duplicate(&self, first: usize, second: usize) -> (String, RichText) {
        let (first, second) = (&self.original[first], &self.original[second]);
        if first == second {
            return self.describe_entry("This one is there more than once:", first);
        }
        let both = format!("{}\n{}", (self.draw)(first), (self.draw)(second));
        let sentence = format!("These are the same {} in another order:", self.noun);
        (sentence, RichText::default().with_drawing(&both))
    }

    fn describe_entry(&self, sentence: &str, entry: &str) -> (String, RichText) {
        (sentence.to_owned(), RichText::default().with_drawing(&(self.draw)(entry)))
    }

    /// The list in the solution's order, which often reveals the mistake, if it fits on a line.
    fn format_whole_list(&self) -> String {
        if !(2..=12).contains(&self.original.len()) {
            return String::new();
        }
        let drawn: Vec<String> = self.original.iter().map(|entry| (self.draw)(entry)).collect();
        let line = format!("Yours, in order: {}", drawn.join(" "));
        if line.contains('\n') || line.chars().count() > WIDTH - 2 { String::new() } else { line }
    }
}
