//! The history of attempts. Each is stored in its own file, so a corrupt file loses only one.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use anyhow::Result;
use kata_analysis::Report;
use kata_course::{CheckStatus, Course, Kata, files};
use serde::{Deserialize, Serialize};

use super::{
    STORE_DIRECTORY, State, Store, find_next_number, list_entry_numbers, read_versioned,
    write_versioned,
};

/// One attempt at a kata, from the stub until it passes or is abandoned.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Attempt {
    /// The stem of the attempt's file name, assigned by [`Store::start_attempt`].
    #[serde(skip)]
    pub number: u32,
    /// The kata's name.
    pub kata: String,
    pub kind: AttemptKind,
    /// In Unix seconds.
    #[serde(rename = "began")]
    pub started_at: u64,
    /// In Unix seconds, or `None` while the attempt is in progress.
    #[serde(rename = "ended")]
    pub ended_at: Option<u64>,
    #[serde(rename = "passed")]
    pub has_passed: bool,
    #[serde(flatten)]
    pub assistance: Assistance,
    /// The family of the first cause of each failure.
    #[serde(rename = "families")]
    pub mistake_families: BTreeSet<String>,
}

/// How an attempt was started.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AttemptKind {
    /// Work in the exercise's own file.
    Course,
    /// `kata practice`.
    Practice,
    /// `kata practice --interview`.
    Interview,
}

/// The hints and the solution that a learner has been shown for one kata.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Assistance {
    #[serde(rename = "hints")]
    pub hint_count: usize,
    pub saw_solution: bool,
}

/// Returns 0 for a `time` before 1970.
pub fn to_unix_seconds(time: SystemTime) -> u64 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// Returns the current time in Unix seconds.
pub fn get_unix_time() -> u64 {
    to_unix_seconds(SystemTime::now())
}

impl Attempt {
    /// Creates an attempt in progress that has no number yet. `started_at` is in Unix seconds.
    pub fn new(kata: &Kata, kind: AttemptKind, started_at: u64) -> Self {
        let (kata, assistance, mistake_families) =
            (kata.name().to_owned(), Assistance::default(), BTreeSet::new());
        Self {
            number: 0,
            kata,
            kind,
            started_at,
            ended_at: None,
            has_passed: false,
            assistance,
            mistake_families,
        }
    }

    /// Reads every readable attempt, newest first.
    pub fn read_all(course: &Course) -> Vec<Self> {
        let read = |number| {
            let attempt = read_versioned(&get_record_file(course, number)).ok()??;
            Some(Self { number, ..attempt })
        };
        list_entry_numbers(&get_records_directory(course)).into_iter().filter_map(read).collect()
    }

    /// Finds the newest attempt of `kind` at `kata` that has not ended.
    pub fn find_in_progress(course: &Course, kata: &Kata, kind: AttemptKind) -> Option<Self> {
        let is_match = |attempt: &Self| {
            attempt.kata == kata.name() && attempt.kind == kind && attempt.ended_at.is_none()
        };
        Self::read_all(course).into_iter().find(is_match)
    }

    /// Returns the attempt's duration, up to the current time if it has not ended.
    pub fn elapsed(&self) -> Duration {
        Duration::from_secs(
            self.ended_at.unwrap_or_else(get_unix_time).saturating_sub(self.started_at),
        )
    }

    /// Returns the source file of a practice or interview, relative to the course root. The path
    /// does not reveal the kata.
    pub fn file_name(&self) -> String {
        format!("{STORE_DIRECTORY}/practice/{}.rs", self.number)
    }
}

impl Assistance {
    /// Reads the assistance for the practice of `kata` that is in progress, or else for the
    /// exercise.
    pub fn read_current(course: &Course, kata: &Kata) -> Self {
        let practice = Attempt::find_in_progress(course, kata, AttemptKind::Practice);
        practice.map_or_else(
            || State::read(course).get_assistance(kata),
            |practice| practice.assistance,
        )
    }
}

impl State {
    /// Returns the assistance for the exercise `kata`.
    pub fn get_assistance(&self, kata: &Kata) -> Assistance {
        let hint_count = self.hint_counts.get(kata.name()).copied().unwrap_or(0);
        Assistance { hint_count, saw_solution: self.solutions_seen.contains(kata.name()) }
    }
}

