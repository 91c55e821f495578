//! Refuses a download that does not belong in the history, where it would change marks unnoticed.

use std::collections::{HashMap, HashSet};

use anyhow::{Result, bail, ensure};

use crate::history::{History, Import, Source};
use crate::identity::is_anonymous;
use crate::platform::Platform;

const ALTERNATIVES: &str = "Grade it into another directory, or replace the class with --afresh";

/// Fails if `import` is from another platform or assignment than `history`, or is out of order.
pub fn check_download(import: &Import, history: &History) -> Result<()> {
    let (Some(old), Some(new)) = (history.find_platform(), import.platform) else { return Ok(()) };
    if import.source.replaces_class() {
        return Ok(());
    }
    ensure!(old == new, "this download is from {new}, and the class is from {old}. {ALTERNATIVES}");
    if new != Platform::Moodle || import.source != Source::Download {
        return Ok(());
    }

    // Moodle numbers its participants anew for each assignment.
    let downloads = history.imports().iter().filter(|other| other.source.is_class_download());
    let mut known_ids: HashMap<&str, HashSet<_>> = HashMap::new();
    for record in downloads.clone().flat_map(|download| &download.records) {
        known_ids.entry(&record.student.name).or_default().insert(&record.student.id);
    }
    let students = import.records.iter().map(|record| &record.student);
    let (same, renumbered): (Vec<_>, Vec<_>) = students
        .filter(|student| !is_anonymous(&student.name) && known_ids.contains_key(&*student.name))
        .partition(|student| known_ids[&*student.name].contains(&student.id));
    if renumbered.len() > same.len() {
        bail!(
            "{} had another number in the earlier downloads, so this one seems to be of another \
             assignment. {ALTERNATIVES}. To add a namesake, give --student ID",
            renumbered[0]
        );
    }

    // Its entries' names have no times, so an older download would be taken for resubmissions.
    let last_time = downloads.filter_map(|download| download.zipped_at).max();
    if let Some((time, last_time)) = import.zipped_at.zip(last_time) {
        ensure!(
            time >= last_time,
            "this ZIP is from {time}, and one from {last_time} was imported before it. To take one \
             student's work from it, add --student NAME"
        );
    }
    Ok(())
}
