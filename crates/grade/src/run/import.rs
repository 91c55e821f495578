//! Reads the submissions of a whole class, or of one student, and appends them to the history.

use anyhow::{Result, ensure};

use super::download_checks::check_download;
use super::student_import::StudentImporter;
use crate::config::{GradingConfig, GradingRequest};
use crate::download::Download;
use crate::history::{History, Import, Record, Source, to_stored_path};
use crate::platform::Platform;
use crate::store::Store;
use crate::submission::FileClassifier;

/// Appends `request.submissions`, and then Moodle's worksheet if that is the gradebook. Returns a
/// message on the first, unless it is simply a new download.
pub fn import_submissions(
    config: &GradingConfig,
    request: &GradingRequest,
    history: &mut History,
    store: &Store,
) -> Result<Option<String>> {
    let (mut message, mut download_path) = (None, None);
    if let Some(path) = request.submissions {
        let course = config.toolchain.course();
        let classifier = FileClassifier::new(course, &Vec::from_iter(course.katas()))?;
        let stored_path = to_stored_path(path)?;
        ensure!(
            to_stored_path(store.output_directory())? != stored_path,
            "--out must not be the directory of the submissions"
        );
        let download =
            Download::open(path, store.output_directory(), &classifier, config.toolchain);
        let importer = StudentImporter {
            path,
            stored_path: &stored_path,
            request,
            classifier: &classifier,
            store,
        };
        let import;
        (import, message) = match request.student {
            Some(query) => importer.read_student(query.trim(), download, history)?,
            None => (read_class(&download?, request.replaces_class, store)?, None),
        };
        let import = Import { path: Some(stored_path), ..import };
        // A directory that is given again may have been downloaded again, whereas a ZIP was not.
        let may_be_new = import.zipped_at.is_none() && history.is_last_download(&import);
        let is_repetition = history.is_repetition(&import);
        let is_outdated = is_repetition && !may_be_new;
        download_path =
            import.path.clone().filter(|_| import.source.is_class_download() && !is_outdated);
        if is_repetition {
            message = Some(format!(
                "The same files as in {} were imported before, so nothing changes.",
                path.display()
            ));
        } else {
            check_download(&import, history)?;
            history.append(import);
        }
    }
    if let Some(participants) =
        request.gradebook.as_ref().and_then(|gradebook| gradebook.list_participants())
        && history.find_platform() == Some(Platform::Moodle)
    {
        history
            .append(Import { path: download_path, ..Import::new(Source::Worksheet, participants) });
    }
    Ok(message)
}

fn read_class(download: &Download, replaces_class: bool, store: &Store) -> Result<Import> {
    let source = if replaces_class { Source::Replacement } else { Source::Download };
    Ok(Import {
        platform: download.platform,
        zipped_at: download.zipped_at,
        notes: download.notes.clone(),
        ..Import::new(source, Record::from_download(download, |_| true, store)?)
    })
}
