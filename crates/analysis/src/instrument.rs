//! Observes a solution at run time by compiling and running an instrumented copy of it.
//!
//! There are two kinds of copy. One logs each recursive call (`rewrite`, `logger`, `call_log`), for
//! [`trace_calls`] and [`run_undo_check`]. The other only counts (`work`, `meter`), for
//! [`measure_work`]. `harness` builds and runs both.

mod call_log;
mod compare;
pub(crate) mod debug_text;
mod harness;
mod logged_run;
#[expect(dead_code, reason = "only the instrumented copy calls the logging functions")]
mod logger;
#[cfg(test)]
#[expect(dead_code, reason = "the module is used as text, and compiled here only to be linted")]
mod meter;
mod rewrite;
mod state_leak;
mod trace;
mod undo;
mod variables;
mod work;

pub use compare::compare_call_trees;
pub(crate) use logged_run::build_logger;
pub use logger::MAX_DEPTH;
pub use state_leak::{LeakedVariable, StateLeak};
pub use trace::{TraceOutcome, trace_calls};
pub use undo::{find_state_leak, run_undo_check};
pub use work::WorkCounts;
pub(crate) use work::measure_work;
