//! Two tests for each file of `broken.toml`: it gets its lesson, and `why` fixes it.

mod corpus;

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use corpus::{BrokenFile, read_broken_files};
use kata_analysis::json::WhyJson;
use kata_analysis::{AnalysisDepth, analyze};
use kata_core::Source;
use kata_course::{CheckStatus, files};
use kata_workspace_tests::{build_client, real_course};
use libtest_mimic::{Arguments, Trial};

fn main() {
    let mut trials = Vec::new();
    for file in read_broken_files().into_iter().map(Arc::new) {
        let create_trial = |name: &str, test: fn(&BrokenFile) -> Result<()>| {
            let file = Arc::clone(&file);
            Trial::test(format!("{name}::{}", file.name), move || Ok(test(&file)?))
        };
        trials.push(create_trial("gets_its_lesson", verify_lesson));
        // They take minutes, so only `.ci/run` and `-- --ignored` run them.
        trials.push(create_trial("is_fixed", verify_fix).with_ignored_flag(true));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}

fn to_source(text: &str) -> Source {
    Source { name: "src/lib.rs".into(), text: text.into() }
}

fn verify_lesson(file: &BrokenFile) -> Result<()> {
    let compiled = build_client(&file.kata).compiler().compile(&to_source(&file.text))?;
    let error = compiled.err().context("the file compiles")?;
    let lesson = error.lesson.as_ref().map(|lesson| lesson.id.clone());
    let message = error.to_message("kata").to_string();
    ensure!(lesson == file.lesson, "expected {:?}, got {lesson:?}:\n{message}", file.lesson);
    ensure!(!message.contains("scratch") && !message.contains("/library/"), "{message}");
    if let Some(anchor) = lesson {
        let page = files::read_text(&real_course().root().join("docs/rust.md"))?.to_lowercase();
        let heading = format!("#-{anchor}\n");
        ensure!(page.replace(' ', "-").contains(&heading), "docs/rust.md has no #{anchor}");
    }
    Ok(())
}

fn verify_fix(file: &BrokenFile) -> Result<()> {
    let client = build_client(&file.kata);
    let report = analyze(&client, &to_source(&file.text), AnalysisDepth::Why)?;
    let fixed =
        WhyJson::from_report(&report).and_then(|json| json.repaired_text.as_deref().map(to_source));
    let status =
        fixed.map(|source| client.check_source(&source)).transpose()?.map(|result| result.status());
    let expected = file.is_fixable.then_some(CheckStatus::Passed);
    ensure!(
        status == expected,
        "expected {expected:?}, got {status:?}:\n{}",
        report.to_why_message(true)
    );
    Ok(())
}
