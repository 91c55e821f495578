//! Locates a mistake by searching for up to three small edits that make the suite pass.
//!
//! `operators` proposes edits from the syntax of the file and of the kata's approaches, and `ranking`
//! orders them by the diagnosis. `search` has a `Scorer` test them, and extends those that come
//! closest. `localization` lists the suspect lines, with or without a repair. [`find_repair`], in
//! `driver`, runs all of these for one solution.

mod driver;
mod edit;
mod edit_kind;
mod file_line;
mod function_context;
mod localization;
mod location;
mod mutant_batch;
mod mutants;
mod operators;
mod outcome;
mod progress;
mod ranking;
mod schema;
mod scorer;
mod search;
mod statement_editor;
mod suite_scorer;
mod warnings;

pub(crate) use driver::find_single_edit_repair;
pub use driver::{DEFAULT_TIME_LIMIT, find_repair};
pub(crate) use location::MAX_LOCATIONS;
pub use location::{Location, LocationBasis};
pub use mutants::generate_mutants;
pub use outcome::{Repair, RepairOutcome};
pub use progress::ProgressEvent;
pub use search::SearchProgress;
pub(crate) use warnings::find_warning_locations;
