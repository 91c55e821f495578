//! Classifies a failed run of rustc by its exit status and its stderr.
//!
//! Source code can put any text into a diagnostic. So a phrase counts only where code cannot place
//! it: outside every diagnostic, at the end of one that has no location, or in the linker's output.

use std::process::Output;

use kata_core::text::clip;
use kata_platform::{is_file_size_signal, is_killed_externally};
use kata_source::rustc::{self, Diagnostic, Level};

/// The exit code of a rustc that panicked. After ordinary errors it is 1.
const PANIC_EXIT_CODE: i32 = 101;
const INTERNAL_ERROR_PREFIX: &str = "error: internal compiler error";
/// A library cannot be read, or is from another build.
const DAMAGED_LIBRARY_CODES: [&str; 3] = ["E0460", "E0514", "E0786"];
/// A library is missing, from the toolchain or because the code names one that does not exist.
const MISSING_LIBRARY_CODES: [&str; 1] = ["E0463"];
const LINKER_ERROR_PREFIXES: [&str; 3] =
    ["linking with `", "linker `", "could not exec the linker"];
/// The linker's errors about the program itself.
const CODE_LINK_MARKERS: [&str; 8] = [
    "undefined symbol",
    "undefined reference",
    "Undefined symbols",
    "unresolved external",
    "duplicate symbol",
    "multiple definition",
    "out of range",
    "relocation truncated",
];
/// The code exceeds the limit on rustc's stack, its memory or the size of its output.
const LIMIT_MARKERS: [&str; 5] = [
    "overflowed its stack",
    "memory allocation of",
    "out of memory",
    "File too large",
    "File size limit",
];
const MAX_DETAIL_LENGTH: usize = 300;

/// Why rustc failed. A `String` is the line of its output that says so.
#[derive(Debug, PartialEq, Eq)]
pub enum FailureCause {
    /// It reports an error at a line of the code.
    Code,
    /// The code, provided that the toolchain can build an empty solution.
    CodeUnlessToolchainIsBroken,
    /// Another process or the kernel killed it.
    Killed,
    /// A system call failed, or a library is damaged.
    System(String),
    /// The linker is missing, or failed for a reason other than the program.
    Linker(String),
    /// It panicked or crashed.
    Crash(String),
}

/// Classifies the failed `output` of rustc, in its JSON or its short error format.
pub fn classify_failure(output: &Output) -> FailureCause {
    let mut errors = rustc::parse_diagnostics(&output.stderr);
    errors.retain(|diagnostic| diagnostic.level == Level::Error);
    let stderr = String::from_utf8_lossy(&output.stderr);
    let plain_lines = stderr.lines().filter(|line| !line.starts_with('{') && !line.is_empty());
    let unlocated_errors = || errors.iter().filter(|error| error.spans.is_empty());
    let messages = Vec::from_iter(
        (unlocated_errors().map(|error| error.message.as_str()))
            .chain(plain_lines.clone().map(|line| line.trim_start_matches("error: "))),
    );
    let to_detail = |text: &str| clip(text.trim(), MAX_DETAIL_LENGTH);
    let has_panicked = output.status.code() == Some(PANIC_EXIT_CODE);
    let is_code_error = |error: &Diagnostic| {
        let is_internal = has_panicked && error.rendered.starts_with(INTERNAL_ERROR_PREFIX);
        !error.spans.is_empty() && !is_internal
    };

    if let Some(error) = errors.iter().find(|error| error.has_code(&DAMAGED_LIBRARY_CODES)) {
        return FailureCause::System(to_detail(&error.message));
    } else if errors.iter().any(|error| error.has_code(&MISSING_LIBRARY_CODES)) {
        return FailureCause::CodeUnlessToolchainIsBroken;
    } else if errors.iter().any(is_code_error) {
        return FailureCause::Code;
    } else if is_killed_externally(output.status) {
        return FailureCause::Killed;
    }
    let notes = unlocated_errors().flat_map(|error| &error.notes);
    let report =
        Vec::from_iter(messages.iter().copied().chain(notes.flat_map(|note| note.message.lines())));
    let mentions_any = |markers: &[&str]| {
        report.iter().any(|line| markers.iter().any(|marker| line.contains(marker)))
    };
    let is_linker_error =
        |message: &&str| LINKER_ERROR_PREFIXES.iter().any(|prefix| message.starts_with(prefix));
    if is_file_size_signal(output.status) || mentions_any(&LIMIT_MARKERS) {
        FailureCause::CodeUnlessToolchainIsBroken
    } else if let Some(message) = messages.iter().copied().find(is_linker_error) {
        if mentions_any(&CODE_LINK_MARKERS) {
            return FailureCause::CodeUnlessToolchainIsBroken;
        }
        // A line with quoted arguments is the linker's command line.
        let causes = report.iter().filter(|line| **line != message && !line.contains("\" \""));
        let lines = Vec::from_iter([message].into_iter().chain(causes.copied()).map(str::trim));
        FailureCause::Linker(to_detail(&lines.join(": ")))
    } else if let Some(message) = messages.iter().find(|message| ends_with_os_error(message)) {
        FailureCause::System(to_detail(message))
    } else if has_panicked || errors.is_empty() && !stderr.contains("aborting due to") {
        let message = messages.first().copied().or(errors.first().map(|error| &*error.message));
        FailureCause::Crash(to_detail(message.unwrap_or(&output.status.to_string())))
    } else if let Some(error) = errors.iter().find(|error| error.is_disk_full()) {
        FailureCause::System(to_detail(&error.message))
    } else {
        FailureCause::CodeUnlessToolchainIsBroken
    }
}

/// Whether `message` ends as the text of an `io::Error` from a system call does.
fn ends_with_os_error(message: &str) -> bool {
    let code = message.strip_suffix(')').and_then(|text| text.rsplit_once("(os error "));
    code.is_some_and(|(_, code)| code.parse::<u32>().is_ok())
}

#[cfg(all(test, unix))]
mod tests;
