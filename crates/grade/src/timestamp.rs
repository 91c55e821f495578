//! Upload times and deadlines.

mod written;

use std::cmp::Ordering;
use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use jiff::civil::DateTime;
use jiff::fmt::temporal::Pieces;
use serde::{Deserialize, Serialize};

const MINUTES_PER_DAY: u64 = 24 * 60;

/// A local date and time, with its UTC offset if that is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timestamp {
    #[serde(rename = "clock")]
    local_time: DateTime,
    offset_seconds: Option<i32>,
}

impl Timestamp {
    /// Parses `text` with the `strptime` format string `format`.
    pub fn parse_with_format(format: &str, text: &str) -> Option<Self> {
        Some(Self { local_time: DateTime::strptime(format, text).ok()?, offset_seconds: None })
    }

    /// Parses a time that a platform wrote, in ISO 8601 or with the name of the month.
    pub fn parse_written(text: &str) -> Option<Self> {
        let local_time = written::parse_date_time(text);
        let written = local_time.map(|local_time| Self { local_time, offset_seconds: None });
        written.or_else(|| text.parse().ok().filter(|_| text.contains(':')))
    }

    /// The seconds since `earlier`. An unknown UTC offset is taken to equal the other one.
    fn count_seconds_since(self, earlier: Self) -> i64 {
        let offsets = self.offset_seconds.zip(earlier.offset_seconds);
        self.local_time.duration_since(earlier.local_time).as_secs()
            - offsets.map_or(0, |(offset, earlier_offset)| i64::from(offset - earlier_offset))
    }

    /// This time, with the UTC offset of `other` if it has none.
    pub fn with_default_offset(self, other: Self) -> Self {
        Self { offset_seconds: self.offset_seconds.or(other.offset_seconds), ..self }
    }

    /// The order of the two instants.
    pub fn compare(self, other: Self) -> Ordering {
        self.count_seconds_since(other).cmp(&0)
    }

    /// The number of days since `deadline`, rounded up. The deadline's whole minute is on time.
    /// Fails if `self` has a UTC offset and `deadline` has none.
    pub fn count_days_late(self, deadline: Self) -> Result<u32> {
        ensure!(
            self.offset_seconds.is_none() || deadline.offset_seconds.is_some(),
            "a submission's time has a time zone, so the deadline {deadline} needs one too, as in {}-05:00",
            deadline.local_time
        );
        let seconds = self.count_seconds_since(deadline);
        Ok(u64::try_from(seconds / 60).unwrap_or(0).div_ceil(MINUTES_PER_DAY) as u32)
    }
}

impl FromStr for Timestamp {
    type Err = anyhow::Error;

    /// Parses the formats of TOML and Ruby. A date without a time means 23:59.
    fn from_str(text: &str) -> Result<Self> {
        let iso_text = text.trim().replacen(' ', "T", 1).replace(' ', "");
        let pieces = Pieces::parse(&iso_text)
            .ok()
            .with_context(|| format!("`{text}` is not a time like 2026-10-12 23:59"))?;
        let date = pieces.date();
        Ok(Self {
            local_time: pieces.time().map_or(date.at(23, 59, 0, 0), |time| date.to_datetime(time)),
            offset_seconds: pieces.to_numeric_offset().map(|offset| offset.seconds()),
        })
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.local_time.strftime("%Y-%m-%d %H:%M").fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn count_days_late(time: &str, deadline: &str) -> Result<u32> {
        time.parse::<Timestamp>()?.count_days_late(deadline.parse()?)
    }

    #[test]
    fn days_late_are_rounded_up() {
        for (time, deadline, expected) in [
            ("2026-10-01 09:00", "2026-10-12", 0),
            ("2026-10-12 23:59:59", "2026-10-12", 0),
            ("2026-10-13 00:00", "2026-10-12", 1),
            ("2026-10-13 23:59:30", "2026-10-12T23:59:00", 1),
            ("2026-10-14 00:00", "2026-10-12 23:59", 2),
            ("2026-10-13 06:30:00.861687000 Z", "2026-10-12T23:59:00-07:00", 0),
            ("2026-10-12 23:30:00.000000000 -08:00", "2026-10-12T23:59:00-07:00", 1),
        ] {
            assert_eq!(count_days_late(time, deadline).unwrap(), expected, "{time}");
        }
    }

    #[test]
    fn ambiguous_times_are_rejected() {
        for (time, expected) in [("2026-10-13 06:30 Z", "zone"), ("10/12/2026", "not a time")] {
            let error = count_days_late(time, "2026-10-12").unwrap_err();
            assert!(error.to_string().contains(expected), "{error}");
        }
    }
}
