//! Formats source excerpts and diffs, with each line numbered as in its own module file.

use kata_core::Source;
use kata_core::text::clip;
use similar::{Change, ChangeTag, TextDiff};

const MAX_LINE_WIDTH: usize = 100;
const DIFF_CONTEXT_LINES: usize = 2;

/// Shows line `line_number` of `source` underlined, in rustc's style. A line that has only
/// punctuation, such as a closing brace, comes with the two lines before it.
pub fn format_excerpt(source: &Source, line_number: usize) -> String {
    let lines: Vec<String> = source.text.lines().take(line_number).map(sanitize_line).collect();
    let needs_context = lines.last().is_some_and(|line| !line.contains(char::is_alphanumeric));
    let excerpt = &lines[lines.len().saturating_sub(if needs_context { 3 } else { 1 })..];
    let measure_indent = |line: &String| line.len() - line.trim_start_matches(' ').len();
    let common_indent =
        excerpt.iter().filter(|line| !line.is_empty()).map(measure_indent).min().unwrap_or(0);
    let (file, last_number) = source.locate_line(line_number);
    let width = last_number.to_string().len();
    let mut text = format!("{:width$}--> {file}:{last_number}\n{:width$} |\n", "", "");
    let mut underline = String::new();
    for (number, line) in ((last_number + 1).saturating_sub(excerpt.len())..).zip(excerpt) {
        let code = line.get(common_indent..).unwrap_or_default();
        text += &format!("{number:>width$} | {code}\n");
        let code_width = code.split(" //").next().unwrap_or_default().trim().chars().count();
        let indent = measure_indent(line).saturating_sub(common_indent);
        underline = " ".repeat(indent) + &"^".repeat(code_width);
    }
    format!("{text}{:width$} | {underline}", "")
}

/// Shows the lines that differ between `source` and `edited_text`, with context.
pub fn format_diff(source: &Source, edited_text: &str) -> String {
    let diff = TextDiff::from_lines(source.text.as_str(), edited_text);
    let width = source.text.lines().count().to_string().len();
    let format_change = |change: Change<&str>| {
        let number =
            change.old_index().map_or_default(|index| source.locate_line(index + 1).1.to_string());
        let marker = match change.tag() {
            ChangeTag::Equal => '|',
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
        };
        format!("{number:>width$} {marker} {}", sanitize_line(change.value())).trim_end().to_owned()
    };
    let hunks = diff.grouped_ops(DIFF_CONTEXT_LINES).into_iter().map(|hunk| {
        let changes = hunk.iter().flat_map(|operation| diff.iter_changes(operation));
        changes.map(format_change).collect::<Vec<_>>().join("\n")
    });
    hunks.collect::<Vec<_>>().join("\n...\n")
}

/// Expands tabs, blanks other control characters, and limits the width.
fn sanitize_line(line: &str) -> String {
    clip(&line.trim_end().replace('\t', "    ").replace(char::is_control, " "), MAX_LINE_WIDTH)
}
