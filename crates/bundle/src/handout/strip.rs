//! Removes tests and sample code from files, since either may contain a solution.

use anyhow::Result;
use toml_edit::{DocumentMut, Item, value};

const TEST_TABLES: [&str; 4] = ["dev-dependencies", "test", "bench", "example"];
const FENCE: &str = "```";
const TEST_ATTRIBUTES: [&str; 2] = ["#[cfg(test)]", "#[cfg(all(test,"];

/// Rust source without its test modules and without the code in its doc comments.
pub fn strip_source(text: &str) -> String {
    let mut lines = text.lines();
    let mut kept = Vec::new();
    while let Some(line) = lines.next() {
        let is_test_only = TEST_ATTRIBUTES.iter().any(|attribute| line.starts_with(attribute));
        let attribute_count = lines.clone().take_while(|next| next.starts_with("#[")).count();
        match lines
            .clone()
            .nth(attribute_count)
            .filter(|next| is_test_only && next.trim_prefix("pub ").starts_with("mod "))
        {
            None => kept.push(line),
            Some(declaration) if declaration.ends_with(';') => _ = lines.nth(attribute_count),
            // Clippy rejects items after a test module, so the rest of the file can be dropped.
            Some(_) => break,
        }
    }
    remove_code_blocks(kept, |line| {
        let line = line.trim_start();
        line.strip_prefix("//!").or(line.strip_prefix("///"))
    })
}

/// Markdown without its code, and without the links and includes that would lead nowhere.
pub fn strip_markdown(text: &str) -> String {
    let text = remove_code_blocks(text.lines().filter(|line| !line.contains("{{#")), Some);
    let (mut plain, mut rest) = (String::new(), text.as_str());
    while let Some((before, after)) = rest.split_once("](")
        && let Some((target, after)) = after.split_once(')')
    {
        match before.rsplit_once('[') {
            Some((before, link_text)) if !target.starts_with('#') && !target.contains("://") => {
                plain.extend([before.trim_end_matches('!'), link_text]);
            }
            _ => plain.extend([before, "](", target, ")"]),
        }
        rest = after;
    }
    plain + rest
}

/// Drops each fenced block that is not plain text. `extract_markdown` returns the Markdown in a line, if any.
fn remove_code_blocks<'a>(
    lines: impl IntoIterator<Item = &'a str>,
    extract_markdown: impl Fn(&'a str) -> Option<&'a str>,
) -> String {
    let (mut kept, mut open_language) = (String::new(), None);
    for line in lines {
        let fence = extract_markdown(line).and_then(|markdown| markdown.trim().strip_prefix(FENCE));
        if open_language.or(fence).is_none_or(|language| language == "text") {
            kept.extend([line, "\n"]);
        }
        if fence.is_some() {
            open_language = open_language.map_or(fence, |_| None);
        }
    }
    kept.trim_end().to_owned() + "\n"
}

/// A package's manifest without what only its tests, benchmarks and examples need.
pub fn strip_manifest(text: &str) -> Result<String> {
    let mut manifest: DocumentMut = text.parse()?;
    manifest.retain(|key, _| !TEST_TABLES.contains(&key));
    // Cargo would compile each crate a second time, to find that it has no tests left.
    if let Some(library) = manifest.get_mut("lib") {
        library["test"] = value(false);
    }
    let binaries = manifest.get_mut("bin").and_then(Item::as_array_of_tables_mut);
    for binary in binaries.into_iter().flat_map(|binaries| binaries.iter_mut()) {
        binary["test"] = value(false);
    }
    let platforms = manifest.get_mut("target").and_then(Item::as_table_like_mut);
    for (_, platform) in platforms.into_iter().flat_map(|platforms| platforms.iter_mut()) {
        platform.as_table_like_mut().and_then(|tables| tables.remove(TEST_TABLES[0]));
    }
    Ok(manifest.to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn source_keeps_its_code_and_its_drawings() {
        let text = "//! A\n//! ```\n//! solve();\n//! ```\n//! ```text\n//! Q .\n//! ```\n\
                    #[cfg(test)]\n#[expect(unused)]\npub mod more;\nconst F: &str = \"```\";\n\n\
                    #[cfg(all(test, unix))]\nmod tests {\n    const S: &str = \"\n}\nsolve();\";\n}\n";
        assert_eq!(
            strip_source(text),
            "//! A\n//! ```text\n//! Q .\n//! ```\nconst F: &str = \"```\";\n"
        );
    }

    #[test]
    fn markdown_keeps_link_text_and_loses_code() {
        let text = "See [this](a.md), [that](#b).\n```rust\nsolve();\n```\n{{#include x}}\nEnd\n";
        assert_eq!(strip_markdown(text), "See this, [that](#b).\nEnd\n");
    }

    #[test]
    fn manifest_loses_test_tables_and_their_comments() {
        let text = "[a]\nx = 1\n\n# Why b.\n[[test]]\ny = 2\n\n\
                    [target.'cfg(unix)'.dev-dependencies]\nz = 3\n\n# Why c.\n[c]\n";
        assert_eq!(strip_manifest(text).unwrap(), "[a]\nx = 1\n\n# Why c.\n[c]\n");
        let targets = strip_manifest("[lib]\n[[bin]]\n").unwrap();
        assert_eq!(targets, "[lib]\ntest = false\n[[bin]]\ntest = false\n");
    }
}
