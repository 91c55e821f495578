//! The source text of a solution, and the mapping of its lines back to files.

use crate::text::{clip, indent};

/// In a text with inlined modules, the prefix of a comment that gives the next line's `file:line`.
const LINE_MARKER: &str = "// kata: the next line is ";
const MAX_EXCERPT_WIDTH: usize = 70;

/// The message for a solution that includes a file other than its modules.
pub const FORBIDDEN_INCLUDE_MESSAGE: &str = "A solution is its `lib.rs` and the modules beside it, each \
    declared as `mod name;`. It can take in no other file.";

/// The message for a solution that uses the external crate `name`.
pub fn describe_forbidden_crate(name: &str) -> String {
    format!(
        "A solution uses only `std`, and `{name}` is another crate. The search is yours to write, \
         and a grader has no crates, so adding it to Cargo.toml does not help."
    )
}

/// The code of a solution. Only messages use it; the verdict depends on the answers alone.
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "protocol", derive(serde::Serialize, serde::Deserialize))]
pub struct Source {
    /// The path that messages show, and that the compiler was given.
    pub name: String,
    /// The file's text.
    pub text: String,
}

impl Source {
    /// [`format_excerpt`](Self::format_excerpt), indented as rustc indents it.
    pub fn quote_line(&self, file: &str, line: usize) -> Option<String> {
        self.format_excerpt(file, line).map(|excerpt| indent(&excerpt, 2))
    }

    /// The location and code of the 1-based `line`; `None` unless the path `file` names this source.
    pub fn format_excerpt(&self, file: &str, line: usize) -> Option<String> {
        let is_this_file = !self.name.is_empty() && file.ends_with(&self.name.replace('\\', "/"));
        let code = self.text.lines().nth(line.checked_sub(1)?).filter(|_| is_this_file)?;
        let (name, line) = self.locate_line(line);
        Some(format!("--> {name}:{line}\n{line} | {}", clip(code.trim(), MAX_EXCERPT_WIDTH)))
    }

    /// The file and line number that `line` of `text` came from. They differ only in inlined modules.
    pub fn locate_line(&self, line: usize) -> (String, usize) {
        let locate_from_marker = |(index, text): (usize, &str)| {
            let (file, first_line) = text.rsplit_once(LINE_MARKER)?.1.rsplit_once(':')?;
            let directory =
                &self.name[..self.name.rfind(['/', '\\']).map_or(0, |separator| separator + 1)];
            let name =
                if file.is_empty() { self.name.clone() } else { format!("{directory}{file}") };
            Some((name, first_line.parse::<usize>().ok()?.checked_add(line - index - 2)?))
        };
        let preceding = self.text.lines().take(line.saturating_sub(1)).enumerate();
        preceding.filter_map(locate_from_marker).last().unwrap_or((self.name.clone(), line))
    }

    /// The comment that marks the next line as `line` of `file`: a relative path, or empty for this file.
    pub fn format_line_marker(file: &str, line: usize) -> String {
        format!("{LINE_MARKER}{file}:{line}")
    }
}

/// Whether two texts differ only in whitespace, line endings or a byte-order mark.
pub fn is_same_code(left: &str, right: &str) -> bool {
    let is_code = |c: &char| !c.is_whitespace() && *c != '\u{feff}';
    left.chars().filter(is_code).eq(right.chars().filter(is_code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_comparison_ignores_only_whitespace_and_a_byte_order_mark() {
        assert!(is_same_code("\u{feff}fn a() {\r\n}", "fn a(){}\n"));
        assert!(!is_same_code("fn a() {}", "fn b() {}"));
        assert!(!is_same_code("fn a() {}", "fn a() {} // b"));
    }
}
