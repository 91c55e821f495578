//! Removes hints and solutions from the excerpts in search results. They remain searchable.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;

/// mdBook writes the index as JSON inside a single-quoted JavaScript string.
const SCRIPT_PREFIX: &str = "window.search = Object.assign(window.search, JSON.parse('";
const SCRIPT_SUFFIX: &str = "'));";
const HINT_EXCERPT: &str = "In a hint. This link opens it.";
const SOLUTION_EXCERPT: &str = "Spoiler: in the solution. This link opens it.";

/// Rewrites the search index in the directory `site`.
pub fn hide_spoilers(site: &Path) -> Result<()> {
    let file = site.join("searchindex.js");
    let script = replace_spoiler_excerpts(&fs::read_to_string(&file)?);
    Ok(fs::write(file, script.context("mdBook's search index has an unknown format")?)?)
}

fn replace_spoiler_excerpts(script: &str) -> Option<String> {
    let quoted = script.strip_circumfix(SCRIPT_PREFIX, SCRIPT_SUFFIX)?;
    let pieces: Vec<String> = quoted.split(r"\\").map(|piece| piece.replace(r"\'", "'")).collect();
    let mut index_json: Value = serde_json::from_str(&pieces.join(r"\")).ok()?;
    let urls: Vec<String> = serde_json::from_value(index_json["doc_urls"].clone()).ok()?;

    // On a kata's page, every section after the hints belongs to the solution.
    let mut page_with_hints = None;
    for (document_index, url) in urls.iter().enumerate() {
        let (page, anchor) = url.split_once('#').unwrap_or((url, ""));
        let excerpt = if page.starts_with("katas/") && anchor == "hints" {
            page_with_hints = Some(page);
            HINT_EXCERPT
        } else if page_with_hints == Some(page) {
            SOLUTION_EXCERPT
        } else {
            continue;
        };
        *index_json.pointer_mut(&format!("/index/documentStore/docs/{document_index}/body"))? =
            excerpt.into();
    }
    let quoted = index_json.to_string().replace('\\', r"\\").replace('\'', r"\'");
    Some(format!("{SCRIPT_PREFIX}{quoted}{SCRIPT_SUFFIX}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_hints_and_what_follows_them_on_their_page_are_hidden() {
        let script = |bodies: [&str; 4]| {
            let docs = (0..4).map(|index| format!(r#""{index}":{{"body":"{}"}}"#, bodies[index]));
            let docs = docs.collect::<Vec<_>>().join(",");
            let urls =
                r#""katas/a.html#rules","katas/a.html#hints","katas/a.html#why","idea.html#hints""#;
            let store = format!(r#""index":{{"documentStore":{{"docs":{{{docs}}}}}}}"#);
            format!(r#"{SCRIPT_PREFIX}{{"doc_urls":[{urls}],{store}}}{SCRIPT_SUFFIX}"#)
        };
        let quotes = r#"it\'s a \\\\ and a \\""#;
        assert_eq!(
            replace_spoiler_excerpts(&script([quotes, "pop it", "path.pop()", "idea"])),
            Some(script([quotes, HINT_EXCERPT, SOLUTION_EXCERPT, "idea"]))
        );
        assert_eq!(replace_spoiler_excerpts("window.search = {}"), None);
    }
}
