//! Extracts a whole class's ZIP, with contents only for the file types that the grader reads.

use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use jiff::civil::DateTime;
use kata_core::text::clip;
use zip::ZipArchive;

use super::gradescope_export::METADATA_FILE;
use crate::file_names::{
    FileKind, ZipEntryInfo, is_hidden_or_os_metadata, is_ignored_in_submission, read_zip_entry_info,
};

const MAX_GIGABYTES: u64 = 8;

/// An entry that was not extracted as the student saved it.
#[derive(Debug)]
pub struct ZipIssue {
    /// Where the entry is on disk.
    pub path: PathBuf,
    /// A sentence on why its contents are missing, or `None` if only its name may be wrong.
    pub problem: Option<String>,
}

/// Extracts `zip` into `directory`. It writes nothing outside `directory` and creates no symbolic
/// link. An entry that fails, or of which only the name is used, becomes an empty file. It also returns
/// the latest time of an entry.
pub fn extract_zip(zip: &Path, directory: &Path) -> Result<(Vec<ZipIssue>, Option<DateTime>)> {
    let open_archive = || anyhow::Ok(ZipArchive::new(BufReader::new(File::open(zip)?))?);
    let mut archive = open_archive().with_context(|| format!("cannot read {}", zip.display()))?;
    let (mut issues, mut remaining_bytes) = (Vec::new(), MAX_GIGABYTES << 30);
    let mut latest_time = None;
    for index in 0..archive.len() {
        let ZipEntryInfo { name, is_symlink, has_legacy_name, modified } =
            read_zip_entry_info(&mut archive, index)
                .with_context(|| format!("{} is corrupt. Download it again", zip.display()))?;
        latest_time = latest_time.max(modified);
        let mut components = name.split('/').filter(|part| !["", ".", ".."].contains(part));
        if name.ends_with('/')
            || components.next().is_none_or(is_hidden_or_os_metadata)
            || components.any(is_ignored_in_submission)
        {
            continue;
        }
        let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let is_inside = Path::new(&name).components().all(is_inside);
        let path = if is_inside { directory.join(&name) } else { directory.to_owned() };
        let mut extract_entry = || -> Result<()> {
            ensure!(is_inside, "it points outside its ZIP");
            fs::create_dir_all(path.parent().unwrap_or(directory))?;
            let mut file = File::create_new(&path)?;
            ensure!(!is_symlink, "it is a link, and links are not followed");
            if FileKind::from_name(&name).needs_contents() || name.ends_with(METADATA_FILE) {
                let mut contents = archive.by_index(index)?.take(remaining_bytes);
                // A truncated file must not be graded.
                remaining_bytes -=
                    io::copy(&mut contents, &mut file).inspect_err(|_| drop(file.set_len(0)))?;
            }
            Ok(())
        };
        let problem = extract_entry().err().map(|error| {
            let file_name = name.rsplit('/').next().filter(|_| is_inside).unwrap_or(&name);
            format!("{} could not be extracted: {error}.", clip(file_name, 200))
        });
        issues.extend((problem.is_some() || has_legacy_name).then_some(ZipIssue { path, problem }));
        ensure!(
            remaining_bytes > 0,
            "{} unpacks to more than the limit of {MAX_GIGABYTES} GB",
            zip.display()
        );
    }
    Ok((issues, latest_time))
}
