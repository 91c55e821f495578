//! Lists the files of the course for `include_bytes!`.
//!
//! A learner's save must never rebuild the program. So nothing in `exercises/*/src` is read, and
//! cargo watches files and not directories, in which it would also see an editor's swap files.

use std::collections::BTreeSet;
use std::path::Path;
use std::{env, fs, io};

/// Relative, so that a course copied along with its `target` embeds its own files.
const ROOT: &str = "../..";
const ROOT_FILES: [&str; 14] = [
    ".cargo/config.toml",
    ".devcontainer/Dockerfile",
    ".devcontainer/devcontainer.json",
    ".gitattributes",
    ".gitignore",
    ".vscode/settings.json",
    "CHANGELOG.md",
    "CONTRIBUTING.md",
    "Cargo.lock",
    "Cargo.toml",
    "LICENSE",
    "README.md",
    "rust-analyzer.toml",
    "rustfmt.toml",
];
/// Embedded recursively, like the members other than exercises.
const DIRECTORIES: [&str; 5] = ["benches", "contributing", "docs", "examples", "tests"];
/// All else in an exercise's directory may be a learner's own.
const EXERCISE_PATHS: [&str; 5] = ["Cargo.toml", "README.md", "hints.md", "stub.rs", "tests"];
const GENERATED: [&str; 2] = ["node_modules", "target"];
const BACKUP_SUFFIXES: [&str; 7] = ["~", "#", ".bak", ".new", ".orig", ".rej", ".tmp"];

fn main() -> io::Result<()> {
    let mut files = BTreeSet::new();
    for path in list_embedded_paths(&fs::read_to_string(Path::new(ROOT).join("Cargo.toml"))?) {
        collect_files(path, &mut files)?;
    }
    let format_entry = |path: &String| {
        let file = format!("/{ROOT}/{path}");
        format!("({path:?}, include_bytes!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {file:?}))),\n")
    };
    let entries: String = files.iter().map(format_entry).collect();
    let output_directory = env::var_os("OUT_DIR").expect("cargo sets it");
    fs::write(Path::new(&output_directory).join("files.rs"), format!("&[\n{entries}]"))
}

/// The files and directories to embed, from the course's root.
fn list_embedded_paths(manifest: &str) -> Vec<String> {
    let mut paths: Vec<String> =
        ROOT_FILES.into_iter().chain(DIRECTORIES).map(From::from).collect();
    let code = manifest.lines().map(|line| line.split('#').next().unwrap_or_default());
    let code: String = code.skip_while(|line| !line.trim_start().starts_with("members")).collect();
    for member in code.split(']').next().unwrap_or_default().split('"').skip(1).step_by(2) {
        match member.split_once('/') {
            Some(("exercises", _)) => {
                paths.extend(EXERCISE_PATHS.map(|path| format!("{member}/{path}")));
            }
            _ => paths.push(member.to_owned()),
        }
    }
    paths
}

fn collect_files(path: String, files: &mut BTreeSet<String>) -> io::Result<()> {
    let on_disk = Path::new(ROOT).join(&path);
    let rerun_if_changed = || println!("cargo::rerun-if-changed={}", on_disk.display());
    if on_disk.is_file() {
        rerun_if_changed();
        files.insert(path);
    } else if on_disk.is_dir() && !on_disk.is_symlink() {
        // Other new files come with a change to one that is watched. A release watches every directory.
        if path.ends_with("/snapshots") || env::var("PROFILE").is_ok_and(|name| name == "release") {
            rerun_if_changed();
        }
        for entry in fs::read_dir(&on_disk)? {
            if let Some(name) = entry?.file_name().to_str().filter(|name| is_embedded(name)) {
                collect_files(format!("{path}/{name}"), files)?;
            }
        }
    }
    Ok(())
}

fn is_embedded(name: &str) -> bool {
    !name.starts_with('.')
        && !GENERATED.contains(&name)
        && !BACKUP_SUFFIXES.iter().any(|suffix| name.ends_with(suffix))
}
