//! The properties that the output directory has after each run.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};

use super::{Invocation, Runner};
use crate::fixture::{Files, Record, parse_csv};
use crate::platforms::{COLUMN_MAXIMUM, get_column, get_import_columns};
use crate::world::{FIRST_NAMES, KATAS, Platform, STUDENT_COUNT};

impl Runner<'_> {
    /// The rows of `grades.csv` in `outputs`, by student.
    fn read_grades(&self, outputs: &Files) -> Result<BTreeMap<usize, Record>> {
        let column =
            if self.world.scenario.platform == Platform::Directory { "student" } else { "id" };
        let mut rows = BTreeMap::new();
        for row in parse_csv(&outputs["grades.csv"])? {
            let student = (0..STUDENT_COUNT).find(|&student| self.get_id(student) == row[column]);
            let student = student.with_context(|| format!("no student has the row {row:?}"))?;
            ensure!(rows.insert(student, row).is_none(), "student {student} has two rows");
        }
        Ok(rows)
    }

    /// The rows of `gradebook.csv`, by student. Each must have only the documented columns, and
    /// the exported cell in all but the mark's.
    pub(super) fn read_gradebook_rows(&self) -> Result<BTreeMap<usize, Record>> {
        let platform = self.world.scenario.platform;
        let (columns, (_, title)) = (get_import_columns(platform), get_column(platform));
        let (_, exported_rows) = self.export.as_ref().context("no gradebook was exported")?;
        let contents = self.outputs.get("gradebook.csv").context("gradebook.csv is missing")?;
        let mut rows = BTreeMap::new();
        for row in parse_csv(contents)? {
            let is_match = |exported: &Record| {
                columns.iter().all(|&column| row.get(column) == exported.get(column))
            };
            let student = exported_rows.iter().position(is_match);
            let student = student.with_context(|| format!("the export has no row like {row:?}"))?;
            ensure!(
                row.len() == columns.len() + 1 && row.contains_key(title),
                "expected the columns {columns:?} and `{title}`, got {row:?}"
            );
            ensure!(rows.insert(student, row).is_none(), "student {student} has two marks");
        }
        Ok(rows)
    }

    /// Compares `grades.csv` with the model, and returns the expected totals.
    pub(super) fn check_grades(&mut self) -> Result<[Option<f64>; STUDENT_COUNT]> {
        let rows = self.read_grades(&self.outputs)?;
        let mut totals = [None; STUDENT_COUNT];
        for (student, model) in self.models.iter().enumerate() {
            let row = rows.get(&student);
            ensure!(row.is_some() == model.has_row(), "student {student} has the row {row:?}");
            let Some(row) = row else { continue };
            let cells = [0, 1].map(|kata| model.compute_cell(self.world.scenario, kata));
            self.coverage.extend(cells.map(|(_, outcome)| format!("{outcome:?}")));
            let is_ambiguous = model.is_plain_time_ambiguous(self.world.scenario);
            self.coverage.extend(is_ambiguous.then(|| "ambiguous handed_in".into()));
            let total: Option<f64> = cells.iter().map(|(mark, _)| *mark).sum();
            let expected = [cells[0].0, cells[1].0, total, total.map(|total| total / 2.0)];
            for (column, expected) in [KATAS[0], KATAS[1], "total", "percent"].iter().zip(expected)
            {
                ensure!(
                    is_cell_equal(&row[*column], expected),
                    "student {student}: expected {cells:?}, but `{column}` differs in {row:?}"
                );
            }
            totals[student] = total;
        }
        Ok(totals)
    }

    pub(super) fn check_gradebook(&mut self, totals: [Option<f64>; STUDENT_COUNT]) -> Result<()> {
        let Some((exported_students, _)) = self.export.clone() else { return Ok(()) };
        let (rows, scenario) = (self.read_gradebook_rows()?, self.world.scenario);
        for (student, total) in exported_students.iter().zip(totals) {
            let (names, name) = (&self.models[student.index].names, student.get_full_name());
            let is_matched = match scenario.platform {
                Platform::Brightspace => names.last() == Some(&name),
                Platform::Moodle if scenario.has_groups => true,
                // An id is no match if the name disagrees.
                _ => names.contains(&name),
            };
            let expected = total.filter(|_| is_matched && !student.is_mark_manual);
            let expected = expected.map(|total| total * COLUMN_MAXIMUM / 200.0);
            let actual = rows.get(&student.index).map(|row| &row[get_column(scenario.platform).1]);
            ensure!(
                actual.is_some() == expected.is_some()
                    && actual.is_none_or(|cell| is_cell_equal(cell, expected)),
                "gradebook.csv: expected {expected:?} for {student:?}, got {actual:?}"
            );
            let is_updated = !student.mark.is_empty() && !is_cell_equal(&student.mark, expected);
            self.cover("gradebook mark written", expected.is_some());
            self.cover("gradebook mark updated", expected.is_some() && is_updated);
            self.cover("manual mark kept", total.is_some() && student.is_mark_manual);
        }
        Ok(())
    }

    /// Checks that `invocation` changed only those of `previous_outputs` that it may.
    pub(super) fn check_changes(
        &self,
        previous_outputs: &Files,
        invocation: &Invocation,
    ) -> Result<()> {
        let paths: BTreeSet<_> = previous_outputs.keys().chain(self.outputs.keys()).collect();
        for path in paths {
            let previous = previous_outputs.get(path);
            if previous == self.outputs.get(path) {
                continue;
            }
            ensure!(!invocation.is_redundant, "a run with nothing new changed {path}");
            let is_stored =
                path.starts_with(".marks/history") || path.starts_with(".marks/uploads");
            ensure!(
                !is_stored || previous.is_none(),
                "the stored file {path} was changed or removed"
            );
            if let Some(student) = invocation.student
                && path.starts_with("feedback/")
            {
                let is_own = path.to_lowercase().contains(&FIRST_NAMES[student].to_lowercase());
                ensure!(is_own, "a command about student {student} changed {path}");
            }
        }
        ensure!(
            [".marks/history", ".marks/uploads", "feedback/"]
                .iter()
                .all(|prefix| self.outputs.keys().any(|path| path.starts_with(prefix))),
            "expected a history, uploads and feedback pages in {:?}",
            self.outputs.keys()
        );
        if let Some(student) = invocation.student {
            let mut rows = [self.read_grades(previous_outputs)?, self.read_grades(&self.outputs)?];
            rows.iter_mut().for_each(|rows| drop(rows.remove(&student)));
            ensure!(
                rows[0] == rows[1],
                "a command about student {student} changed others: {rows:?}"
            );
        }
        Ok(())
    }
}

/// Whether `cell` is the number `expected`, or is empty if that is `None`.
fn is_cell_equal(cell: &str, expected: Option<f64>) -> bool {
    match expected {
        Some(expected) => cell.parse().is_ok_and(|actual: f64| (actual - expected).abs() < 1e-6),
        None => cell.is_empty(),
    }
}
