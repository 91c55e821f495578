//! Decides the outcome of one cell: a mark, with any late penalty or override, or a review.

use kata_core::text::count;

use crate::grader::Grader;
use crate::mark::{Grade, GradeStatus};
use crate::points::Points;
use crate::review::{Remedy, Review};
use crate::roster::RosterEntry;
use crate::settings::LatePolicy;
use crate::submission::SolutionFile;
use crate::work::KataWork;

pub const LOOKUP_TABLE_REASON: &str = "The code appears to contain a table of the answers.";

/// One student's final result on one kata.
#[derive(Clone, Debug)]
pub struct Score {
    /// The result of the tests. Neither lateness nor an override changes it.
    pub status: GradeStatus,
    /// The mark, or why there is none.
    pub points: Result<Points, Review>,
    pub adjustment: Option<Adjustment>,
}

/// Why the points differ from those that the tests gave.
#[derive(Clone, Debug)]
pub enum Adjustment {
    Late {
        days_late: u32,
        /// Whether it may be later still, with the same penalty.
        is_minimum: bool,
        penalty_percent: f64,
        points_before_penalty: Points,
    },
    Override {
        comment: String,
    },
}

impl Score {
    /// The score from the tests alone. A grade that fails only stages of weight 0 passes.
    pub fn from_grade(grader: &Grader, grade: &Grade) -> Self {
        let points = grade.compute_points(grader.stage_points());
        let status =
            if points == grader.max_points() { GradeStatus::Passed } else { grade.status() };
        let points = match grade {
            Grade::Ungraded(reason) => Err(Review::new(reason, [])),
            Grade::Marked(mark) if mark.is_lookup_table() => {
                Err(Review::new(LOOKUP_TABLE_REASON, []))
            }
            _ => Ok(points),
        };
        Self { status, points, adjustment: None }
    }

    /// The override of `entry` if there is one. Otherwise the score of `grade` less the late penalty,
    /// provided that the student, the file and the penalty are all certain.
    pub fn compute_adjusted(
        grader: &Grader,
        grade: &Grade,
        work: &KataWork,
        entry: &RosterEntry,
        late_policy: Option<LatePolicy>,
    ) -> Self {
        let (score, kata) = (Self::from_grade(grader, grade), grader.kata().name());
        if let Some(score_override) = entry.settings.overrides.get(kata) {
            let adjustment = Some(Adjustment::Override { comment: score_override.comment.clone() });
            return Self {
                points: Ok(Points::from_f64(score_override.points)),
                adjustment,
                ..score
            };
        }
        let review = work.review.clone().or_else(|| score.review_file(kata, work, entry));
        let (None, Some(policy), &Ok(points_before_penalty)) =
            (&review, late_policy, &score.points)
        else {
            return Self { points: review.map_or(score.points, Err), ..score };
        };
        let lateness = &work.lateness;
        let [(penalty_percent, points), (_, min_points)] = [lateness.min_days, lateness.max_days]
            .map(|days| {
                let percent = policy.compute_penalty(days);
                (percent, points_before_penalty.mul_f64(1.0 - percent / 100.0))
            });
        if let Some(review) = lateness.review.as_ref().filter(|_| points != min_points) {
            return Self { points: Err(review.clone()), ..score };
        }
        let adjustment = (points != points_before_penalty).then_some(Adjustment::Late {
            days_late: lateness.min_days,
            is_minimum: lateness.review.is_some(),
            penalty_percent,
            points_before_penalty,
        });
        Self { points: Ok(points), adjustment, ..score }
    }

    /// The review that the file of `work` needs, if it was not tested or another may earn more.
    fn review_file(&self, kata: &str, work: &KataWork, entry: &RosterEntry) -> Option<Review> {
        let file = work.file.as_ref()?;
        let import =
            Remedy::from_student_import("To grade the right file", &entry.query, "FILE.rs");
        let (reason, remedy) = match (&self.points, &file.solution) {
            (Err(review), SolutionFile::NeedsReview(_)) => (&review.reason, Some(import)),
            (Err(review), _) if self.status == GradeStatus::Ungraded => {
                (&review.reason, Some(Remedy::from_command("To test it again", "")))
            }
            (Err(review), _) => (&review.reason, None),
            (Ok(_), _) if self.status == GradeStatus::Passed => return None,
            (Ok(_), _) => (file.doubt.as_ref()?, Some(import)),
        };
        let line = format!("override.{kata} = {{ points = N }}");
        let setting = entry.suggest_setting("To set the points", &line);
        Some(Review::new(reason, Vec::from_iter(remedy.into_iter().chain([setting]))))
    }

    /// The status that gives the cell its colour, and that the pass rates count.
    pub fn get_shown_status(&self) -> GradeStatus {
        if self.points.is_ok() { self.status } else { GradeStatus::Ungraded }
    }

    /// The status text that the reports show.
    pub fn label(&self) -> &'static str {
        match (self.get_shown_status(), &self.points) {
            (GradeStatus::Ungraded, Ok(_)) => "not tested",
            (status, _) => status.label(),
        }
    }
}

impl Adjustment {
    /// A sentence that both the student and the instructor are shown.
    pub fn to_sentence(&self) -> String {
        match self {
            Self::Late { days_late, is_minimum, penalty_percent, points_before_penalty } => {
                format!(
                    "{}{} late: {penalty_percent}% is taken off {points_before_penalty} points.",
                    if *is_minimum { "At least " } else { "" },
                    count(*days_late as usize, "day")
                )
            }
            Self::Override { comment } => {
                format!("The instructor set these points. {comment}").trim_end().to_owned()
            }
        }
    }
}
