//! Builds the book from `docs/` and the katas' files.
//!
//! A chapter requests generated text with a directive line, `<!-- book: WHAT -->`. The lines from
//! there to `<!-- end -->` are the fallback for readers of the plain Markdown.

mod chart;
mod directives;
mod kata_page;
mod links;
mod markdown;
mod mistakes;
mod recordings;
pub mod search_index;
pub mod site;
mod source;

pub use source::{hash_inputs, write_source};
