//! The schema of Gradescope's `results.json`.

use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grader::Grader;
use crate::mark::{Grade, GradeStatus};
use crate::points::Points;
use crate::score::Score;
use crate::weights::get_stage_name;

const OUTPUT_FORMAT: &str = "text";
const NEEDS_REVIEW_LABEL: &str = "NEEDS REVIEW";

/// When Gradescope shows a test to students.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Visibility {
    Visible,
    AfterDueDate,
    AfterPublished,
}

impl FromStr for Visibility {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        serde_json::from_value(text.replace('-', "_").into())
            .map_err(|_| "expected visible, after_due_date or after_published".to_owned())
    }
}

/// The results of one submission.
#[derive(Serialize)]
pub struct Results {
    /// In seconds.
    execution_time: u64,
    extra_data: ExtraData,
    output: String,
    output_format: &'static str,
    /// Gradescope hides it from students for as long as it hides any test.
    score: f64,
    /// Always `hidden`: an error on stdout can name a hidden input.
    stdout_visibility: &'static str,
    tests: Vec<TestResult>,
    visibility: Visibility,
}

/// What Gradescope stores with the results, and does not interpret.
#[derive(Serialize)]
struct ExtraData {
    /// The katas that the score omits.
    needs_review: Vec<String>,
}

#[derive(Serialize)]
struct TestResult {
    #[serde(skip_serializing_if = "Option::is_none")]
    max_score: Option<f64>,
    name: String,
    output: String,
    output_format: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    score: Option<f64>,
    status: TestStatus,
    visibility: Visibility,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum TestStatus {
    Passed,
    Failed,
}

impl Results {
    /// `grades` has one element for each of `graders`, and `notes` are those on the student's files.
    /// If `visibility` delays the scores, each kata also gets an unscored test that is visible at once.
    /// A kata that needs review gets only such a test.
    pub fn new(
        graders: &[Grader],
        grades: &[Grade],
        notes: &[String],
        visibility: Visibility,
        elapsed: Duration,
    ) -> Self {
        let (mut score, mut tests) = (Points::default(), Vec::new());
        let mut needs_review = Vec::new();
        for (grader, grade) in graders.iter().zip(grades) {
            if let Grade::Ungraded(reason) = grade {
                needs_review.push(grader.kata().name().to_owned());
                tests.push(TestResult::from_review_reason(grader, reason));
                continue;
            }
            score = score + grade.compute_points(grader.stage_points());
            if visibility != Visibility::Visible {
                tests.push(TestResult::from_visible_cases(grader, grade));
            }
            tests.push(TestResult::from_all_cases(grader, grade, visibility));
        }
        let warning = (!needs_review.is_empty()).then(|| {
            format!(
                "{NEEDS_REVIEW_LABEL}: the score is not final, because it omits {}. Submit again, \
                 or ask your instructor to grade that by hand.",
                needs_review.join(", ")
            )
        });
        Self {
            execution_time: elapsed.as_secs(),
            extra_data: ExtraData { needs_review },
            output: Vec::from_iter(warning.into_iter().chain(notes.to_vec())).join("\n"),
            stdout_visibility: "hidden",
            output_format: OUTPUT_FORMAT,
            score: score.to_f64(),
            tests,
            visibility: Visibility::Visible,
        }
    }
}

impl TestResult {
    fn from_review_reason(grader: &Grader, reason: &str) -> Self {
        Self {
            max_score: None,
            name: format!("{}: {NEEDS_REVIEW_LABEL}", grader.kata().name()),
            output: reason.to_owned(),
            output_format: OUTPUT_FORMAT,
            score: None,
            status: TestStatus::Failed,
            visibility: Visibility::Visible,
        }
    }

    /// The result of the visible cases alone. A score would reveal the results of the hidden and the
    /// challenge cases.
    fn from_visible_cases(grader: &Grader, grade: &Grade) -> Self {
        let (kata, mark) = (grader.kata().name(), grade.mark());
        let verdict = mark.and_then(|mark| mark.check_result.verdict());
        let (status, output) = if grade.passes_visible_cases() {
            (TestStatus::Passed, format!("{kata}: the visible cases pass"))
        } else if verdict.is_some_and(|verdict| verdict.counterexample.is_some()) {
            // For code in LeetCode's form, the feedback may show a challenge case instead.
            (
                TestStatus::Failed,
                format!("{kata}: a visible case fails. Run `cargo test` to see it."),
            )
        } else {
            (TestStatus::Failed, grade.format_feedback(kata))
        };
        Self {
            max_score: None,
            name: format!("{kata}: visible cases"),
            output,
            output_format: OUTPUT_FORMAT,
            score: None,
            status,
            visibility: Visibility::Visible,
        }
    }

    fn from_all_cases(grader: &Grader, grade: &Grade, visibility: Visibility) -> Self {
        let kata = grader.kata().name();
        let mut output = grade.format_feedback(kata);
        if grade.status() == GradeStatus::Failed {
            output.push('\n');
            for &(stage, max_points) in grader.stage_points() {
                let points = grade.compute_points(&[(stage, max_points)]);
                output += &format!(
                    "\n{}: {points} of {max_points}, {}",
                    get_stage_name(stage),
                    grade.describe_stage(stage)
                );
            }
        }
        let score = Score::from_grade(grader, grade);
        Self {
            max_score: Some(grader.max_points().to_f64()),
            name: kata.to_owned(),
            output,
            output_format: OUTPUT_FORMAT,
            score: Some(score.points.unwrap_or_default().to_f64()),
            status: if score.status == GradeStatus::Passed {
                TestStatus::Passed
            } else {
                TestStatus::Failed
            },
            visibility,
        }
    }
}
