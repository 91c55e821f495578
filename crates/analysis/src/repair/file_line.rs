//! Maps a line of a solution's combined text to its line in the learner's own file.

use kata_core::Source;

/// Returns the number that `line` of `text` has in its source file. The two differ only for a line
/// of a module, whose file is appended to `lib.rs`.
pub fn to_file_line(text: &str, line: usize) -> usize {
    Source { name: String::new(), text: text.to_owned() }.locate_line(line).1
}
