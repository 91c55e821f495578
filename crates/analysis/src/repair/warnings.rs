//! Selects the rustc warnings that indicate a bug in a search, as opposed to a matter of style.

use anyhow::Result;
use kata_core::Source;
use kata_course::JudgeClient;
use kata_source::line_index::LineIndex;
use kata_source::rustc::{Diagnostic, Level};

use crate::repair::file_line::to_file_line;
use crate::repair::location::{Location, LocationBasis};

const MAX_WARNINGS: usize = 2;

/// Compiles `source` through `client`, and returns a location for each of the first such warnings.
pub fn find_warning_locations(client: &JudgeClient, source: &Source) -> Result<Vec<Location>> {
    let diagnostics = client.compiler().collect_diagnostics(source)?;
    let warnings = diagnostics.iter().filter(|diagnostic| diagnostic.level == Level::Warning);
    let mut locations: Vec<Location> =
        warnings.filter_map(|warning| to_location(warning, &source.text)).collect();
    locations.dedup_by_key(|location| location.line);
    locations.truncate(MAX_WARNINGS);
    Ok(locations)
}

/// Returns the location of `warning` in `text`, or `None` if its lint does not indicate a bug.
fn to_location(warning: &Diagnostic, text: &str) -> Option<Location> {
    let span = warning.primary_span()?;
    let code = text.get(span.bytes.clone())?;
    let question = match warning.code.as_deref()? {
        "unused_assignments" if is_lost_update(code) => {
            "Who was meant to see that change? A variable that is passed by value is a copy."
        }
        "unconditional_recursion" => "Which calls should return without going deeper?",
        "unreachable_code" => "What leaves just before that line, and should it always?",
        "unused_comparisons" => {
            "An unsigned number is never below zero. What happens first, when it would be?"
        }
        "unused_must_use" if !code.contains("write") && !code.contains("send(") => {
            "That works something out and drops it. What was it meant to change?"
        }
        "const_item_mutation" => "Each use of a `const` is a fresh copy. Who sees that change?",
        _ => return None,
    };
    let line = LineIndex::new(text).line_number(span.bytes.start);
    let question = format!(
        "The compiler warns of line {}: {}. {question}",
        to_file_line(text, line),
        warning.message
    );
    Some(Location { line, question, basis: LocationBasis::Compiler })
}

/// Whether the unused assignment `code` records progress. An overwritten initial value and a final
/// undo on a copy are harmless.
fn is_lost_update(code: &str) -> bool {
    ["+=", "|=", "= Some(", ".clone()", ".max("].iter().any(|pattern| code.contains(pattern))
        || code.ends_with("= true")
}
