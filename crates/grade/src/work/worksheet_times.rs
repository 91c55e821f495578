//! Pairs the times in Moodle's worksheets with a student's uploads.
//!
//! A worksheet has the time of whichever upload was the last when it was exported, which may be
//! before or after a download. So each time goes to one upload at most.

use super::upload::{StoredUpload, has_new_code};
use crate::platform::Platform;
use crate::roster::{RosterEntry, WorksheetTime};
use crate::timestamp::Timestamp;

pub struct WorksheetTimes {
    /// An upload's index, its time, and whether that is exact. Otherwise it is an upper bound.
    pub by_upload: Vec<(usize, Timestamp, bool)>,
    /// The time of an upload that no download has brought yet.
    pub missing_upload: Option<Timestamp>,
}

impl WorksheetTimes {
    pub fn pair(entry: &RosterEntry, uploads: &[StoredUpload]) -> Self {
        let is_version = |&index: &usize| {
            uploads[index].is_new_download
                && uploads[index].origin.import.platform == Some(Platform::Moodle)
        };
        let versions = Vec::from_iter((0..uploads.len()).filter(is_version));
        let get_import_index = |position: usize| {
            versions.get(position).map_or(usize::MAX, |&index| uploads[index].origin.import_index)
        };
        let (mut times, mut by_upload) = (&entry.worksheet_times[..], Vec::<(usize, _, _)>::new());
        let mut has_spare_time = false;
        for (position, &index) in versions.iter().enumerate() {
            // How many of `times` were imported before this version, and before the next.
            let [before, until_next] = [0, 1].map(|offset| {
                times
                    .partition_point(|time| time.import_index < get_import_index(position + offset))
            });
            let is_last = position + 1 == versions.len();
            let is_still_current = |time: &WorksheetTime| {
                let next = versions.get(position + 1).map_or(uploads.len(), |&next| next);
                let mut repetitions = uploads[index + 1..next]
                    .iter()
                    .filter(|upload| upload.source().is_class_download());
                repetitions.any(|upload| upload.origin.import_index + 1 >= time.import_index)
            };
            let (chosen, is_exact) = match (before, until_next - before) {
                (0, 0) => {
                    // The previous version's time may really be this one's.
                    if let Some(previous) =
                        by_upload.last_mut().filter(|_| has_new_code(uploads, index))
                    {
                        previous.2 = false;
                    }
                    continue;
                }
                (_, 0) => (before - 1, true),
                (0, _) => (0, true),
                _ if times[before].came_with_download
                    && times[before].import_index == get_import_index(position) + 1 =>
                {
                    (before, true)
                }
                // The time that came after this download is the next version's.
                _ if !is_last && !is_still_current(&times[before]) => (before - 1, true),
                _ => (before, false),
            };
            by_upload.push((index, times[chosen].time, is_exact));
            times = &times[chosen + 1..];
            has_spare_time = is_last && (!is_exact || !times.is_empty());
        }
        let last_time = entry.worksheet_times.last().filter(|_| has_spare_time);
        let unconfirmed = last_time.filter(|last| last.import_index > entry.last_download_index);
        Self { by_upload, missing_upload: unconfirmed.map(|last| last.time) }
    }
}
