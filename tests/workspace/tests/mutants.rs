//! Proves the suites by mutation: each change that cargo-mutants makes to a teaching solution must
//! fail its kata's suite, or be listed in `solutions/<kata>/surviving-mutants.toml` with the reason.
//!
//! cargo-mutants only lists the changes. Judging one here takes a fraction of a `cargo test`.

use std::collections::BTreeMap;
use std::process::Command;

use anyhow::{Result, ensure};
use kata_core::Source;
use kata_core::protocol::CheckRequest;
use kata_course::{JudgeClient, Kata, TEACHING_APPROACH, Toolchain, files};
use kata_workspace_tests::real_course;
use libtest_mimic::{Arguments, Trial};
use serde_json::Value;

fn main() {
    let trial = |kata: Kata| {
        let name = kata.name().to_owned();
        Trial::test(name, move || {
            verify_survivor_list(&kata).map_err(|error| format!("{error:#}").into())
        })
        .with_ignored_flag(true)
    };
    libtest_mimic::run(
        &Arguments::from_args(),
        real_course().katas().iter().cloned().map(trial).collect(),
    )
    .exit()
}

fn verify_survivor_list(kata: &Kata) -> Result<()> {
    let client =
        JudgeClient::build(&Toolchain::detect(&real_course())?, kata)?.for_modified_copies();
    let solution = kata.open_solution()?;
    let original = solution.read_approach(TEACHING_APPROACH)?;
    let (mut caught, mut survivors) = (0, Vec::new());
    for mutant in list_mutants(&solution.package_name(), &original.name)? {
        let source =
            Source { name: original.name.clone(), text: apply_mutant(&mutant, &original.text) };
        let Ok(worker) = client.compiler().compile(&source)? else { continue };
        let request = CheckRequest {
            diagnose: false,
            ..client.default_check_request(worker.command(0), &source)?
        };
        match client.run_suite(request)?.failure {
            Some(_) => caught += 1,
            None => survivors.push(
                mutant["name"]
                    .as_str()
                    .unwrap_or_default()
                    .replace(&format!("{}:", original.name), ""),
            ),
        }
    }
    println!("{}: {caught} caught, {} survived", kata.name(), survivors.len());
    ensure!(caught > 0, "no mutant was tried");

    let list = solution.directory().join("surviving-mutants.toml");
    let reasons: BTreeMap<String, String> =
        if list.exists() { files::read_toml(&list)? } else { BTreeMap::new() };
    survivors.sort();
    ensure!(
        reasons.keys().eq(&survivors),
        "{} should list exactly these:\n{}",
        list.display(),
        survivors.join("\n")
    );
    Ok(())
}

fn list_mutants(package: &str, file: &str) -> Result<Vec<Value>> {
    let mut cargo = Command::new(env!("CARGO"));
    let output = cargo
        .args(["mutants", "--list", "--json", "--package", package, "--file", file])
        .current_dir(real_course().root())
        .output()?;
    ensure!(
        output.status.success(),
        "is cargo-mutants installed?\n{}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(serde_json::from_slice(&output.stdout)?)
}

fn apply_mutant(mutant: &Value, code: &str) -> String {
    // Lines and columns count from 1, and columns count characters.
    let offset = |end: &str| {
        let [line, column] =
            ["line", "column"].map(|axis| mutant["span"][end][axis].as_u64().unwrap() as usize - 1);
        let start: usize = code.split_inclusive('\n').take(line).map(str::len).sum();
        start + code[start..].chars().take(column).map(char::len_utf8).sum::<usize>()
    };
    format!(
        "{}{}{}",
        &code[..offset("start")],
        mutant["replacement"].as_str().unwrap(),
        &code[offset("end")..]
    )
}
