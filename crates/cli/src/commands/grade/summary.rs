//! Prints the progress and the results of grading a class. What needs review comes last.

use std::path::Path;

use kata_core::shell_quote;
use kata_core::text::{WIDTH, clip, count, indent, wrap};
use kata_course::process::get_invocation_name;
use kata_grade::{ReviewItem, RunSummary, StudentRow};

use crate::output;

/// The class report has each note in full.
const MAX_NOTE_LENGTH: usize = 600;
/// The class report has the rest.
const MAX_PRINTED_REVIEWS: usize = 10;

pub fn print_progress(row: &StudentRow, graded_count: usize, student_count: usize) {
    let width = student_count.to_string().len();
    let mark = row.percent.map_or("review".into(), |percent| format!("{percent}%"));
    let name = clip(&row.name, 60);
    output::print_note(&format!("[{graded_count:width$}/{student_count}] {mark:>6}  {name}"));
}

pub fn print_summary(
    summary: &RunSummary,
    output_directory: &Path,
    settings_file: &Path,
    exports_code: bool,
) {
    let (students, katas) = (count(summary.student_count, "student"), summary.katas.join(", "));
    let source = summary.platform.map(|platform| format!(" from {platform}")).unwrap_or_default();
    print_prose(&format!("Graded {students}{source} on {katas}, with seed {}.", summary.seed));
    print_line!("Solutions that pass: {} of {}.", summary.passed_count, summary.marked_count);
    if summary.cache_hit_count > 0 {
        let results = count(summary.cache_hit_count, "test result");
        print_line!("Reused {results}, from an earlier run or an identical file.");
    }
    summary.notes.iter().for_each(|note| print_prose(&clip(note, MAX_NOTE_LENGTH)));
    if summary.flag_count > 0 {
        let flags = count(summary.flag_count, "flag");
        print_line!("The class report has {flags} for shortcuts and similar code.");
    }
    print_line!();
    let optional_outputs = [("gradebook.csv", summary.has_gradebook), ("code", exports_code)];
    let optional_outputs =
        optional_outputs.into_iter().filter_map(|(name, is_written)| is_written.then_some(name));
    for name in
        ["report.html", "grades.csv", "feedback", "junit.xml"].into_iter().chain(optional_outputs)
    {
        print_line!("  {}", output_directory.join(name).display());
    }
    if !summary.reviews.is_empty() {
        print_reviews(&summary.reviews, output_directory, settings_file);
    }
}

fn print_reviews(reviews: &[ReviewItem], output_directory: &Path, settings_file: &Path) {
    let directory = shell_quote(&output_directory.to_string_lossy());
    let command = format!("{} grade --out {directory}", get_invocation_name());
    print_line!("\nNeeds review: {}. No mark is written for these.", count(reviews.len(), "item"));
    for ReviewItem { subject, review } in reviews.iter().take(MAX_PRINTED_REVIEWS) {
        print_line!();
        print_prose(&clip(&format!("{subject}: {}", review.reason), MAX_NOTE_LENGTH));
        for remedy in &review.remedies {
            print_line!("{}", indent(&wrap(&format!("{}:", remedy.purpose), WIDTH - 2), 2));
            print_line!("{}", indent(&remedy.format_action(&command), 4));
        }
    }
    print_line!();
    if reviews.len() > MAX_PRINTED_REVIEWS {
        print_line!("The class report has the other {}.", reviews.len() - MAX_PRINTED_REVIEWS);
    }
    print_line!("The settings are {}. After an edit, run: {command}", settings_file.display());
}

fn print_prose(text: &str) {
    print_line!("{}", wrap(text, WIDTH));
}
