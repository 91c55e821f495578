//! The text that a new learner reads during the first build.

use std::fs;
use std::path::Path;

const BUILD_NOTICE: &str =
    "You can begin now. The guided course is being built, this once, and opens here.";

/// The first kata's statement; `None` if the learner has already started the course in `root`.
pub fn read_first_statement(root: &Path) -> Option<String> {
    let read = |file: &str| fs::read_to_string(root.join(file)).ok();
    let manifest = read("Cargo.toml")?;
    let first_kata = manifest.split('"').find(|text| text.starts_with("exercises/"))?;
    let is_untouched =
        read(&format!("{first_kata}/src/lib.rs"))? == read(&format!("{first_kata}/stub.rs"))?;
    let statement = read(&format!("{first_kata}/README.md"))?;
    (is_untouched && !root.join(".kata").exists())
        .then(|| format!("\n{}\n{BUILD_NOTICE}\n\n", indent_code_blocks(&statement)))
}

/// Replaces code fences with indentation, as the watch screen does.
fn indent_code_blocks(markdown: &str) -> String {
    let (mut text, mut is_code) = (String::new(), false);
    for line in markdown.lines() {
        match line.starts_with("```") {
            true => is_code = !is_code,
            false => text += &format!("{}{line}\n", if is_code { "    " } else { "" }),
        }
    }
    text
}
