//! Builds the course's packages with cargo, and locates their library files.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use kata_core::text::digest;
use serde::Deserialize;

use super::Toolchain;
use crate::{Library, process};

const TARGET_DIRECTORY_ENV_VAR: &str = "CARGO_TARGET_DIR";

/// The fields that are needed from cargo's `compiler-artifact` message.
#[derive(Deserialize)]
struct Artifact {
    target: ArtifactTarget,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct ArtifactTarget {
    kind: Vec<String>,
}

impl Toolchain {
    /// Builds the judge. It is copied into the cache, so that later runs need not call cargo.
    pub fn build_judge(&self) -> Result<Library> {
        let inputs =
            format!("{}{}", self.course.digest_judge_sources()?, self.compiler_fingerprint);
        let directory =
            self.get_or_build_cached(&format!("judge-{}", digest(&inputs)), |directory| {
                (self.on_slow_step)("building the judge (only the first time)");
                for file in self.run_cargo_build(&["kata-judge"], &["--features=server"])? {
                    fs::copy(&file, directory.join(file.file_name().unwrap_or_default()))?;
                }
                Ok(())
            })?;
        let library = Library::in_directory("kata_judge", &directory, &[]);
        Ok(Library { search_directories: vec![directory], ..library })
    }

    /// Builds the library of `package`, with extra `arguments` for cargo, such as `--release`.
    pub(crate) fn build_library(&self, package: &str, arguments: &[&str]) -> Result<Library> {
        find_library(&self.run_cargo_build(&[package], arguments)?, package)
    }

    /// Builds the library of each of `packages`, in one call to cargo.
    pub fn build_packages(&self, packages: &[&str]) -> Result<Vec<Library>> {
        let files = self.run_cargo_build(packages, &[])?;
        packages.iter().map(|package| find_library(&files, package)).collect()
    }

    /// Builds `packages`, and returns their library files and those of all their dependencies.
    fn run_cargo_build(&self, packages: &[&str], arguments: &[&str]) -> Result<Vec<PathBuf>> {
        let mut cargo = process::cargo_command();
        cargo.current_dir(self.course.root()).args(["build", "--lib", "--quiet"]);
        cargo.args(packages.iter().flat_map(|package| ["--package", package]));
        cargo.arg("--message-format=json-render-diagnostics").args(arguments);
        // The variable may be relative to this process's working directory, which is not cargo's.
        if env::var_os(TARGET_DIRECTORY_ENV_VAR).is_some() {
            cargo.env(TARGET_DIRECTORY_ENV_VAR, self.course.target_directory());
        }
        let output = self.run_build(&mut cargo, &packages.join(", "))?;
        Ok(parse_library_files(&String::from_utf8_lossy(&output.stdout)))
    }
}

/// The library files in cargo's JSON `messages`. Other lines are skipped, since a macro or a
/// compiler wrapper may print among them.
fn parse_library_files(messages: &str) -> Vec<PathBuf> {
    (messages.lines())
        .filter_map(|line| serde_json::from_str::<Artifact>(line).ok())
        .filter(|artifact| artifact.target.kind != ["custom-build"])
        .flat_map(|artifact| artifact.filenames)
        .filter(|file| file.extension().is_some_and(|extension| extension != "rmeta"))
        .collect()
}

/// The library of `package` among the `files` that cargo built.
fn find_library(files: &[PathBuf], package: &str) -> Result<Library> {
    let name = package.replace('-', "_");
    // The file of a dependency has a hash after its name.
    let is_match = |file: &&PathBuf| {
        let stem = file.file_stem().and_then(|stem| stem.to_str()?.split('-').next());
        stem == Some(&format!("lib{name}"))
    };
    let file = files.iter().find(is_match);
    let file = file.with_context(|| format!("cargo built no library for {package}"))?.clone();
    let mut search_directories =
        Vec::from_iter(files.iter().filter_map(|file| Some(file.parent()?.to_owned())));
    search_directories.sort();
    search_directories.dedup();
    Ok(Library { name, file, search_directories })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_that_are_not_json_are_skipped() {
        let artifact = |file| format!(r#"{{"target":{{"kind":["lib"]}},"filenames":["{file}"]}}"#);
        let messages = [artifact("a.rlib"), "cache hit {".into(), artifact("b.rlib")].join("\n");
        assert_eq!(parse_library_files(&messages), ["a.rlib", "b.rlib"].map(PathBuf::from));
    }
}
