//! Runs a solution under limits, checks its answers and diagnoses a failure.
//!
//! A kata describes itself through [`Kata`] and [`Rules`] (or [`ListRules`]), and shares code with
//! other katas through [`domain`]. Its tests reach the judge through `kata-suite`, and the tools
//! through the `server` module.

mod arguments;
mod call;
mod challenge_run;
mod diagnosis;
pub mod domain;
mod dyn_rules;
mod executor;
mod failure;
mod forbidden_imports;
mod json;
mod key;
mod list;
mod own_tests;
pub mod parse;
mod problem;
#[cfg(feature = "server")]
pub mod server;
pub mod sign;
mod suite;
mod suite_run;
mod symptom;
#[cfg(test)]
mod tests;
mod worker;

pub use arguments::Arguments;
pub use diagnosis::{Assumption, Evidence};
pub use dyn_rules::CASE_SEED;
pub use fastrand::Rng;
pub use kata_core::{Cue, Family, RichText, Stage, Suspect, text};
pub use list::{ListRules, Listing};
pub use problem::{Cases, Kata, Rules, speed_cases};
pub use serde_json::{Value, json};
pub use symptom::Symptom;

/// Items for `kata-suite`, `kata-catalogue` and generated programs. Katas do not use them.
#[doc(hidden)]
pub mod internal {
    pub use kata_core::challenge::{CHALLENGES_FILE_NAME, read_groups};
    pub use kata_core::{Block, OwnTestReport, Source, get_time_scale};
    pub use kata_heap::get_allocation_count;

    pub use crate::dyn_rules::{ErasedRules, call_with_json, list_written_cases};
    pub use crate::own_tests::run_own_tests;
    pub use crate::suite::{
        CaseResult, Subject, Suite, TIMED_OUT_CASE_ENV_VAR, WORKER_OVERRIDE_ENV_VAR,
    };
}
