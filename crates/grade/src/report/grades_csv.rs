//! Formats `grades.csv`.

use anyhow::Result;

use super::context::ReportContext;
use super::row::StudentRow;
use crate::mark::GradeStatus;
use crate::points::Points;
use crate::spreadsheet::{escape_formulas, finish_csv};

pub fn format_grades(context: ReportContext, rows: &[StudentRow]) -> Result<String> {
    let mut writer = csv::Writer::from_writer(Vec::new());
    let katas = Vec::from_iter(context.graders.iter().map(|grader| grader.kata().name()));
    let has_ids = context.platform.is_some();
    let last_headers =
        ["total", "out_of", "percent", "notes"].into_iter().chain(has_ids.then_some("id"));
    writer
        .write_record(["student"].into_iter().chain(katas.iter().copied()).chain(last_headers))?;
    for row in rows {
        let mut record = vec![escape_formulas(&row.student.name)];
        // A score that needs review is an empty cell, because 0 would look final.
        let totals = [row.total, Some(context.max_points()), row.percent];
        let scores =
            row.cells.iter().map(|cell| cell.score.points.as_ref().ok().copied()).chain(totals);
        record.extend(
            scores.map(|points| points.as_ref().map(Points::to_string).unwrap_or_default()),
        );
        let mut notes = Vec::new();
        for (katas, review) in row.list_reviews(context) {
            notes.push(format!("{}: needs review. {}", katas.join(", "), review.reason));
        }
        let new_notes =
            row.notes.iter().filter(|note| !notes.iter().any(|other| other.ends_with(*note)));
        notes.extend(Vec::from_iter(new_notes.cloned()));
        for (kata, score) in katas.iter().zip(row.cells.iter().map(|cell| &cell.score)) {
            if score.get_shown_status() == GradeStatus::CompileError {
                notes.push(format!("{kata}: {}.", score.label()));
            }
            notes.extend(
                score.adjustment.iter().map(|change| format!("{kata}: {}", change.to_sentence())),
            );
        }
        record.push(escape_formulas(&notes.join(" ")));
        record.extend(
            has_ids.then(|| escape_formulas(row.student.id.as_deref().unwrap_or_default())),
        );
        writer.write_record(record)?;
    }
    finish_csv(writer)
}
