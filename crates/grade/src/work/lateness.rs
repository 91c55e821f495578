//! Computes how many days late a version is, as a range where its time is not exactly known.

use std::ops::RangeInclusive;

use anyhow::Result;

use super::arrival::{Arrival, Arrivals, get_upload_key};
use super::upload::StoredUpload;
use super::version::Version;
use crate::history::Source;
use crate::platform::Platform;
use crate::review::{Remedy, Review};
use crate::roster::RosterEntry;
use crate::settings::{HandedIn, LatePolicy};
use crate::timestamp::Timestamp;

#[derive(Clone, Debug, Default)]
pub struct Lateness {
    pub min_days: u32,
    /// `u32::MAX` if there is no upper bound.
    pub max_days: u32,
    /// Set if the two differ.
    pub review: Option<Review>,
}

impl Lateness {
    /// The lateness of the first of `uploads` that has the code of `version`, which is for `kata`.
    pub fn determine(
        version: &Version,
        kata: &str,
        uploads: &[StoredUpload],
        arrivals: &Arrivals,
        entry: &RosterEntry,
        policy: LatePolicy,
    ) -> Result<Self> {
        let mut lateness = Self { min_days: u32::MAX, max_days: u32::MAX, review: None };
        let mut first_untimed = None;
        let copies = uploads.iter().zip(arrivals.arrivals.iter().copied());
        let copies = Vec::from_iter(copies.filter(|(upload, _)| version.is_in(upload, kata)));
        for &(upload, arrival) in &copies {
            // A copy with no time says nothing new if it follows one that has a time or a flag.
            let is_known_earlier = |&(other, arrival): &(&StoredUpload, _)| {
                arrival != Arrival::Unknown && other.is_before(upload)
            };
            if matches!(arrival, Arrival::Unknown | Arrival::Late)
                && copies.iter().any(is_known_earlier)
            {
                continue;
            }
            let (min_days, max_days) =
                count_days_late(arrival, upload, entry, policy)?.into_inner();
            if min_days != max_days {
                first_untimed = first_untimed.or(Some((upload, arrival)));
            }
            lateness.min_days = lateness.min_days.min(min_days);
            lateness.max_days = lateness.max_days.min(max_days);
        }
        let untimed = first_untimed.filter(|_| lateness.min_days != lateness.max_days);
        lateness.review = untimed
            .map(|(upload, arrival)| create_review(upload, arrival, uploads, arrivals, entry));
        Ok(lateness)
    }
}

fn count_days_late(
    arrival: Arrival,
    upload: &StoredUpload,
    entry: &RosterEntry,
    policy: LatePolicy,
) -> Result<RangeInclusive<u32>> {
    let extension = entry.settings.deadline.map(|deadline| deadline.0);
    let extension = extension.or(entry.extension.and_then(Timestamp::parse_written));
    let deadline =
        extension.map_or(policy.deadline.0, |time| time.with_default_offset(policy.deadline.0));
    let days = match arrival {
        Arrival::At(time) => time.count_days_late(deadline).map(|days| days..=days)?,
        Arrival::NoLaterThan(time) => 0..=time.count_days_late(deadline)?,
        Arrival::OnTime => 0..=0,
        Arrival::Late => u32::from(extension.is_none())..=u32::MAX,
        Arrival::Unknown if policy.assume_on_time && may_be_assumed_on_time(upload, entry) => 0..=0,
        Arrival::Unknown => 0..=u32::MAX,
    };
    let has_unread_extension = entry.extension.is_some() && extension.is_none();
    Ok(if has_unread_extension { 0..=*days.end() } else { days })
}

/// The assumption is only for downloads that never have times, and for students with no time given.
fn may_be_assumed_on_time(upload: &StoredUpload, entry: &RosterEntry) -> bool {
    upload.source() != Source::StudentFiles
        && matches!(upload.origin.import.platform, None | Some(Platform::Moodle))
        && entry.worksheet_times.is_empty()
        && !matches!(entry.settings.handed_in, Some(HandedIn::Once(_)))
}

fn create_review(
    upload: &StoredUpload,
    arrival: Arrival,
    uploads: &[StoredUpload],
    arrivals: &Arrivals,
    entry: &RosterEntry,
) -> Review {
    if let (Arrival::At(_), Some(extension)) = (arrival, entry.extension) {
        let reason =
            format!("Moodle has an extension until `{extension}`, a date that is not understood.");
        return Review::new(
            reason,
            [entry.suggest_setting("To give it", "deadline = YYYY-MM-DD HH:MM")],
        );
    }
    let is_given_directly = upload.source() == Source::StudentFiles;
    let platform = upload.origin.import.platform.filter(|_| !is_given_directly);
    let has_plain_time = matches!(entry.settings.handed_in, Some(HandedIn::Once(_)));
    let reason = match (arrival, platform) {
        _ if has_plain_time => "`handed_in` could be the time of several uploads.",
        (Arrival::Late, _) => "Canvas flags the submission as late, but does not give its time.",
        _ if is_given_directly => "The work was imported with --student, so its time is unknown.",
        (_, Some(Platform::Moodle)) => "No grading worksheet has a readable time for this upload.",
        (_, Some(_)) => {
            "The date of the submission is missing, or in a form that is not understood."
        }
        (_, None) => "A plain directory does not give the time of a submission.",
    };
    let (mut purpose, mut key) = ("To give the time".to_owned(), "handed_in".to_owned());
    if arrivals.needs_upload_keys {
        let path = upload.origin.import.path.as_deref();
        let file_name = path.and_then(|path| path.rsplit(['/', '\\']).next());
        purpose += &format!(" of the upload in {}", file_name.unwrap_or("an earlier import"));
        purpose.extend(upload.origin.record.time.timestamp.map(|time| format!(", dated {time}")));
        purpose.extend(has_plain_time.then_some(" in place of `handed_in`"));
        key += &format!(".{}", get_upload_key(upload));
    }
    let mut remedies = vec![entry.suggest_setting(&purpose, &format!("{key} = YYYY-MM-DD HH:MM"))];
    let is_last_download =
        !uploads.iter().any(|other| other.is_new_download && upload.is_before(other));
    if platform == Some(Platform::Moodle) && is_last_download && !has_plain_time {
        let purpose = "To take the times from a worksheet, exported with the latest download";
        remedies.push(Remedy::from_command(purpose, "--gradebook WORKSHEET.csv --column Grade"));
    }
    if may_be_assumed_on_time(upload, entry) {
        let purpose = "If all downloaded work without `handed_in` was on time";
        remedies.push(Remedy::from_setting(purpose, "[late]", true, "assume_on_time = true"));
    }
    Review::new(reason, remedies)
}
