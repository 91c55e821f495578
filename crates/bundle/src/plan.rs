//! Decides what an update does with each file, before anything is written.

use std::io::ErrorKind;
use std::path::Path;
use std::{fs, str};

use anyhow::{Context, Result};
use kata_course::members::{self, kata_name_in_path};

use crate::bundle::{Bundle, MANIFEST};
use crate::receipt::Receipt;

/// What an update does with a file that differs from the new course's.
pub enum Action {
    /// The file is missing or unmodified.
    Write(Vec<u8>),
    /// Both the user and the course changed the file.
    BackUpAndWrite { current: Vec<u8>, new: Vec<u8> },
    /// The user changed the file, and it is their solution or the course has no newer version.
    Keep,
    /// The file is a solution that was started from an older stub.
    KeepWithOutdatedStub,
    /// The file is unmodified, and the new course does not have it.
    Remove,
}

/// The actions that update `root` to `bundle`, in order. `receipt` describes the installed files.
/// If the update stops after any action, a new plan completes it.
pub fn plan_update(
    root: &Path,
    bundle: &Bundle,
    receipt: &Receipt,
) -> Result<Vec<(String, Action)>> {
    let mut actions = Vec::new();
    for (path, shipped) in bundle.files() {
        let Some(current) = read_optional(root, path)? else {
            actions.push((path.to_owned(), Action::Write(shipped.to_vec())));
            continue;
        };
        let new = if path == MANIFEST {
            merge_members(root, bundle.text(MANIFEST)?, &current, receipt)?.into_bytes()
        } else {
            shipped.to_vec()
        };
        let action = if current == new {
            continue;
        } else if receipt.matches(path, &current) {
            Action::Write(new)
        } else if receipt.matches(path, shipped) {
            Action::Keep
        } else {
            match read_stub_of(root, path)? {
                Some(stub) if !is_same_code(&current, &stub) && is_same_code(&stub, &new) => {
                    Action::Keep
                }
                Some(stub) if !is_same_code(&current, &stub) => Action::KeepWithOutdatedStub,
                _ => Action::BackUpAndWrite { current, new },
            }
        };
        actions.push((path.to_owned(), action));
    }

    // A kata that the course has dropped is kept, since it may contain a learner's work.
    let katas = bundle.katas()?;
    let is_dropped =
        |path| kata_name_in_path(path).is_some_and(|kata| !katas.iter().any(|name| name == kata));
    for path in receipt.paths().filter(|path| bundle.get(path).is_none() && !is_dropped(path)) {
        if let Some(current) = read_optional(root, path)? {
            let action =
                if receipt.matches(path, &current) { Action::Remove } else { Action::Keep };
            actions.push((path.to_owned(), action));
        }
    }
    // The manifest marks the directory as a course, and as a hand-out. An untouched solution must be
    // replaced before its old stub, which is the evidence that it is untouched.
    actions.sort_by_key(|(path, _)| (path != MANIFEST, path.ends_with("/stub.rs")));
    Ok(actions)
}

fn read_optional(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    match fs::read(root.join(path)) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        contents => contents.map(Some).with_context(|| format!("cannot read {path}")),
    }
}

/// If `path` is a learner's solution, the stub that it started from; empty if that file is missing.
fn read_stub_of(root: &Path, path: &str) -> Result<Option<Vec<u8>>> {
    match path.split('/').collect::<Vec<_>>()[..] {
        ["exercises", kata, "src", "lib.rs"] => {
            Ok(Some(read_optional(root, &format!("exercises/{kata}/stub.rs"))?.unwrap_or_default()))
        }
        _ => Ok(None),
    }
}

fn is_same_code(left: &[u8], right: &[u8]) -> bool {
    kata_core::is_same_code(&String::from_utf8_lossy(left), &String::from_utf8_lossy(right))
}

/// The new manifest, with the katas that only the old one lists and the packages that the user added.
fn merge_members(root: &Path, new: &str, old: &[u8], receipt: &Receipt) -> Result<String> {
    let old = str::from_utf8(old).context("cannot read Cargo.toml")?;
    let shipped = members::list_members(new)?;
    let mut manifest = new.to_owned();
    for member in members::list_members(old)? {
        let file = format!("{member}/{MANIFEST}");
        let is_user_member = kata_name_in_path(&member).is_some()
            || !receipt.contains(&file) && !is_course_package(root, &file)?;
        if is_user_member && !shipped.contains(&member) && root.join(file).is_file() {
            let track = kata_authoring::members::find_track_heading(old, &member)
                .unwrap_or(members::DEFAULT_TRACK);
            manifest = kata_authoring::members::add_members(&manifest, track, &[member])?;
        }
    }
    Ok(manifest)
}

/// Whether `manifest_path` declares a package with the course's reserved prefix. Such a member that
/// the new course lacks was removed from it, and would no longer build.
fn is_course_package(root: &Path, manifest_path: &str) -> Result<bool> {
    let contents = read_optional(root, manifest_path)?.unwrap_or_default();
    let manifest = toml::from_slice::<toml::Table>(&contents).unwrap_or_default();
    let name = manifest.get("package").and_then(|package| package.get("name")?.as_str());
    Ok(name.is_some_and(|name| name.starts_with("kata-")))
}
