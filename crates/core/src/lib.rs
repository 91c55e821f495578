//! The data that the judge and the tools share: verdicts, messages, limits and the judge protocol.
//!
//! This crate runs no code under test. The tools depend on it instead of the judge, so they start
//! before the judge is built.

mod case;
mod cause;
pub mod challenge;
mod cue;
mod family;
mod limits;
pub mod message;
mod own_tests;
#[cfg(feature = "protocol")]
pub mod protocol;
mod ranking;
mod rich_text;
mod source;
mod suspect;
pub mod text;
mod verdict;
mod worker_command;

// This crate has no items: it only unifies the features of `serde`.
#[cfg(feature = "protocol")]
use kata_features as _;

pub use case::{Input, Stage};
pub use cause::{Cause, Certainty};
pub use cue::{Cue, CueRequirement};
pub use family::Family;
pub use limits::{
    Limits, SUITE_TIMEOUT_SECONDS, TIME_SCALE_ENV_VAR, get_machine_scale, get_time_scale,
    read_user_scale,
};
pub use message::{
    Block, Invocation, Message, NextStep, format_first_steps, format_not_started, shell_quote,
};
pub use own_tests::{OwnTest, OwnTestOutcome, OwnTestReport};
pub use ranking::{EvidenceLevel, rank_causes};
pub use rich_text::{Paragraph, RichText};
pub use source::{FORBIDDEN_INCLUDE_MESSAGE, Source, describe_forbidden_crate, is_same_code};
pub use suspect::Suspect;
pub use verdict::{Failure, FailureKind, SearchLimit, Verdict};
pub use worker_command::WorkerCommand;
