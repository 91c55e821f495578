//! Decides the outcome of each gradebook cell: a mark, a review, or untouched.

use anyhow::{Context, Result};

use crate::gradebook::{Gradebook, ImportFile};
use crate::points::Points;
use crate::review::{Review, ReviewItem};
use crate::roster::{Roster, RosterEntry};
use crate::store::Store;

pub struct GradebookMarks {
    /// The contents of `gradebook.csv`.
    pub text: String,
    /// How many cells were filled, and which were left untouched.
    pub notes: Vec<String>,
    pub reviews: Vec<ReviewItem>,
}

/// The gradebook rows of the students named in `queries`, or `None` for all rows if one is empty.
pub fn find_replaced_rows(queries: &[String], roster: &Roster) -> Result<Option<Vec<usize>>> {
    let find_row = |query: &String| {
        let row = roster.find_entry(query)?.and_then(|entry| entry.gradebook_row);
        row.with_context(|| format!("--replace-marks names `{query}`, who is not in the gradebook"))
    };
    (!queries.iter().any(String::is_empty))
        .then(|| queries.iter().map(find_row).collect())
        .transpose()
}

/// Fills `gradebook` with each student's total out of `max_points`; a total of `None` needs review.
/// `replaced_rows` is the result of [`find_replaced_rows`].
pub fn fill_gradebook<'a>(
    gradebook: &Gradebook,
    totals: impl Iterator<Item = (&'a RosterEntry<'a>, Option<Points>)>,
    max_points: Points,
    replaced_rows: Option<&[usize]>,
    roster: &Roster,
    store: &Store,
) -> Result<GradebookMarks> {
    let mut file = ImportFile::new(gradebook, store)?;
    let subject = "The gradebook".to_owned();
    let mut reviews =
        Vec::from_iter(file.find_review().map(|review| ReviewItem { subject, review }));
    let (mut excused, mut kept) = (Vec::new(), Vec::new());
    for (entry, total) in totals {
        match (entry.gradebook_row, total) {
            (None, _) if entry.lacks_gradebook_row() && entry.review.is_none() => {
                reviews.push(review_unmatched_student(entry))
            }
            (Some(row), _) if file.is_excused(row) => excused.push(entry.format_label()),
            (Some(row), Some(total)) => {
                let replaces_mark = replaced_rows.is_none_or(|rows| rows.contains(&row));
                let other_mark =
                    file.fill_row(row, total.to_f64() / max_points.to_f64(), replaces_mark);
                kept.extend(other_mark.map(|mark| format!("{} has {mark}", entry.format_label())));
            }
            _ => {}
        }
    }
    let absent = Vec::from_iter(roster.list_absent_students().map(RosterEntry::format_label));
    let untouched = [
        ("with no matching submission", absent),
        ("as excused", excused),
        (
            "with a mark from elsewhere, which --replace-marks or --replace-marks=NAME replaces",
            kept,
        ),
    ];
    let untouched = untouched.into_iter().filter(|(_, labels)| !labels.is_empty());
    let mut notes = vec![format!("gradebook.csv has {}.", file.summarize())];
    notes.extend(
        untouched.map(|(cause, labels)| format!("Untouched, {cause}: {}.", labels.join("; "))),
    );
    Ok(GradebookMarks { text: file.finish(store)?, notes, reviews })
}

fn review_unmatched_student(entry: &RosterEntry) -> ReviewItem {
    let reason = match &entry.settings.gradebook_id {
        Some(id) => {
            format!("The gradebook_id `{}` is not in exactly one free row of the gradebook.", id.0)
        }
        None => {
            "No row of the gradebook is certainly this submitter's, so none is filled.".to_owned()
        }
    };
    ReviewItem {
        subject: entry.format_label(),
        review: Review::new(reason, entry.list_matching_remedies()),
    }
}
