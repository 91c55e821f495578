//! Writes a course to a directory, or updates the one that is there without losing a user's work.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use kata_course::{files, members};

use crate::bundle::{Bundle, MANIFEST};
use crate::edition::{Edition, Selection, is_without_hints};
use crate::handout::create_handout;
use crate::plan::{Action, plan_update};
use crate::receipt::Receipt;

/// A workspace with this member is a course.
const JUDGE_MEMBER: &str = "crates/judge";
/// A directory that contains only these counts as empty.
const IGNORED_ENTRIES: [&str; 4] = [".git", ".DS_Store", "Thumbs.db", "desktop.ini"];

/// What [`install`] did. Files are named by their path from the course's root.
#[derive(Debug, Default)]
pub struct InstallReport {
    /// Whether there was a course already.
    pub is_update: bool,
    /// The katas of the edition that was written.
    pub katas: Vec<String>,
    /// Whether that edition includes the solutions.
    pub has_solutions: bool,
    /// How many files were written or removed.
    pub changed: usize,
    /// Files that the user changed, and that were left as they are.
    pub kept: Vec<String>,
    /// Those of `kept` that were started from a stub that has since changed.
    pub on_older_stubs: Vec<String>,
    /// Files that were replaced after a copy was put in `backup_directory`.
    pub backed_up: Vec<String>,
    /// Exists only if `backed_up` is not empty.
    pub backup_directory: PathBuf,
}

/// Writes the selected part of `bundle` to `root`. An interrupted call is completed by the next.
pub fn install(bundle: &Bundle, selection: &Selection, root: &Path) -> Result<InstallReport> {
    install_edition(bundle, selection, root, false)
}

/// Like [`install`], for a hand-out whose katas have no hints. It stays so when it is updated.
pub fn install_without_hints(
    bundle: &Bundle,
    selection: &Selection,
    root: &Path,
) -> Result<InstallReport> {
    ensure!(selection.without_solutions, "a hand-out without hints has no solutions either");
    install_edition(bundle, selection, root, true)
}

fn install_edition(
    bundle: &Bundle,
    selection: &Selection,
    root: &Path,
    drops_hints: bool,
) -> Result<InstallReport> {
    let existing = read_edition(root)?;
    let is_update = existing.is_some();
    let has_hints = !(drops_hints
        || is_without_hints(bundle.text(MANIFEST)?)?
        || is_update && is_without_hints(&files::read_text(&root.join(MANIFEST))?)?);
    let edition = Edition::choose(bundle, selection, existing)?;
    let target_bundle = match &edition {
        Edition::Whole => bundle.clone(),
        Edition::Handout { katas, solutions } => {
            create_handout(bundle, katas, *solutions, has_hints)?
        }
    };
    let mut report = InstallReport {
        is_update,
        katas: target_bundle.katas()?,
        has_solutions: edition.has_solutions(),
        backup_directory: find_unused_backup_directory(root),
        ..InstallReport::default()
    };
    for (path, action) in plan_update(root, &target_bundle, &Receipt::read(root)?)? {
        apply_action(root, &path, action, &mut report)
            .with_context(|| format!("stopped at {path}; run this again to finish"))?;
    }
    Receipt::from_bundle(&target_bundle).write(root)?;
    Ok(report)
}

fn apply_action(root: &Path, path: &str, action: Action, report: &mut InstallReport) -> Result<()> {
    let file = root.join(path);
    match action {
        Action::Write(new) => files::write_atomically_without_sync(&file, &new)?,
        Action::BackUpAndWrite { current, new } => {
            files::write_atomically(&report.backup_directory.join(path), &current)?;
            files::write_atomically_without_sync(&file, &new)?;
            report.backed_up.push(path.to_owned());
        }
        Action::Remove => {
            fs::remove_file(&file)?;
            // This ends at the first directory that is not empty.
            let _ = file.ancestors().skip(1).try_for_each(fs::remove_dir);
        }
        Action::Keep | Action::KeepWithOutdatedStub => {
            if matches!(action, Action::KeepWithOutdatedStub) {
                report.on_older_stubs.push(path.to_owned());
            }
            report.kept.push(path.to_owned());
            return Ok(());
        }
    }
    report.changed += 1;
    Ok(())
}

/// The edition of the course in `root`; `None` if the directory is empty or missing.
fn read_edition(root: &Path) -> Result<Option<Edition>> {
    let entries = match fs::read_dir(root) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        Err(_) if root.is_file() => bail!("it is a file, not a directory"),
        entries => entries?,
    };
    if root.join(MANIFEST).is_file() {
        let manifest = files::read_text(&root.join(MANIFEST))?;
        if members::list_members(&manifest)?.iter().any(|member| member == JUDGE_MEMBER) {
            return Edition::from_manifest(&manifest).map(Some);
        }
    }
    for entry in entries {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if !IGNORED_ENTRIES.contains(&name.as_str()) && !name.starts_with(files::TEMP_FILE_PREFIX) {
            bail!(
                "it is not a course, and it is not empty ({name:?} is in it). Name a new directory"
            );
        }
    }
    Ok(None)
}

fn find_unused_backup_directory(root: &Path) -> PathBuf {
    let mut candidates =
        (1..).map(|number| root.join(".kata").join(format!("before-update-{number}")));
    candidates.find(|directory| !directory.exists()).expect("the range is unbounded")
}
