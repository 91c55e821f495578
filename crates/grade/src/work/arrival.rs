//! Determines what is known of the time of each upload: from the download, from Moodle's
//! worksheets, and from `handed_in` in the settings.

use anyhow::{Result, ensure};

use super::upload::{StoredUpload, has_new_code};
use super::worksheet_times::WorksheetTimes;
use crate::history::Source;
use crate::platform::Platform;
use crate::roster::RosterEntry;
use crate::settings::{HandedIn, LatePolicy};
use crate::timestamp::Timestamp;

/// How many digits of an upload's hash name it in the settings.
const UPLOAD_KEY_LENGTH: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    At(Timestamp),
    /// The time may be that of a later upload.
    NoLaterThan(Timestamp),
    /// Canvas did not flag it.
    OnTime,
    /// Canvas flagged it.
    Late,
    Unknown,
}

/// The arrivals of one student's uploads.
pub struct Arrivals {
    /// One for each upload.
    pub arrivals: Vec<Arrival>,
    /// Whether a plain `handed_in` could mean several uploads, and so applies to none.
    pub needs_upload_keys: bool,
}

impl Arrivals {
    /// Fails if `handed_in` has a key that names none of `uploads`.
    pub fn determine(
        entry: &RosterEntry,
        uploads: &[StoredUpload],
        worksheet_times: &WorksheetTimes,
        policy: LatePolicy,
    ) -> Result<Self> {
        let mut arrivals = Vec::from_iter(uploads.iter().map(read_platform_arrival));
        for &(index, time, is_exact) in &worksheet_times.by_upload {
            arrivals[index] = if is_exact { Arrival::At(time) } else { Arrival::NoLaterThan(time) };
        }
        // An upload that is downloaded again has the arrival of its first record.
        for index in (0..uploads.len()).filter(|&index| !uploads[index].is_new_download) {
            let is_original =
                |other: &StoredUpload| other.is_new_download && other.hash == uploads[index].hash;
            if uploads[index].source() != Source::StudentFiles
                && arrivals[index] == Arrival::Unknown
                && let Some(original) = uploads[..index].iter().rposition(is_original)
            {
                arrivals[index] = arrivals[original];
            }
        }

        let is_ambiguous = is_plain_time_ambiguous(entry, uploads, &arrivals, policy);
        let has_untimed = arrivals.iter().any(|arrival| arrival.is_untimed());
        let last =
            uploads.iter().rfind(|upload| !uploads.iter().any(|other| upload.is_before(other)));
        for (upload, arrival) in uploads.iter().zip(&mut arrivals) {
            *arrival = match &entry.settings.handed_in {
                Some(HandedIn::ByUpload(times))
                    if let Some(time) = times.get(get_upload_key(upload)) =>
                {
                    Arrival::At(time.0)
                }
                Some(HandedIn::Once(_)) if is_ambiguous && !has_untimed => Arrival::Unknown,
                Some(HandedIn::Once(time)) if !is_ambiguous => {
                    // If the platform has a time for every upload, the setting corrects the last one.
                    let is_last = last.is_some_and(|last| last.is_same(upload));
                    if arrival.is_untimed() || !has_untimed && is_last {
                        Arrival::At(time.0)
                    } else {
                        *arrival
                    }
                }
                _ => *arrival,
            };
        }
        let mut needs_upload_keys = is_ambiguous;
        if let Some(HandedIn::ByUpload(times)) = &entry.settings.handed_in {
            needs_upload_keys = true;
            for key in times.keys() {
                let is_known = uploads.iter().any(|upload| get_upload_key(upload) == key);
                ensure!(
                    is_known,
                    "{} has no upload `{key}`, which `handed_in` names",
                    entry.format_label()
                );
            }
        }
        Ok(Self { arrivals, needs_upload_keys })
    }
}

impl Arrival {
    fn is_untimed(self) -> bool {
        !matches!(self, Self::At(_) | Self::OnTime)
    }
}

/// Whether a plain `handed_in` may have been written for one upload, and would pass to another that
/// a download brought later.
fn is_plain_time_ambiguous(
    entry: &RosterEntry,
    uploads: &[StoredUpload],
    arrivals: &[Arrival],
    policy: LatePolicy,
) -> bool {
    let has_untimed = arrivals.iter().any(|arrival| arrival.is_untimed());
    let is_given_on_time = matches!(
        entry.settings.handed_in,
        Some(HandedIn::Once(time)) if time.0.compare(policy.deadline.0).is_le()
    );
    let may_be_meant = |&index: &usize| {
        let arrival = arrivals[index];
        (arrival.is_untimed() || !has_untimed || arrival == Arrival::OnTime && is_given_on_time)
            && has_new_code(uploads, index)
    };
    let mut candidates = (0..uploads.len()).filter(may_be_meant).map(|index| &uploads[index]);
    let Some(first) = candidates.next() else { return false };
    candidates.any(|later| {
        later.is_new_download
            && (has_untimed || later.origin.import_index > first.origin.import_index)
    })
}

/// The key of `upload` in a `handed_in` table.
pub fn get_upload_key<'a>(upload: &StoredUpload<'a>) -> &'a str {
    upload.hash.get(..UPLOAD_KEY_LENGTH).unwrap_or(upload.hash)
}

fn read_platform_arrival(upload: &StoredUpload) -> Arrival {
    let record = upload.origin.record;
    let is_from_canvas =
        upload.origin.import.platform == Some(Platform::Canvas) && record.student.id.is_some();
    match record.time.timestamp {
        Some(timestamp) => Arrival::At(timestamp),
        None if record.time.is_late => Arrival::Late,
        None if is_from_canvas => Arrival::OnTime,
        None => Arrival::Unknown,
    }
}
