//! Creates a hand-out: the subset of the course that an assignment needs.
//!
//! Files are selected by an allowlist, so a new kind of file cannot leak a solution. The project's
//! own tests contain solutions, and are never included.

mod lockfile;
mod strip;

use anyhow::Result;
use kata_course::members::kata_name_in_path;
use toml_edit::{DocumentMut, value};

use crate::bundle::{Bundle, MANIFEST};
use crate::edition::Edition;

const LOCKFILE: &str = "Cargo.lock";
const PROGRESS_REPORT: &str = "tests/progress";
/// Contains solvers, so it is included only with the solutions.
const HUNT_CRATE: &str = "crates/hunt";
/// Replaced by a package that only makes `cargo test --workspace` ignore untouched katas.
const WORKSPACE_TESTS: &str = "tests/workspace";
/// The page that failure messages point to.
const MISTAKES_PAGE: &str = "docs/mistakes.md";
const NO_HINTS: &[u8] = b"# Hints\n\nThis assignment was handed out without hints.\n";
const TEST_DIRECTORIES: [&str; 3] = ["tests", "benches", "examples"];

/// The files of `course` that `katas` need. Without `with_hints`, each `hints.md` is a placeholder.
pub fn create_handout(
    course: &Bundle,
    katas: &[String],
    with_solutions: bool,
    with_hints: bool,
) -> Result<Bundle> {
    let katas =
        if with_solutions { add_solution_dependencies(course, katas)? } else { katas.to_vec() };
    let is_included = |path: &str| match kata_name_in_path(path) {
        Some(kata) => {
            katas.iter().any(|name| name == kata)
                && (with_solutions || path.starts_with("exercises/"))
        }
        None if path.starts_with(HUNT_CRATE) => with_solutions,
        None => path.starts_with("crates/") || path.starts_with(PROGRESS_REPORT),
    };
    let mut handout = Bundle::default();
    for (path, contents) in course.files() {
        let is_configuration =
            !path.contains('/') && path != "CONTRIBUTING.md" || path.starts_with('.');
        if let Some(relative_path) = path.strip_prefix("crates/").filter(|_| is_included(path)) {
            if let Some(contents) = strip_crate_file(relative_path, contents)? {
                handout.insert(path, contents);
            }
        } else if !with_hints && is_included(path) && path.ends_with("/hints.md") {
            handout.insert(path, NO_HINTS);
        } else if is_configuration
            || is_included(path)
            || with_solutions && path.starts_with("docs/")
        {
            handout.insert(path, contents.to_vec());
        } else if path == MISTAKES_PAGE {
            handout.insert(path, strip::strip_markdown(course.text(path)?).into_bytes());
        }
    }
    let mut tests: DocumentMut = include_str!("../handout/workspace-tests.toml.in").parse()?;
    let unbuilt_dependencies = tests["target"]["cfg(any())"]["dependencies"].as_table_mut();
    unbuilt_dependencies
        .expect("the template has it")
        .extend(lockfile::collect_registry_dependencies(course)?);
    handout.insert(&format!("{WORKSPACE_TESTS}/{MANIFEST}"), tests.to_string().into_bytes());
    handout.insert(&format!("{WORKSPACE_TESTS}/src/lib.rs"), b"//! See Cargo.toml.\n");

    let manifest = course.text(MANIFEST)?;
    let manifest = kata_authoring::members::retain_members(manifest, &|member| {
        is_included(member) || member == WORKSPACE_TESTS
    })?;
    handout.insert(MANIFEST, manifest.clone().into_bytes());
    let lockfile_text = lockfile::prune_lockfile(course.text(LOCKFILE)?, &handout)?;
    let mut manifest: DocumentMut = manifest.parse()?;
    // Cargo warns about a profile override for a package that is not in the lockfile.
    let profiles =
        manifest.get_mut("profile").and_then(|profile| profile["dev"]["package"].as_table_mut());
    if let Some(profiles) = profiles {
        let package_names = lockfile::list_package_names(&lockfile_text)?;
        profiles
            .retain(|name, _| name == "*" || package_names.iter().any(|package| package == name));
    }
    // Some workspace dependencies are used only by excluded packages.
    manifest["workspace"]["lints"]["cargo"]["unused_workspace_dependencies"] = value("allow");
    Edition::write_marker(&mut manifest, with_solutions, with_hints);
    handout.insert(MANIFEST, manifest.to_string().into_bytes());
    handout.insert(LOCKFILE, lockfile_text.into_bytes());
    handout.insert("README.md", render_readme(&handout.katas()?, with_hints).into_bytes());
    Ok(handout)
}

/// `katas`, plus the katas whose solution packages they depend on, transitively.
fn add_solution_dependencies(course: &Bundle, katas: &[String]) -> Result<Vec<String>> {
    let (mut found, mut pending) = (Vec::new(), katas.to_vec());
    while let Some(kata) = pending.pop() {
        if let Ok(manifest) = course.text(&format!("solutions/{kata}/{MANIFEST}"))
            && !found.contains(&kata)
        {
            let manifest = toml::from_str(manifest)?;
            let used = lockfile::list_dependencies(&manifest).into_iter();
            let used = used.filter_map(|(package, _)| package.strip_suffix("-solution"));
            pending.extend(used.map(From::from));
        }
        found.push(kata);
    }
    Ok(found)
}

/// `contents` without tests and examples; `None` to exclude the file. `path` is relative to `crates/`.
fn strip_crate_file(path: &str, contents: &[u8]) -> Result<Option<Vec<u8>>> {
    let parts: Vec<&str> = path.trim_prefix("support/").split('/').skip(1).collect();
    let is_test = |part: &&str| ["tests", "tests.rs", "snapshots"].contains(part);
    let text = str::from_utf8(contents);
    Ok(match (parts.as_slice(), text) {
        ([directory, ..], _) if TEST_DIRECTORIES.contains(directory) => None,
        (["src", rest @ ..], _) if rest.iter().any(is_test) => None,
        ([MANIFEST], Ok(text)) => Some(strip::strip_manifest(text)?.into_bytes()),
        (_, Ok(text)) if path.ends_with(".rs") => Some(strip::strip_source(text).into_bytes()),
        _ => Some(contents.to_vec()),
    })
}

fn render_readme(katas: &[String], with_hints: bool) -> String {
    let format_row = |kata: &String| {
        format!("| [{kata}](exercises/{kata}/README.md) | `exercises/{kata}/src/lib.rs` |")
    };
    let lines = include_str!("../handout/README.md.in").split_inclusive('\n');
    String::from_iter(lines.filter(|line| with_hints || !line.starts_with("cargo kata hint")))
        .replace("{{katas}}", &katas.iter().map(format_row).collect::<Vec<_>>().join("\n"))
        .replace("{{first}}", katas.first().map_or("KATA", String::as_str))
}
