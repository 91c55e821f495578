//! Opens a file in the user's editor.

use std::env;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

/// In order of precedence.
const EDITOR_ENV_VARS: [&str; 2] = ["VISUAL", "EDITOR"];

/// Opens `file` at `line`, counted from 1, and waits for the editor's process to exit. A graphical
/// editor's process may exit immediately.
pub fn open_file(file: &Path, line: Option<usize>) -> Result<()> {
    let command_line = EDITOR_ENV_VARS
        .iter()
        .filter_map(|name| env::var(name).ok())
        .find(|value| !value.trim().is_empty());
    let command_line = command_line.with_context(|| {
        format!(
            "neither VISUAL nor EDITOR is set. Set one to your editor's command, such as `code` or \
             `nano`, or open {} yourself",
            file.display()
        )
    })?;
    // A path may contain spaces or backslashes, so it must not be split like a shell command.
    let arguments = if Path::new(&command_line).is_file() {
        Some(vec![command_line.clone()])
    } else {
        shlex::split(&command_line)
    };
    let arguments =
        arguments.with_context(|| format!("the editor `{command_line}` has an unclosed quote"))?;
    let (program, options) = arguments.split_first().context("the editor's command is empty")?;
    let status = Command::new(program)
        .args(options)
        .args(build_file_arguments(program, file, line))
        .status();
    let status = status.with_context(|| format!("cannot start the editor `{program}`"))?;
    ensure!(status.success(), "the editor `{program}` exited with {status}");
    Ok(())
}

/// Returns the arguments that make the editor `program` open `file` at `line`.
fn build_file_arguments(program: &str, file: &Path, line: Option<usize>) -> Vec<OsString> {
    let Some(line) = line else { return vec![file.into()] };
    let mut file_and_line = OsString::from(file);
    file_and_line.push(format!(":{line}"));
    let editor_name =
        Path::new(program).file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    match editor_name.as_str() {
        "code" | "code-insiders" | "codium" | "cursor" => vec!["--goto".into(), file_and_line],
        "subl" | "zed" | "hx" | "helix" => vec![file_and_line],
        "rustrover" | "idea" | "clion" | "kate" => {
            vec!["--line".into(), line.to_string().into(), file.into()]
        }
        "notepad" | "open" | "xdg-open" => vec![file.into()],
        // The syntax of vi, which nano, Emacs and most other editors accept.
        _ => vec![format!("+{line}").into(), file.into()],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_arguments_use_each_editors_line_syntax() {
        let build_arguments =
            |program, line| build_file_arguments(program, Path::new("a b.rs"), line);
        assert_eq!(build_arguments("/usr/bin/nvim", Some(7)), ["+7", "a b.rs"]);
        assert_eq!(build_arguments("Code.cmd", Some(7)), ["--goto", "a b.rs:7"]);
        assert_eq!(build_arguments("zed", Some(7)), ["a b.rs:7"]);
        assert_eq!(build_arguments("rustrover", Some(7)), ["--line", "7", "a b.rs"]);
        assert_eq!(build_arguments("notepad.exe", Some(7)), ["a b.rs"]);
        assert_eq!(build_arguments("vim", None), ["a b.rs"]);
    }
}