impl Store<'_> {
    /// Stores `attempt` under a number that no record or practice file uses. `stub`, if given, is
    /// written to the attempt's source file.
    pub fn start_attempt(&self, attempt: Attempt, stub: Option<&str>) -> Result<Attempt> {
        let practice_directory = self.directory().join("practice");
        let number = find_next_number(&get_records_directory(self.course))?
            .max(find_next_number(&practice_directory)?);
        let attempt = Attempt { number, ..attempt };
        if let Some(stub) = stub {
            let file = self.course.root().join(attempt.file_name());
            files::write_atomically(&file, stub.as_bytes())?;
        }
        self.save_attempt(&attempt)?;
        Ok(attempt)
    }

    /// Rereads `attempt` and applies `update`, unless it has ended. Returns the stored attempt.
    pub fn update_attempt(
        &self,
        attempt: &Attempt,
        update: impl FnOnce(&mut Attempt),
    ) -> Result<Attempt> {
        let stored = read_versioned(&get_record_file(self.course, attempt.number))?;
        let mut attempt = Attempt { number: attempt.number, ..stored.unwrap_or(attempt.clone()) };
        if attempt.ended_at.is_none() {
            update(&mut attempt);
            self.save_attempt(&attempt)?;
        }
        Ok(attempt)
    }

    /// Adds the first cause in `report` to `attempt`. A pass ends the attempt.
    pub fn record_report(
        &self,
        attempt: &Attempt,
        kata: &Kata,
        report: &Report,
    ) -> Result<Attempt> {
        self.update_attempt(attempt, |attempt| {
            let cause = report.check_result.verdict().and_then(|verdict| verdict.causes.first());
            attempt.mistake_families.extend(cause.map(|cause| cause.family.name().to_owned()));
            if attempt.kind == AttemptKind::Course {
                attempt.assistance = State::read(self.course).get_assistance(kata);
            }
            if report.status() == CheckStatus::Passed {
                (attempt.has_passed, attempt.ended_at) = (true, Some(get_unix_time()));
            }
        })
    }

    /// Applies `update` to the value that [`Assistance::read_current`] reads, and returns the new
    /// value.
    pub fn update_assistance(
        &self,
        kata: &Kata,
        update: impl FnOnce(&mut Assistance),
    ) -> Result<Assistance> {
        if let Some(practice) = Attempt::find_in_progress(self.course, kata, AttemptKind::Practice)
        {
            return Ok(self
                .update_attempt(&practice, |practice| update(&mut practice.assistance))?
                .assistance);
        }
        self.update_state(|state| {
            let mut assistance = state.get_assistance(kata);
            update(&mut assistance);
            state.hint_counts.extend(
                (assistance.hint_count > 0)
                    .then(|| (kata.name().to_owned(), assistance.hint_count)),
            );
            state.solutions_seen.extend(assistance.saw_solution.then(|| kata.name().to_owned()));
            assistance
        })
    }

    /// Ends the course attempts at `katas` and clears their assistance. If that is every kata, the
    /// current kata is cleared too.
    pub fn clear_exercise_state(&self, katas: &[&Kata]) -> Result<()> {
        let is_reset = |name: &String| katas.iter().any(|kata| kata.name() == name);
        for attempt in Attempt::read_all(self.course) {
            if attempt.kind == AttemptKind::Course && is_reset(&attempt.kata) {
                self.update_attempt(&attempt, |attempt| attempt.ended_at = Some(get_unix_time()))?;
            }
        }
        self.update_state(|state| {
            state.hint_counts.retain(|name, _| !is_reset(name));
            state.solutions_seen.retain(|name| !is_reset(name));
            state.current_kata.take_if(|_| katas.len() == self.course.katas().len());
        })
    }

    fn save_attempt(&self, attempt: &Attempt) -> Result<()> {
        write_versioned(&get_record_file(self.course, attempt.number), attempt)
    }
}

fn get_records_directory(course: &Course) -> PathBuf {
    course.root().join(STORE_DIRECTORY).join("attempts")
}

fn get_record_file(course: &Course, number: u32) -> PathBuf {
    get_records_directory(course).join(format!("{number}.json"))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn attempt_keeps_the_keys_of_format_version_1() {
        let stored = json!({
            "kata": "subsets", "kind": "practice", "began": 1, "ended": 2, "passed": true,
            "hints": 3, "saw_solution": false, "families": ["missing-undo"],
        });
        assert_eq!(json!(Attempt::deserialize(&stored).unwrap()), stored);
    }
}
