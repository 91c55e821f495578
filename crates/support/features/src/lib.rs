//! Unifies the features of shared dependencies. The crate is only a manifest.
//!
//! Cargo builds a crate once for each set of features, and again for proc macros if their features differ.
//! With this crate, `cargo test`, `cargo kata` and the judge and narrations that they build share one
//! `syn` and one `serde`.
