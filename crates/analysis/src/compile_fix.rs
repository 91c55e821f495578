//! Searches for edits that make a solution compile.
//!
//! `candidates` proposes edits for the first error: rustc's suggestions, `rewrites` at the error, and
//! `structural` edits elsewhere. `lambda_lift` handles captured variables. `search` tries the edits
//! best first, one error at a time.

mod candidates;
mod edit;
mod lambda_lift;
mod rewrites;
mod search;
mod structural;

pub use search::{FixedSource, find_compile_fix};
