//! Runs all the checks of one kata, in the order in which an author should fix their errors.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use kata_core::text::{first_lines, indent};
use kata_core::{Family, Source};
use kata_course::{
    CheckStatus, JudgeClient, Kata, Mistake, TEACHING_APPROACH, Toolchain, files, members, process,
};

use super::{find_missing_content, strip_snapshot_header, verify_harmless_variant, verify_mistake};
use crate::scaffold::PLACEHOLDER;

const MAX_TEST_OUTPUT_LINES: usize = 60;
const EXERCISE_FILES: [(&str, &str); 6] = [
    ("README.md", "the statement"),
    ("hints.md", "three hints"),
    ("stub.rs", "the pristine stub"),
    ("src/lib.rs", "a copy of the stub"),
    ("tests/rules/mod.rs", "the cases and rules"),
    ("tests/suite.rs", "the tests"),
];
const SOLUTION_FILES: [(&str, &str); 6] = [
    ("Cargo.toml", "the manifest"),
    ("README.md", "the explanation"),
    ("mistakes.toml", "the common mistakes"),
    ("src/approaches.rs", "the crate's root"),
    ("src/lib.rs", "the teaching solution"),
    ("tests/suite.rs", "the suite on every approach"),
];

/// The result of one check.
pub struct AuditResult {
    /// What was checked, as a clause that holds if `errors` is empty.
    pub requirement: &'static str,
    /// What is wrong, each with its fix.
    pub errors: Vec<String>,
}

/// Checks `kata`, and calls `on_result` after each check. A check whose prerequisite failed is skipped.
pub fn audit_kata(toolchain: &Toolchain, kata: &Kata, on_result: &mut dyn FnMut(AuditResult)) {
    let mut check = |requirement, errors: Result<Vec<String>>| {
        let errors = errors.unwrap_or_else(|error| vec![format!("{error:#}")]);
        let is_met = errors.is_empty();
        on_result(AuditResult { requirement, errors });
        is_met
    };
    let root = toolchain.course().root();
    if !check("its files are there", find_missing_files(root, kata)) {
        return;
    }
    check("the statement, hints and explanation are complete", find_missing_content(kata));
    check("no placeholder is left", find_placeholders(root, kata));
    check("the search is narrated", verify_narration(kata).map(to_empty_errors));
    let client = match JudgeClient::build(toolchain, kata) {
        Ok(client) => client,
        Err(error) => {
            check("the rules compile", Err(error));
            return;
        }
    };
    if !check(
        "the teaching solution passes",
        verify_teaching_solution(&client).map(to_empty_errors),
    ) {
        return;
    }
    check("the stub compiles cleanly and fails", verify_stub(&client).map(to_empty_errors));
    check("every approach passes the suite", run_solution_tests(&client).map(to_empty_errors));
    check("each mistake is caught and named", verify_catalogue(&client));
}

fn to_empty_errors((): ()) -> Vec<String> {
    Vec::new()
}

fn find_missing_files(root: &Path, kata: &Kata) -> Result<Vec<String>> {
    let name = kata.name();
    let mut errors = Vec::new();
    for (directory, expected_files) in
        [("exercises", EXERCISE_FILES), ("solutions", SOLUTION_FILES)]
    {
        for (file, description) in expected_files {
            let path = format!("{directory}/{name}/{file}");
            if !root.join(&path).is_file() {
                errors.push(format!("write {path}: {description}"));
            }
        }
    }
    if !kata.key_file().is_file() {
        errors.push(format!("there is no key; run: cargo kata record {name}"));
    }
    let member = format!("solutions/{name}");
    if !members::list_members(&files::read_text(&root.join("Cargo.toml"))?)?.contains(&member) {
        errors.push(format!("add \"{member}\" to the members in Cargo.toml"));
    }
    Ok(errors)
}

fn find_placeholders(root: &Path, kata: &Kata) -> Result<Vec<String>> {
    let is_hidden = |name: &str| name.starts_with('.');
    let mut paths = files::list_recursively(&kata.directory(), &is_hidden)?;
    paths.extend(files::list_recursively(kata.open_solution()?.directory(), &is_hidden)?);
    paths.retain(|path| *path != kata.learner_file());
    let mut errors = Vec::new();
    for path in paths {
        let text = fs::read_to_string(&path).unwrap_or_default();
        for (line, number) in text.lines().zip(1..) {
            if let Some((_, task)) = line.split_once(PLACEHOLDER) {
                let file = path.strip_prefix(root).unwrap_or(&path).display();
                errors.push(format!("{file}:{number}{}", task.trim_end_matches(" -->")));
            }
        }
    }
    Ok(errors)
}

