//! Writes the reports. Each student's page is written at once; their row and JUnit suite stay in memory.

mod class_page;
mod class_results;
mod code_export;
mod context;
mod feedback_page;
mod grades_csv;
mod junit;
mod markup;
mod mistake_counts;
mod mistakes_page;
mod reviews;
mod row;

use anyhow::Result;
use kata_core::text::clip;

use self::class_results::ClassResults;
use self::code_export::CodeExport;
pub use self::context::ReportContext;
use self::junit::JunitReport;
use self::mistake_counts::MistakeCounts;
use self::row::KataCell;
pub use self::row::StudentRow;
use crate::grader::Grader;
use crate::mark::{Grade, GradeStatus};
use crate::outputs::{
    CLASS_PAGE, FEEDBACK_DIRECTORY, GRADEBOOK_FILE, GRADES_FILE, JUNIT_FILE, MISTAKES_PAGE,
    OutputDirectory,
};
use crate::points::Points;
use crate::review::ReviewItem;
use crate::roster::RosterEntry;
use crate::score::Score;
use crate::similarity::SimilarityIndex;
use crate::work::StudentWork;

const MAX_NAME_LENGTH: usize = 200;

/// Takes the results one student at a time, and writes all reports.
pub struct ReportWriter<'a> {
    outputs: &'a mut OutputDirectory,
    context: ReportContext<'a>,
    results: ClassResults,
    /// One for each grader, or none without `--export-code`.
    code_exports: Vec<CodeExport>,
    junit: JunitReport,
}

impl<'a> ReportWriter<'a> {
    /// If `exports_code`, the solutions are written to `code/` too.
    pub fn new(
        outputs: &'a mut OutputDirectory,
        context: ReportContext<'a>,
        exports_code: bool,
    ) -> Result<Self> {
        let katas = context.graders.iter().map(Grader::kata);
        let code_exports =
            katas.clone().filter(|_| exports_code).map(|kata| CodeExport::create(outputs, kata));
        let code_exports = code_exports.collect::<Result<_>>()?;
        let results = ClassResults {
            rows: Vec::new(),
            mistake_counts: MistakeCounts::default(),
            similarity_indices: katas.map(SimilarityIndex::from_kata).collect::<Result<_>>()?,
        };
        Ok(Self { outputs, context, results, code_exports, junit: JunitReport::default() })
    }

    /// Writes the feedback page of `entry` under `file_stem`, and returns their row. `grades` has one
    /// element for each grader.
    pub fn add_student(
        &mut self,
        entry: &RosterEntry,
        file_stem: &str,
        work: &StudentWork,
        grades: &[(Grade, Score)],
    ) -> Result<&StudentRow> {
        let row_index = self.results.rows.len();
        let mut cells = Vec::new();
        for (index, (grader, (grade, score))) in self.context.graders.iter().zip(grades).enumerate()
        {
            self.results.mistake_counts.add_grade(row_index, grader.kata().name(), grade);
            if let Some(code) =
                work.katas[index].file.as_ref().and_then(|file| file.solution.code())
                && grade.status() != GradeStatus::NotStarted
            {
                self.results.similarity_indices[index].add_solution(
                    row_index,
                    work.team.clone(),
                    code,
                );
                if let Some(export) = self.code_exports.get_mut(index) {
                    export.add_solution(self.outputs, &entry.student, file_stem, code)?;
                }
            }
            let stages = grader.stage_points().iter().map(|(stage, _)| *stage);
            cells.push(KataCell {
                score: score.clone(),
                passed_stages: stages.filter(|&stage| grade.passes_stage(stage)).collect(),
                shortcut: grade.mark().and_then(|mark| mark.shortcut.clone()),
            });
        }
        let total = cells
            .iter()
            .map(|cell| cell.score.points.as_ref().ok().copied())
            .sum::<Option<Points>>();
        let row = StudentRow {
            name: clip(&entry.full_name, MAX_NAME_LENGTH),
            percent: total.map(|total| total.to_percent_of(self.context.max_points())),
            label: clip(&entry.format_label(), MAX_NAME_LENGTH),
            student: entry.student.clone(),
            total,
            cells,
            feedback_path: get_feedback_path(file_stem),
            notes: [&work.file_notes[..], &work.source_notes].concat(),
        };
        let page = feedback_page::render_page(self.context, &row, work, grades);
        self.outputs.write(&row.feedback_path, page.as_bytes())?;
        self.junit.add_student(self.context, &entry.student, grades)?;
        Ok(self.results.rows.push_mut(row))
    }

    /// Each student's total, or `None` if it needs review, in the order in which they were added.
    pub fn list_totals(&self) -> impl Iterator<Item = Option<Points>> {
        self.results.rows.iter().map(|row| row.total)
    }

    /// The reviews of the students' cells. Cells with the same review share one item.
    pub fn list_reviews(&self) -> impl Iterator<Item = ReviewItem> {
        self.results.rows.iter().flat_map(|row| {
            row.list_reviews(self.context).into_iter().map(|(katas, review)| ReviewItem {
                subject: format!("{}, {}", row.label, katas.join(", ")),
                review: review.clone(),
            })
        })
    }

    /// See [`ClassResults::count_flags`].
    pub fn count_flags(&self) -> usize {
        self.results.count_flags()
    }

    /// Writes the reports on the whole class. `class_notes` concern no single student.
    pub fn finish(
        self,
        reviews: &[ReviewItem],
        class_notes: &[String],
        gradebook: Option<&str>,
    ) -> Result<()> {
        let Self { outputs, context, results, mut code_exports, junit } = self;
        if let Some(text) = gradebook {
            outputs.write(GRADEBOOK_FILE, text.as_bytes())?;
        }
        outputs
            .write(GRADES_FILE, grades_csv::format_grades(context, &results.rows)?.as_bytes())?;
        outputs.write(
            CLASS_PAGE,
            class_page::render_page(context, &results, reviews, class_notes).as_bytes(),
        )?;
        if context.book_url.is_none() {
            outputs.write(MISTAKES_PAGE, mistakes_page::render_page(context)?.as_bytes())?;
        }
        code_exports.iter_mut().try_for_each(|export| export.write_index(outputs))?;
        outputs.write(JUNIT_FILE, junit.into_xml()?.as_bytes())
    }
}

/// The path of the feedback page with `file_stem`, relative to the output directory.
pub fn get_feedback_path(file_stem: &str) -> String {
    format!("{FEEDBACK_DIRECTORY}/{file_stem}.html")
}
