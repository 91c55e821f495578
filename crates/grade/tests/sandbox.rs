//! Tests what a student's code can access. Each test creates all the resources that the code tries.

use std::fs;
use std::io::Write;
use std::net::TcpListener;

use kata_core::Source;
use kata_course::{JudgeClient, Sandbox, Toolchain};
use kata_workspace_tests::{mistake, real_course, teaching_solution};

const SECRET: &str = "the answer is 92";

fn build_trusted_client() -> JudgeClient {
    let course = real_course();
    JudgeClient::build(&Toolchain::detect(&course).unwrap(), course.find_kata("subsets").unwrap())
        .unwrap()
}

/// A client for each kind of sandbox that works here. CI must have bubblewrap. Landlock depends on
/// the kernel, and its absence is reported directly to stderr.
#[allow(clippy::explicit_write, reason = "the harness would capture `eprintln!`")]
fn build_sandboxed_clients() -> Vec<JudgeClient> {
    let client = build_trusted_client();
    let toolchain = client.toolchain();
    let bubblewrap = Sandbox::with_bubblewrap(toolchain);
    if let (Err(cause), Some(_)) = (&bubblewrap, std::env::var_os("CI")) {
        panic!("CI needs bubblewrap: {cause:#}");
    }
    let report_skipped =
        |cause| writeln!(std::io::stderr(), "SKIPPED a sandbox: {cause:#}").unwrap();
    let sandboxes = [bubblewrap, Sandbox::with_landlock(toolchain)].into_iter();
    let sandboxes = sandboxes.filter_map(|sandbox| sandbox.map_err(report_skipped).ok());
    sandboxes.map(|sandbox| client.clone().for_untrusted_code(Some(sandbox))).collect()
}

fn create_source(text: String) -> Source {
    Source { name: "lib.rs".into(), text }
}

/// The feedback on a solution whose function body is `body`.
fn check_body(client: &JudgeClient, body: &str) -> String {
    let code = format!("pub fn subsets(_: &[i32]) -> Vec<Vec<i32>> {{ {body} }}");
    client.check_source(&create_source(code)).unwrap().to_text("subsets")
}

#[test]
fn sandboxed_code_cannot_access_files_sockets_environment_or_processes() {
    let directory = tempfile::tempdir().unwrap();
    let (secret, report) = (directory.path().join("secret"), directory.path().join("grades.csv"));
    fs::write(&secret, SECRET).unwrap();
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let body = format!(
        r#"let program = std::env::args().next().unwrap();
        let reached = [
            std::fs::read({secret:?}).is_ok(),
            std::fs::metadata({secret:?})
                .and_then(|file| std::fs::set_permissions({secret:?}, file.permissions())).is_ok(),
            std::fs::set_times({secret:?}, std::fs::FileTimes::new().set_modified(std::time::UNIX_EPOCH)).is_ok(),
            std::fs::File::open(&program).and_then(|file| file.set_modified(std::time::UNIX_EPOCH)).is_ok(),
            std::fs::write({report:?}, "").is_ok(),
            std::net::TcpStream::connect("{}").is_ok(),
            std::env::var("CARGO_PKG_NAME").is_ok(),
            std::process::Command::new(program).output().is_ok(),
            std::thread::spawn(|| ()).join().is_ok(),
        ];
        panic!("reached {{:?}}", reached.map(u8::from))"#,
        listener.local_addr().unwrap()
    );
    for sandboxed in build_sandboxed_clients() {
        let inside = check_body(&sandboxed, &body);
        assert!(inside.contains("reached [0, 0, 0, 0, 0, 0, 0, 0, 1]"), "{inside}");
        assert!(!report.exists());
    }
    let outside = check_body(&build_trusted_client(), &body);
    assert!(outside.contains("reached [1, 1, 1, 1, 1, 1, 1, 1, 1]"), "{outside}");
}

/// Asserts that each compile-time read works for trusted code, and fails under `client`.
fn assert_compiler_leaks_nothing(client: &JudgeClient) {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("solution.rs");
    fs::write(&file, format!("compile_error!({SECRET:?});")).unwrap();
    let text_file = directory.path().join("answers.txt");
    fs::write(&text_file, format!("{SECRET} \"")).unwrap();
    for (body, secret) in [
        (format!("include!({text_file:?})"), SECRET),
        (format!("compile_error!(include_str!({file:?}))"), SECRET),
        (format!("#[path = {file:?}] mod other; vec![]"), SECRET),
        ("compile_error!(env!(\"CARGO_PKG_NAME\"))".into(), env!("CARGO_PKG_NAME")),
    ] {
        assert!(check_body(&build_trusted_client(), &body).contains(secret), "{body}");
        let message = check_body(client, &body);
        assert!(!message.contains(secret) && message.contains("does not compile"), "{message}");
    }
}

#[test]
fn the_sandboxed_compiler_cannot_read_files_or_environment() {
    for sandboxed in build_sandboxed_clients() {
        assert_compiler_leaks_nothing(&sandboxed);
    }
}

#[test]
fn without_a_sandbox_other_files_are_still_not_compiled_in() {
    let client = build_trusted_client().for_untrusted_code(None);
    assert_compiler_leaks_nothing(&client);
    assert!(
        check_body(&client, &format!("include_str!({:?})", real_course().root().join("LICENSE")))
            .contains("no other file")
    );
}

#[test]
fn unsafe_is_forbidden_whatever_the_file_allows() {
    let message = check_body(
        &build_trusted_client().for_untrusted_code(None),
        "#[allow(unsafe_code)] unsafe { vec![] }",
    );
    assert!(message.contains("does not compile") && message.contains("unsafe"), "{message}");
}

#[test]
fn a_stack_overflow_in_the_sandbox_is_identified() {
    for sandboxed in build_sandboxed_clients() {
        let message =
            check_body(&sandboxed, "let all = subsets(&[]); std::hint::black_box(&all).clone()");
        assert!(message.starts_with("subsets: stack overflow"), "{message}");
    }
}

#[test]
fn the_undo_check_gets_its_log_out_of_the_sandbox() {
    for sandboxed in build_sandboxed_clients() {
        let source = create_source(mistake("subsets", "no-pop"));
        let verdict = sandboxed.check_source(&source).unwrap().verdict().unwrap().clone();
        let state_leak =
            kata_analysis::instrument::run_undo_check(&sandboxed, &source, &verdict).unwrap();
        assert_eq!(state_leak.unwrap().variables[0].name, "path");
    }
}

#[test]
fn a_worker_holds_no_expected_answer() {
    let client = build_trusted_client().for_untrusted_code(None);
    let worker =
        client.compiler().compile(&create_source(teaching_solution("subsets"))).unwrap().unwrap();
    let program = fs::read(worker.command(0).program).unwrap();
    let program = String::from_utf8_lossy(&program);
    let key: serde_json::Value =
        serde_json::from_slice(&fs::read(client.target().key_file()).unwrap()).unwrap();
    assert!(program.contains("kata-worker-ready"), "text can be found in a program");
    for expected in key["expected"].as_array().unwrap() {
        assert!(!program.contains(expected[1].as_str().unwrap()), "{expected}");
    }
}
