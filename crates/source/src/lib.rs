//! Reads a learner's source code: as tokens, as a syntax tree, and through rustc's diagnostics.
//!
//! It starts no process and reads no file.

pub mod ast;
pub mod lessons;
pub mod line_index;
pub mod modules;
pub mod rustc;
pub mod text_edit;
pub mod tokens;
