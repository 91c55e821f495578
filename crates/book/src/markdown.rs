//! Builds and inspects Markdown fragments.

use kata_source::text_edit::{TextEdit, apply_edits};
use maud::{Html, html};
use pulldown_cmark::{Event, Parser, Tag};

/// Escapes the Markdown and HTML syntax in `text`, outside its code spans.
pub fn escape_text(text: &str) -> String {
    let escape = |plain: &str| {
        let escape_character = |character: char| {
            if "\\<>&*_[]|".contains(character) {
                format!("\\{character}")
            } else {
                character.to_string()
            }
        };
        plain.chars().map(escape_character).collect::<String>()
    };
    let pieces = text
        .split('`')
        .enumerate()
        .map(|(index, piece)| if index % 2 == 0 { escape(piece) } else { piece.to_owned() });
    pieces.collect::<Vec<_>>().join("`")
}

/// `markup` followed by the blank line that ends an HTML block in Markdown.
pub fn html_block(markup: Html) -> String {
    markup.into_string() + "\n\n"
}

/// A fenced block of `code` in `language`.
pub fn code_block(language: &str, code: &str) -> String {
    let longest_run = code.split(|character| character != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest_run.max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", code.trim_end())
}

/// A `<details>` element that shows `summary`, and hides the Markdown `body` until it is opened.
pub fn collapsible(summary: &str, body: &str) -> String {
    let body = Html::from_already_escaped(body.trim().to_owned());
    html_block(html! { details { summary { (summary) } "\n\n" (body) "\n\n" } })
}

/// `document` without its title line, and with each heading one level lower.
pub fn demote_to_section(document: &str) -> String {
    let body = document.split_once('\n').map_or("", |(_, body)| body);
    let headings = Parser::new(body)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Start(Tag::Heading { .. })));
    let edits: Vec<_> = headings.map(|(_, range)| TextEdit::insert(range.start, "#")).collect();
    apply_edits(body, &edits).expect("insertions cannot overlap")
}

/// The cells of the first table under `## heading` in `document`, without the header row.
pub fn find_table_rows<'a>(document: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let section = document.split_once(&format!("\n## {heading}\n")).map_or("", |(_, rest)| rest);
    let is_row = |line: &&str| line.starts_with('|');
    let lines = section.lines().take_while(|line| !line.starts_with("## "));
    let rows = lines.skip_while(|line| !is_row(line)).take_while(is_row).skip(2);
    rows.map(|row| row.trim_matches(['|', ' ']).split(" | ").collect()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_escaped_outside_code_spans() {
        assert_eq!(escape_text(r"the \ key <b> `a[i] < b`"), r"the \\ key \<b\> `a[i] < b`");
    }

    #[test]
    fn a_code_fence_is_longer_than_any_inside_the_block() {
        assert_eq!(code_block("text", "```"), "````text\n```\n````\n");
    }

    #[test]
    fn hashes_in_code_blocks_are_not_headings() {
        assert_eq!(
            demote_to_section("# Title\n## Rules\n```text\n## #\n```\n"),
            "### Rules\n```text\n## #\n```\n"
        );
    }

    #[test]
    fn a_table_is_taken_from_its_own_section_only() {
        let document = "# T\n## A\n\n## B\n\n| | Time |\n|---|---|\n| Fast | O(n) |\n\n| x |\n";
        assert_eq!(find_table_rows(document, "B"), [["Fast", "O(n)"]]);
        assert!(find_table_rows(document, "A").is_empty());
    }
}
