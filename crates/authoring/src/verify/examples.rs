//! Finds the snapshots of a kata's examples, which its statement must show.

use anyhow::Result;
use kata_course::{Kata, files};

use super::strip_snapshot_header;

/// The location and the text of each snapshot: those inline in the suite, and any in files.
pub fn read_example_snapshots(kata: &Kata) -> Result<Vec<(String, String)>> {
    let suite = kata.directory().join("tests/suite.rs");
    let add_location = |(line, text)| (format!("{}:{line}", suite.display()), text);
    let mut snapshots: Vec<_> =
        parse_inline_snapshots(&files::read_text(&suite)?).into_iter().map(add_location).collect();
    let directory = kata.directory().join("tests/snapshots");
    for path in files::list_recursively(&directory, &|_| false).unwrap_or_default() {
        let text = strip_snapshot_header(&files::read_text(&path)?).to_owned();
        snapshots.push((path.display().to_string(), text));
    }
    Ok(snapshots)
}

/// The line and the text of each `@"..."`, `@r"..."` and `@r#"..."#`. insta writes no escapes.
fn parse_inline_snapshots(code: &str) -> Vec<(usize, String)> {
    let snapshot = |(offset, _)| {
        let (opening, rest) = code[offset..].split_once('"')?;
        let hashes = opening[1..].trim_prefix('r');
        hashes.chars().all(|c| c == '#').then_some(())?;
        let (literal, _) = rest.split_once(&format!("\"{hashes}"))?;
        Some((code[..=offset].lines().count(), dedent(literal)))
    };
    code.match_indices('@').filter_map(snapshot).collect()
}

fn dedent(literal: &str) -> String {
    let lines = literal.trim_start_matches(['\r', '\n']).trim_end().lines();
    let margin = |line: &str| line.find(|c| c != ' ');
    let margin = lines.clone().filter_map(margin).min().unwrap_or(0);
    lines.map(|line| line.get(margin..).unwrap_or("")).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inline_snapshots_are_read_as_insta_reads_them() {
        let code = "a(x @ 1, @\"None\");\nb(@r#\"\n       0\n\n    \"a\"\n    \"#);";
        assert_eq!(parse_inline_snapshots(code), [(1, "None".into()), (2, "   0\n\n\"a\"".into())]);
    }
}
