//! The samples of the pages that lessons link to.

use std::fs;

use kata_workspace_tests::real_course;

use crate::{build_client, source};

/// Each sample of `docs/rust.md` that is there to fail, with the anchor of its section.
fn read_failing_samples() -> Vec<(String, String)> {
    let page = fs::read_to_string(real_course().root().join("docs/rust.md")).unwrap();
    let sample = |section: &str| {
        let (heading, rest) = section.trim_start_matches(['#', ' ']).split_once("\n\n```rust,")?;
        let code = rest.split_once('\n')?.1.split("```").next()?;
        Some((heading.to_lowercase().replace(' ', "-"), code.to_owned()))
    };
    let samples: Vec<_> = page.split("\n##").filter_map(sample).collect();
    assert_eq!(samples.len(), page.matches("```rust,").count());
    samples
}

#[test]
fn each_sample_that_fails_earns_the_lesson_that_links_to_it() {
    let client = build_client("subsets");
    for (anchor, code) in read_failing_samples() {
        let error = client.compiler().compile(&source(code)).unwrap().unwrap_err();
        assert_eq!(
            error.lesson.as_ref().map(|lesson| lesson.id.as_str()),
            Some(anchor.as_str()),
            "{:?}",
            error.description
        );
    }
}
