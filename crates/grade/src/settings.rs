//! Reads `settings.toml`: the points of each kata, the late policy, and settings by student.

use std::collections::BTreeMap;
use std::mem;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kata_course::{Course, files};
use serde::Deserialize;

use crate::points::Points;
use crate::timestamp::Timestamp;

const MAX_KATA_POINTS: f64 = 10_000.0;

/// The instructor's grading policy. The default is 100 points for each kata and no deadline.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    pub(crate) partial_credit: bool,
    /// The maximum score, by kata name.
    points: BTreeMap<String, f64>,
    #[serde(rename = "late")]
    pub(crate) late_policy: Option<LatePolicy>,
    /// By student name or id.
    pub(crate) students: BTreeMap<String, StudentSettings>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LatePolicy {
    pub deadline: TomlTimestamp,
    #[serde(rename = "percent_a_day")]
    percent_per_day: f64,
    #[serde(rename = "at_most")]
    max_percent: Option<f64>,
    /// Whether a download that gives no time is on time.
    #[serde(default)]
    pub assume_on_time: bool,
}

/// The settings for one student.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StudentSettings {
    /// Replaces the deadline of the class.
    pub deadline: Option<TomlTimestamp>,
    pub handed_in: Option<HandedIn>,
    pub gradebook_id: Option<TomlId>,
    /// The students whose work this submitter's is.
    pub belongs_to: Vec<TomlId>,
    /// Confirms that a name is a student of its own, however it resembles another.
    pub distinct: bool,
    /// By kata name.
    #[serde(rename = "override")]
    pub overrides: BTreeMap<String, ScoreOverride>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScoreOverride {
    pub points: f64,
    #[serde(default)]
    pub comment: String,
}

/// A timestamp that is written as a TOML datetime or as a string.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct TomlTimestamp(pub Timestamp);

impl TryFrom<toml::Value> for TomlTimestamp {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let text = match value {
            toml::Value::Datetime(time) => time.to_string(),
            toml::Value::String(text) => text,
            _ => return Err("expected a time like 2026-10-12 23:59".to_owned()),
        };
        text.parse().map(Self).map_err(|error| error.to_string())
    }
}

/// When a student's work was submitted.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub enum HandedIn {
    Once(TomlTimestamp),
    /// By the start of the upload's hash.
    ByUpload(BTreeMap<String, TomlTimestamp>),
}

impl TryFrom<toml::Value> for HandedIn {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        let toml::Value::Table(table) = value else {
            return TomlTimestamp::try_from(value).map(Self::Once);
        };
        let to_entry = |(key, value)| Ok((key, TomlTimestamp::try_from(value)?));
        table.into_iter().map(to_entry).collect::<Result<_, String>>().map(Self::ByUpload)
    }
}

/// A name or an id that is written as a string or as an integer.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub struct TomlId(pub String);

impl TryFrom<toml::Value> for TomlId {
    type Error = &'static str;

    fn try_from(value: toml::Value) -> Result<Self, Self::Error> {
        match value {
            toml::Value::String(text) => Ok(Self(text)),
            toml::Value::Integer(number) => Ok(Self(number.to_string())),
            _ => Err("expected a name or an id in quotes"),
        }
    }
}

impl StudentSettings {
    /// Takes each time and override that is unset here from `group`.
    pub fn inherit(&mut self, group: &Self) {
        self.deadline = self.deadline.or(group.deadline);
        self.handed_in = self.handed_in.take().or(group.handed_in.clone());
        for (kata, score_override) in &group.overrides {
            self.overrides.entry(kata.clone()).or_insert(score_override.clone());
        }
    }
}

impl LatePolicy {
    /// The percentage that is deducted from work that is `days_late`.
    pub fn compute_penalty(self, days_late: u32) -> f64 {
        (self.percent_per_day * f64::from(days_late)).min(self.max_percent.unwrap_or(100.0))
    }
}

impl Settings {
    /// The file in the output directory that is read unless `--settings` names another.
    pub const FILE_NAME: &str = "settings.toml";

    /// Reads and validates `file`. Every kata that it names must be in `course`.
    pub fn read(file: &Path, course: &Course) -> Result<Self> {
        let settings: Self = files::read_toml(file)?;
        settings.validate(course).with_context(|| format!("cannot use {}", file.display()))
    }

    /// Checks the ranges of the values, and normalizes the kata names.
    fn validate(mut self, course: &Course) -> Result<Self> {
        self.points = normalize_kata_names(self.points, course)?;
        for (kata, points) in &self.points {
            let is_valid = (0.1..=MAX_KATA_POINTS).contains(points);
            ensure!(
                is_valid,
                "{kata} must be worth from 0.1 to {MAX_KATA_POINTS} points, not {points}"
            );
        }
        if let Some(policy) = self.late_policy {
            for percent in policy.max_percent.into_iter().chain([policy.percent_per_day]) {
                ensure!(
                    (0.0..=100.0).contains(&percent),
                    "a penalty is from 0 to 100, not {percent}"
                );
            }
        }
        let mut students = mem::take(&mut self.students);
        for (student, settings) in &mut students {
            settings.overrides = normalize_kata_names(mem::take(&mut settings.overrides), course)?;
            for (kata, ScoreOverride { points, .. }) in &settings.overrides {
                let max_points = self.get_max_points(kata);
                ensure!(
                    (0.0..=max_points.to_f64()).contains(points),
                    "{student} can have from 0 to {max_points} points for {kata}, not {points}"
                );
            }
            let has_times = settings.deadline.is_some() || settings.handed_in.is_some();
            ensure!(
                self.late_policy.is_some() || !has_times,
                "{student} has `deadline` or `handed_in`, but there is no [late] table"
            );
        }
        Ok(Self { students, ..self })
    }

    /// The maximum score of the kata named `kata`.
    pub fn get_max_points(&self, kata: &str) -> Points {
        self.points.get(kata).map_or(Points::DEFAULT_PER_KATA, |&points| Points::from_f64(points))
    }

    /// Whether there is a `[late]` or a `[students]` table.
    pub fn has_late_policy_or_students(&self) -> bool {
        self.late_policy.is_some() || !self.students.is_empty()
    }

    /// Whether `[points]` has the kata named `kata`.
    pub(crate) fn has_points(&self, kata: &str) -> bool {
        self.points.contains_key(kata)
    }
}

/// Replaces keys such as `n_queens` by `n-queens`. Fails if a key is not a kata of `course`.
fn normalize_kata_names<T>(
    table: BTreeMap<String, T>,
    course: &Course,
) -> Result<BTreeMap<String, T>> {
    let mut normalized = BTreeMap::new();
    for (kata, value) in table {
        let name = course.find_kata(&kata)?.name();
        ensure!(normalized.insert(name.to_owned(), value).is_none(), "{name} is given twice");
    }
    Ok(normalized)
}
