//! Holds back the marks of students whose work or settings may be filed under another name.

use super::entry::RosterEntry;
use crate::history::{History, Source};
use crate::identity::Resolver;
use crate::review::{Remedy, Review, ReviewItem, format_student_header, quote_toml};

/// How many candidates a message names.
const MAX_LISTED_CANDIDATES: usize = 4;

/// Sets the review of each entry whose name may be no student's, or a misspelling of a classmate's,
/// and of those classmates. `resolver` has `entries` in order.
pub fn flag_doubtful_names(entries: &mut [RosterEntry], resolver: &Resolver, history: &History) {
    let platform = history.find_platform();
    let downloads = history.imports().iter().enumerate();
    let downloads =
        Vec::from_iter(downloads.filter(|(_, import)| import.source.is_class_download()));
    // Of two similar names, the later is the likelier misspelling.
    for index in (0..entries.len()).rev() {
        let entry = &entries[index];
        if !entry.has_only_name() || !may_be_confused(entry) {
            continue;
        }
        let is_unconfirmed = entry.has_rival
            || entry.records.iter().all(|record| {
                record.import.source != Source::StudentFiles
                    && (record.record.has_doubtful_name || record.import.platform != platform)
            });
        // The other name of a pair that never shares a download is missing from one, and is found then.
        let is_in_every_download = downloads.iter().all(|(index, _)| entry.has_import(*index));
        if is_in_every_download && !downloads.is_empty() && !is_unconfirmed {
            continue;
        }
        let is_candidate = |other: usize| {
            other != index
                && may_be_confused(&entries[other])
                && (is_unconfirmed || !entry.shares_import_with(&entries[other]))
        };
        let similar = resolver.find_near_misses(&entry.student.name, false, is_candidate);
        let name = &entry.student.name;
        let reason = match &similar[..] {
            [] if is_unconfirmed => format!("It is unknown whose work the entry `{name}` is."),
            [] => continue,
            _ => {
                format!("The entry `{name}` may be the work of {}.", list_labels(entries, &similar))
            }
        };
        let owner = if let [only] = similar[..] { &entries[only].query } else { "NAME OR ID" };
        let belongs_to = format!("belongs_to = [{}]", quote_toml(owner));
        let remedies = [
            entry.suggest_setting("If it is another student's", &belongs_to),
            entry.suggest_setting("If it is a student of its own", "distinct = true"),
        ];
        let review = Review::new(reason, remedies);
        for flagged in similar.into_iter().chain([index]) {
            entries[flagged].review.get_or_insert_with(|| review.clone());
        }
    }
}

/// The review of the settings under `key`, which resolves to nobody. It also sets it for each entry
/// that `key` may be a misspelling of, and returns it only if there is none.
pub fn flag_unknown_key(
    entries: &mut [RosterEntry],
    resolver: &Resolver,
    key: &str,
) -> Option<ReviewItem> {
    let find_similar = |includes_numbers| {
        resolver.find_near_misses(key, includes_numbers, |index| entries[index].has_row())
    };
    // A username with a wrong number is a near miss if only one student's is close to it.
    let by_number = Some(find_similar(true))
        .filter(|found| found.len() == 1 && key.contains(char::is_alphabetic));
    let similar = by_number.unwrap_or_else(|| find_similar(false));
    let reason =
        format!("The settings have a table for `{key}`, which is no student's name or id.");
    let confirmation = Remedy::from_setting(
        "If that student has submitted nothing",
        &format_student_header(key),
        true,
        "distinct = true",
    );
    let create_review = |query: &str| {
        let renaming = Remedy::from_table_renaming(query);
        Review::new(&reason, [renaming, confirmation.clone()])
    };
    for &index in &similar {
        let review = create_review(&entries[index].query);
        entries[index].review.get_or_insert(review);
    }
    let subject = "The settings".to_owned();
    similar.is_empty().then(|| ReviewItem { subject, review: create_review("NAME OR ID") })
}

/// A student with a gradebook row and no downloaded work may be a submitter who matches no row. If
/// there is such a submitter, their marks are held back, since a missing kata would count as 0.
pub fn flag_absent_students(entries: &mut [RosterEntry]) {
    let has_download = |entry: &RosterEntry| {
        entry.records.iter().any(|record| record.import.source != Source::StudentFiles)
    };
    let Some(unmatched) =
        entries.iter().find(|entry| entry.lacks_gradebook_row() && has_download(entry))
    else {
        return;
    };
    let reason = format!(
        "The download has no work under this name, but may have it as {}.",
        unmatched.format_label()
    );
    let review = Review::new(reason, unmatched.list_matching_remedies());
    for entry in
        entries.iter_mut().filter(|entry| entry.gradebook_row.is_some() && !has_download(entry))
    {
        entry.review.get_or_insert_with(|| review.clone());
    }
}

/// The labels of the first few `indices`, joined by `or`.
pub fn list_labels(entries: &[RosterEntry], indices: &[usize]) -> String {
    let format_label = |&index: &usize| {
        let entry = &entries[index];
        let id = entry.student.id.as_ref().or(entry.identity.ids.first());
        id.map_or(entry.full_name.clone(), |id| format!("{} ({id})", entry.full_name))
    };
    let labels = indices.iter().take(MAX_LISTED_CANDIDATES).map(format_label);
    let others = (indices.len() > MAX_LISTED_CANDIDATES).then(|| "others".to_owned());
    Vec::from_iter(labels.chain(others)).join(" or ")
}

fn may_be_confused(entry: &RosterEntry) -> bool {
    !entry.records.is_empty() && entry.members.is_empty() && !entry.settings.distinct
}
