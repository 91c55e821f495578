//! The message of `kata review`.

use kata_core::text::clip;
use kata_core::{Block, Message, NextStep};

use super::Report;
use crate::instrument::WorkCounts;
use crate::review::{Review, WorkComparison, WorkUnit};

const LABEL_WIDTH: usize = 30;

impl Report {
    /// The message of `kata review`. For a file that does not pass, it is the verdict.
    pub fn to_review_message(&self) -> Message {
        let Some(review) = &self.review else {
            let mut message = self.to_message();
            message.remarks.push(Block::Prose("A review is for a solution that passes.".into()));
            return message;
        };
        let mut body = describe_work(review);
        for note in &review.notes {
            body.extend(self.source.quote_line(&self.source.name, note.line).map(Block::Code));
            body.push(Block::Prose(note.to_text()));
        }
        let show_approach = review.next_approach.iter().map(|approach| NextStep::Kata {
            command: "solution".into(),
            arguments: vec![approach.clone()],
            takes_file: false,
        });
        let watch_next_kata =
            review.next_kata.iter().map(|kata| NextStep::Then(format!("cargo kata watch {kata}")));
        let steps = show_approach.chain(watch_next_kata).collect();
        let remarks = [self.remarks.clone(), review.to_clippy_blocks()].concat();
        Message { body, remarks, steps, ..Message::new(&self.kata, review.summarize()) }
    }
}

/// Returns the table of work counts and a sentence on their growth, if there are at least two rows.
fn describe_work(review: &Review) -> Vec<Block> {
    let [first, .., last] = review.work.as_slice() else { return Vec::new() };
    let caption = match &review.reference_approach {
        Some(approach) => format!("Your work, beside that of `{approach}`, on ever harder cases:"),
        None => "Your work:".into(),
    };
    let unit = review.work_unit();
    let format_growth = |from: &WorkCounts, to: &WorkCounts| {
        let factor = unit.select_count(to).max(1) as f64 / unit.select_count(from).max(1) as f64;
        format!("{}{factor:.0}-fold", lower_bound_prefix(to))
    };
    let mut growth = format!(
        "From the first row to the last, your {} grow {}",
        unit.name(),
        format_growth(&first.learner, &last.learner)
    );
    if let Some((from, to)) = first.reference.as_ref().zip(last.reference.as_ref()) {
        growth += &format!(" and ours {}", format_growth(from, to));
    }
    growth += match unit {
        WorkUnit::Calls => ".",
        WorkUnit::Steps => ". A step is a recursive call, a turn of a loop or a call of a closure.",
    };
    vec![Block::Picture { caption, drawing: format_work_table(review) }, Block::Prose(growth)]
}

fn format_work_table(review: &Review) -> String {
    let unit = review.work_unit();
    // Each side has a cell for the work and a cell for the allocations.
    let format_row = |label: &str, learner: [String; 2], reference: [String; 2]| {
        let label = clip(label, LABEL_WIDTH);
        format!(
            "{label:LABEL_WIDTH$}{:>11}{:>10}{:>13}{:>10}",
            learner[0], reference[0], learner[1], reference[1]
        )
    };
    let format_cells = |counts: &WorkCounts| {
        [unit.select_count(counts), counts.allocations]
            .map(|count| format!("{}{count}", lower_bound_prefix(counts)))
    };
    let reference_heading = if review.reference_approach.is_some() { "ours" } else { "" };
    let mut rows = vec![format_row(
        "",
        [unit.name(), "allocations"].map(String::from),
        [reference_heading; 2].map(String::from),
    )];
    for WorkComparison { label, learner, reference, .. } in &review.work {
        let reference_cells = reference.as_ref().map_or_default(format_cells);
        rows.push(format_row(label, format_cells(learner), reference_cells));
    }
    rows.join("\n")
}

fn lower_bound_prefix(counts: &WorkCounts) -> &'static str {
    if counts.reached_step_limit { "over " } else { "" }
}
