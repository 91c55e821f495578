//! Records a search, and renders it as text or as an HTML page that replays it.
//!
//! A kata's `trace.rs` is its teaching solution plus a few calls to a [`Recorder`]. It exports
//! `narrate` and `examples`, whose input and answer are the plain types of the kata's rules:
//!
//! ```
//! use kata_trace::{Limits, Picture, Recorder, full_tree, record};
//!
//! /// The inputs that the page offers, smallest first.
//! pub fn examples() -> Vec<usize> {
//!     vec![2, 3, 4]
//! }
//!
//! /// Counts the ways to place `n` rooks.
//! pub fn narrate(recorder: &mut Recorder, n: usize) -> u64 {
//!     recorder.begin(format!("{n}×{n}"), Picture::chessboard(n, n).legend("♜", "placed rook"));
//!     recorder.brute_force(full_tree(n, n), "any column in every row");
//!     place(recorder, n, &mut Vec::new())
//! }
//!
//! fn place(recorder: &mut Recorder, n: usize, rooks: &mut Vec<usize>) -> u64 {
//!     let row = rooks.len();
//!     recorder.call(format!("place(row = {row})"), |recorder| {
//!         if row == n {
//!             recorder.solution(format!("{rooks:?}"));
//!             return 1;
//!         }
//!         let mut count = 0;
//!         for col in 0..n {
//!             recorder.attempt(format!("({row},{col})")).at([(row, col)]);
//!             if let Some(other) = rooks.iter().position(|&taken| taken == col) {
//!                 recorder
//!                     .conflict(format!("shares a column with ({other},{col})"))
//!                     .against([(other, col)])
//!                     .along((other..=row).map(|between| (between, col)));
//!                 continue;
//!             }
//!             recorder.valid().place().put((row, col), "♜");
//!             rooks.push(col);
//!             count += place(recorder, n, rooks);
//!             rooks.pop();
//!             recorder.backtrack(); // Also reverts what was drawn since `place`.
//!         }
//!         count
//!     })
//! }
//!
//! let (recording, answer) = record(Limits::default(), |recorder| narrate(recorder, 3));
//! assert_eq!(answer, Some(6));
//! assert_eq!((recording.totals().attempts, recording.totals().solutions), (30, 6));
//! ```
//!
//! A narration never checks the limits: [`record`] stops it when the recording is full.

mod canvas;
pub mod narrator;
mod numbers;
mod page;
mod picture;
mod recorder;
mod recording;
mod summary;
mod text;

// This crate only unifies the features of `serde`, and has no items.
use kata_features as _;

pub use numbers::{format_scientific, format_thousands};
pub use page::{Page, render_page};
pub use picture::{Board, Cell, CellRef, Content, Look, Picture};
pub use recorder::{Limits, Recorder, full_tree, record};
pub use recording::{
    BruteForce, CellChange, Comparison, Divergence, EndReason, LeakingCall, NamedValue, Recording,
    Step, StepKind, Totals,
};
pub use text::{TextOptions, render_text};
