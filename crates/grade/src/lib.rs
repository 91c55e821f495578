//! Grades a class: reads submissions, marks them by stage and writes the reports.
//!
//! [`grade_class`] is the entry point. It appends a download to the [`History`] of the output
//! directory. All else is derived from that and the [`Settings`]: the roster of students, the file
//! that counts for each kata, its [`Mark`] from a [`Grader`], and each cell's points or [`Review`].

#[macro_use]
mod pattern;

mod config;
mod diagnosis;
mod download;
mod file_names;
mod gradebook;
mod grader;
pub mod gradescope;
mod hidden_tests;
mod history;
mod identity;
mod listing;
mod mark;
mod outputs;
mod page_names;
mod parallel;
mod platform;
mod points;
mod redaction;
mod reference_solution;
mod report;
mod review;
mod roster;
mod run;
mod score;
mod settings;
mod similarity;
mod spreadsheet;
mod store;
mod student;
mod submission;
mod timestamp;
mod upload;
mod weights;
mod work;

pub use config::{GradingConfig, GradingRequest};
pub use gradebook::Gradebook;
pub use grader::{Grader, GraderOptions};
pub use hidden_tests::HiddenTests;
pub use history::History;
pub use listing::{ClassListing, StudentFiles};
pub use mark::{Grade, GradeStatus, LineHint, Mark, PassCount};
pub use platform::Platform;
pub use points::Points;
pub use report::StudentRow;
pub use review::{Remedy, Review, ReviewItem};
pub use run::{Progress, RunSummary, grade_class, grade_class_with};
pub use settings::Settings;
pub use store::Store;
pub use submission::{Evidence, FileClassifier, KataFile, SolutionFile, Submission};
pub use weights::Weights;
