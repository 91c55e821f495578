//! Builds `junit.xml`: a test suite for each student, and a test case for each kata.

use anyhow::{Context, Result};
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::context::ReportContext;
use super::markup::replace_invalid_characters;
use crate::mark::{Grade, GradeStatus};
use crate::score::Score;
use crate::student::Student;

const REPORT_NAME: &str = "katas";

/// Each suite is serialized at once, since its text is far smaller than its data.
#[derive(Default)]
pub struct JunitReport {
    suites_xml: String,
    /// The numbers of tests, skips, failures and errors.
    totals: [usize; 4],
}

impl JunitReport {
    /// Adds the suite of `student`. `grades` has one element for each grader of `context`.
    pub fn add_student(
        &mut self,
        context: ReportContext,
        student: &Student,
        grades: &[(Grade, Score)],
    ) -> Result<()> {
        // `quick_junit` would write U+FFFE and U+FFFF, which are invalid in XML.
        let name = replace_invalid_characters(&student.to_string());
        let mut suite = TestSuite::new(&name);
        for (grader, (grade, score)) in context.graders.iter().zip(grades) {
            let kata = grader.kata().name();
            let mut status = match (&score.points, score.status) {
                (Err(_), _) => TestCaseStatus::non_success(NonSuccessKind::Error),
                (_, GradeStatus::Passed) => TestCaseStatus::success(),
                (_, GradeStatus::Ungraded) => TestCaseStatus::skipped(),
                // Missing work is a failure and not a skip, or CI would pass an empty submission.
                _ => TestCaseStatus::non_success(NonSuccessKind::Failure),
            };
            let (message, description) = match &score.points {
                Err(review) => (score.label().to_owned(), review.reason.clone()),
                Ok(points) => {
                    let message =
                        format!("{}: {points} of {} points", score.label(), grader.max_points());
                    (message, grade.format_feedback(kata))
                }
            };
            if score.get_shown_status() != GradeStatus::Passed {
                status
                    .set_message(message)
                    .set_description(replace_invalid_characters(&description));
            }
            let mut case = TestCase::new(kata, status);
            case.set_classname(&name);
            suite.add_test_case(case);
        }
        let counts = [suite.tests, suite.skipped, suite.failures, suite.errors];
        self.totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
        let xml = Report::new(REPORT_NAME).add_test_suite(suite).to_string()?;
        let (start, end) = xml
            .find("<testsuite ")
            .zip(xml.rfind("</testsuites>"))
            .context("the report has no suite")?;
        self.suites_xml.extend(["    ", &xml[start..end]]);
        Ok(())
    }

    pub fn into_xml(self) -> Result<String> {
        let (mut report, mut xml) = (Report::new(REPORT_NAME), self.suites_xml);
        [report.tests, report.skipped, report.failures, report.errors] = self.totals;
        let empty_report = report.to_string()?;
        let (start, end) = empty_report
            .split_at(empty_report.rfind("</testsuites>").context("the report has no end tag")?);
        xml.insert_str(0, start);
        Ok(xml + end)
    }
}