fn verify_narration(kata: &Kata) -> Result<()> {
    ensure!(
        kata.open_solution()?.directory().join("trace.rs").is_file(),
        "write solutions/{}/trace.rs, as docs/visualizer.md describes",
        kata.name()
    );
    Ok(())
}

fn verify_teaching_solution(client: &JudgeClient) -> Result<()> {
    let kata = client.target().require_kata()?;
    let result = client.check_source(&kata.open_solution()?.read_approach(TEACHING_APPROACH)?)?;
    ensure!(result.status() == CheckStatus::Passed, result.to_text(kata.name()));
    Ok(())
}

fn verify_stub(client: &JudgeClient) -> Result<()> {
    let kata = client.target().require_kata()?;
    let stub =
        Source { name: format!("exercises/{}/stub.rs", kata.name()), text: kata.read_stub()? };
    let scratch = client.toolchain().create_scratch_directory()?;
    let mut rustc = client.toolchain().rustc_command("stub", &[]);
    rustc.args(["--crate-type=lib", "--emit=metadata", "-Dwarnings", &stub.name, "--out-dir"]);
    client.toolchain().run_build(rustc.arg(scratch.path()), "the stub without warnings")?;
    let worker =
        client.compiler().compile(&stub)?.context("the stub does not fit `Kata::Function`")?;
    let verdict = client.run_suite(client.default_check_request(worker.command(0), &stub)?)?;
    ensure!(verdict.passed == 0, "the stub passes a case; make its body a `todo!`");
    ensure!(
        kata.is_stub(&kata.read_learner_source()?.text)?,
        "{} is not the stub; copy stub.rs over it, once any work in it is safe",
        kata.learner_file_name()
    );
    Ok(())
}

fn run_solution_tests(client: &JudgeClient) -> Result<()> {
    let package = client.target().open_solution()?.package_name();
    let mut cargo = process::cargo_command();
    cargo.current_dir(client.toolchain().course().root()).env("INSTA_UPDATE", "no");
    cargo.args(["test", "--quiet", "--package", &package, "--"]);
    // The audit makes these checks itself, with error messages for an author.
    cargo.args(
        ["is_complete", "is_caught_and_named", "is_harmless"]
            .map(|test| format!("--skip=::{test}")),
    );
    let output = process::run(&mut cargo, String::new(), &client.toolchain().cancellation, None)?;
    let printed = [output.stdout, output.stderr].concat();
    ensure!(
        output.status.success(),
        "`cargo test -p {package}` fails:\n{}",
        indent(&first_lines(String::from_utf8_lossy(&printed).trim(), MAX_TEST_OUTPUT_LINES), 2)
    );
    Ok(())
}

fn verify_catalogue(client: &JudgeClient) -> Result<Vec<String>> {
    let (name, solution) = (client.target().name(), client.target().open_solution()?);
    let catalogue = solution.read_catalogue()?;
    let directory = solution.directory().join("snapshots");
    let snapshot_path = |mistake: &Mistake| directory.join(format!("{}.snap", mistake.variant.id));
    let (mut errors, mut outdated) = (Vec::new(), Vec::new());
    for mistake in &catalogue.mistakes {
        match verify_mistake(client, mistake) {
            Err(error) => errors.push(format!("{error:#}")),
            Ok(verdict) => {
                // Which input is the first to take too long depends on the machine.
                let is_current = files::read_text(&snapshot_path(mistake)).is_ok_and(|snapshot| {
                    mistake.family == Family::NoPruning
                        || strip_snapshot_header(&snapshot) == verdict.to_snapshot().trim_end()
                });
                outdated.extend((!is_current).then_some(mistake.variant.id.as_str()));
            }
        }
    }
    if !outdated.is_empty() {
        let package = solution.package_name();
        errors.push(format!(
            "no current snapshot of the message for {}; run:\n  \
             INSTA_UPDATE=always cargo test -p {package}",
            outdated.join(", ")
        ));
    }
    let expected_snapshots: Vec<PathBuf> = catalogue.mistakes.iter().map(snapshot_path).collect();
    for path in
        files::list_recursively(&directory, &|file| file.starts_with('.')).unwrap_or_default()
    {
        let snapshot = fs::read_to_string(&path).unwrap_or_default();
        if !expected_snapshots.contains(&path) && snapshot.contains("/catalogue") {
            let file = path.file_name().unwrap_or_default().display();
            errors
                .push(format!("delete solutions/{name}/snapshots/{file}: no mistake has that id"));
        }
    }
    let failures =
        catalogue.harmless.iter().filter_map(|item| verify_harmless_variant(client, item).err());
    errors.extend(failures.map(|error| format!("{error:#}")));
    Ok(errors)
}
