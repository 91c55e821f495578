//! Tests the classification on rustc's exit statuses and messages.

use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

use serde_json::json;

use super::FailureCause::*;
use super::*;

const ERROR: i32 = 1 << 8;
const PANIC: i32 = PANIC_EXIT_CODE << 8;
const SIGBUS: i32 = 7;
const SIGKILL: i32 = 9;

fn classify(wait_status: i32, stderr: &str) -> FailureCause {
    let status = ExitStatus::from_raw(wait_status);
    classify_failure(&Output { status, stdout: Vec::new(), stderr: stderr.into() })
}

fn format_error(message: &str, note: &str, is_located: bool) -> String {
    let span = json!({"file_name": "lib.rs", "byte_start": 0, "byte_end": 1, "line_start": 1, "is_primary": true});
    let note = json!({"level": "note", "message": note, "spans": [], "children": []});
    let (spans, rendered) =
        (Vec::from_iter(is_located.then_some(span)), format!("error: {message}"));
    json!({"level": "error", "message": message, "rendered": rendered, "spans": spans, "children": [note]}).to_string()
}

#[test]
fn a_failed_system_call_is_not_the_fault_of_the_code() {
    for cause in ["Read-only file system (os error 30)", "Too many open files (os error 24)"] {
        let message = format!("failed to write lib.rmeta: {cause}");
        assert_eq!(classify(ERROR, &format_error(&message, "", false)), System(message));
    }
}

#[test]
fn a_linker_error_is_the_fault_of_the_code_only_if_it_is_about_the_program() {
    let message = "linking with `cc` failed: exit status: 1";
    let classify_note = |note| classify(ERROR, &format_error(message, note, false));
    for note in ["ld: cannot open crt1.o: Too many open files", "collect2: vfork: Try again"] {
        assert_eq!(classify_note(note), Linker(format!("{message}: {note}")));
    }
    let note = "rust-lld: error: relocation R_X86_64_PC32 out of range; references Killed";
    assert_eq!(classify_note(note), CodeUnlessToolchainIsBroken);
}

#[test]
fn a_crash_is_not_the_fault_of_the_code_unless_it_exceeds_a_limit() {
    let internal_error = format_error("internal compiler error: no type", "", true);
    assert!(matches!(classify(PANIC, &internal_error), Crash(_)));
    assert!(matches!(classify(SIGBUS, ""), Crash(_)));
    assert!(matches!(classify(ERROR, "bwrap: Can't mount proc"), Crash(_)));
    assert_eq!(classify(SIGKILL, ""), Killed);
    let overflow = "note: rustc unexpectedly overflowed its stack! this is a bug";
    assert_eq!(classify(SIGBUS, overflow), CodeUnlessToolchainIsBroken);
}

#[test]
fn text_from_the_code_is_never_a_fault_of_the_machine() {
    for message in ["internal compiler error", "No space left on device (os error 28)"] {
        assert_eq!(classify(ERROR, &format_error(message, "", true)), Code);
    }
    let quoting_error = format_error("the type `[Killed; 9] (os error 5)` is too big", "", false);
    assert_eq!(classify(ERROR, &quoting_error), CodeUnlessToolchainIsBroken);
}
