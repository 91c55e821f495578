//! Reads the functions that a stub declares.

use anyhow::{Context, Result};
use kata_source::tokens::{Function, TokenizedCode};

/// The signature of each top-level `pub fn` in `stub`, in order.
pub fn parse_signatures(stub: &str) -> Vec<String> {
    let to_signature =
        |rest: &str| format!("pub fn {}", rest.split('{').next().unwrap_or_default().trim());
    format!("\n{stub}").split("\npub fn ").skip(1).map(to_signature).collect()
}

/// The name of each top-level `pub fn` in `stub`, in order.
pub fn parse_function_names(stub: &str) -> Vec<String> {
    let to_name = |signature: String| signature.split(['(', '<', ' ']).nth(2).map(str::to_owned);
    parse_signatures(stub).into_iter().filter_map(to_name).collect()
}

/// The first function in `stub`, with its parameters and return type.
pub fn parse_first_function(stub: &str) -> Result<Function<'_>> {
    TokenizedCode::new(stub).functions().into_iter().next().context("the stub has no function")
}
