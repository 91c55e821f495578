//! Analyzes a solution: [`analyze`] takes a source file and returns a [`Report`].
//!
//! The commands, the watch screen and the grader only display a report; all inference is here.
//! `pipeline` selects and runs the stages for each [`AnalysisDepth`].

mod causes;
mod compile_fix;
pub mod instrument;
mod integer_types;
pub mod json;
mod pipeline;
pub mod reference_trace;
pub mod repair;
mod report;
mod review;
mod shrink;

pub use pipeline::{AnalysisDepth, analyze, warm_caches};
pub use repair::ProgressEvent;
pub use report::{CompileFix, Report};
pub use review::{
    Review, ReviewNote, SlownessDiagnosis, TableDetection, WorkComparison, detect_lookup_table,
    detect_shortcut,
};
