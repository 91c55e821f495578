//! Maps repository files to book pages, and rewrites links accordingly.

use anyhow::{Context, Result, ensure};
use kata_course::{Course, TEACHING_APPROACH};
use kata_source::text_edit::{TextEdit, apply_edits};
use pulldown_cmark::{Event, LinkType, Parser, Tag};

/// The book path of the main page of `kata`.
pub fn kata_page_path(kata: &str) -> String {
    format!("katas/{kata}.md")
}

/// The book path of the common mistakes of `kata`.
pub fn mistakes_page_path(kata: &str) -> String {
    format!("mistakes/{kata}.md")
}

/// The book path of the visualizer of `kata`.
pub fn trace_page_path(kata: &str) -> String {
    format!("traces/{kata}.html")
}

/// The book path of the file `name` in `docs/`.
pub fn chapter_page_path(name: &str) -> &str {
    if name == "README.md" { "index.md" } else { name }
}

/// Rewrites the relative links in `text`, the contents of the repository's `file`, for the book's
/// `page`. A link to a file outside the book becomes plain text, and a link to a missing file is an
/// error.
pub fn rewrite_links(course: &Course, text: &str, file: &str, page: &str) -> Result<String> {
    let path_to_root = "../".repeat(page.matches('/').count());
    let mut edits = Vec::new();
    for (event, range) in Parser::new(text).into_offset_iter() {
        let Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, .. }) = event else {
            continue;
        };
        if dest_url.contains(':') || dest_url.starts_with('#') {
            continue;
        }
        let (target, anchor) = dest_url.split_at(dest_url.find('#').unwrap_or(dest_url.len()));
        let path = resolve_path(file, target);
        // A handout may omit some katas.
        let is_kata =
            matches!(path[..], ["exercises" | "solutions", _, "README.md"]) && course.is_handout();
        ensure!(
            is_kata || course.root().join(path.join("/")).exists(),
            "{file} links to {target}, which does not exist"
        );
        let link_text = text[range.start + 1..range.end]
            .rsplit_once("](")
            .map_or("", |(link_text, _)| link_text);
        let link = match locate_in_book(course, &path) {
            Some((page, default_anchor)) => format!(
                "[{link_text}]({path_to_root}{page}{})",
                if anchor.is_empty() { &default_anchor } else { anchor }
            ),
            None => link_text.to_owned(),
        };
        edits.push(TextEdit::replace(range, link));
    }
    apply_edits(text, &edits).with_context(|| format!("{file} has nested links"))
}

/// The components of the path `target`, resolved against the directory of `file`.
fn resolve_path<'a>(file: &'a str, target: &'a str) -> Vec<&'a str> {
    let mut path: Vec<&str> = file.split('/').collect();
    for part in [".."].into_iter().chain(target.split('/')) {
        match part {
            ".." => drop(path.pop()),
            "." | "" => {}
            name => path.push(name),
        }
    }
    path
}

/// The page and anchor that show the repository's `path`, if any.
fn locate_in_book(course: &Course, path: &[&str]) -> Option<(String, String)> {
    let (top_directory, kata, kata_path) = match path {
        ["docs", rest @ ..] => {
            return Some((chapter_page_path(&rest.join("/")).to_owned(), String::new()));
        }
        ["exercises" | "solutions"] => return Some(("katas.md".into(), String::new())),
        [top_directory, kata, kata_path @ ..] => {
            (*top_directory, course.find_kata(kata).ok()?.name(), kata_path)
        }
        _ => return None,
    };
    let anchor = match (top_directory, kata_path) {
        ("exercises", [] | ["README.md"]) => String::new(),
        ("exercises", ["hints.md"]) => "#hints".into(),
        ("solutions", [] | ["README.md"]) => "#solution".into(),
        ("solutions", ["mistakes.toml"]) => return Some((mistakes_page_path(kata), String::new())),
        ("solutions", ["src", "lib.rs"]) => format!("#approach-{TEACHING_APPROACH}"),
        ("solutions", ["src", file]) => format!("#approach-{}", file.strip_suffix(".rs")?),
        _ => return None,
    };
    Some((kata_page_path(kata), anchor))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rewrite_sample(text: &str) -> Result<String> {
        rewrite_links(
            &Course::from_current_directory().unwrap(),
            text,
            "solutions/subsets/README.md",
            "katas/subsets.md",
        )
    }

    #[test]
    fn links_are_rewritten_to_book_pages() {
        let text = "[`a`](src/bitmask.rs) [b](../../docs/README.md#x) [c](../../LICENSE) [d](https://rustup.rs) `[e](f)`";
        let expected = "[`a`](../katas/subsets.md#approach-bitmask) [b](../index.md#x) c [d](https://rustup.rs) `[e](f)`";
        assert_eq!(rewrite_sample(text).unwrap(), expected);
    }

    #[test]
    fn a_link_to_a_missing_file_is_an_error() {
        assert!(
            rewrite_sample("[a](src/gone.rs)").unwrap_err().to_string().contains("src/gone.rs")
        );
        assert!(rewrite_sample("[a](../gone/README.md)").is_err());
    }
}
