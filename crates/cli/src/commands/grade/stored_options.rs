//! The options of `kata grade` that persist in the output directory.

use std::env;
use std::num::NonZero;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_core::{TIME_SCALE_ENV_VAR, read_user_scale, shell_quote};
use kata_course::Course;
use kata_grade::{Store, Weights};
use serde::{Deserialize, Serialize};

use super::course::find_different_kata;

const OPTIONS_FILE: &str = "options.json";

// The field names are both the flags and the keys of `OPTIONS_FILE`.
#[derive(Clone, Default, clap::Args, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredOptions {
    /// The katas to grade [default: those that most students have started; with --student, the only ones to import; for Gradescope, all]
    #[arg(long, value_name = "A,B", value_delimiter = ',')]
    pub katas: Vec<String>,
    /// What each stage is worth [default: examples=10,small=40,edges=30,speed=20]
    #[arg(long, value_name = "STAGE=N,...")]
    pub weights: Option<Weights>,
    /// Points by kata, partial credit, the deadline and overrides [default: DIR/settings.toml]
    #[arg(long, value_name = "FILE")]
    pub settings: Option<PathBuf>,
    /// Your platform's gradebook, from which gradebook.csv is made for its import
    #[arg(long, value_name = "EXPORT.csv")]
    pub gradebook: Option<PathBuf>,
    /// The column of the gradebook to fill
    #[arg(long, value_name = "TITLE")]
    pub column: Option<String>,
    /// What that column is out of [default: what the gradebook says]
    #[arg(long, value_name = "N")]
    pub out_of: Option<f64>,
    /// The book's directory, as a URL or a path from DIR [default: a short list of mistakes in DIR]
    #[arg(long, value_name = "URL")]
    pub book: Option<String>,
    /// Point at the line of each mistake in the feedback; up to 20 s for each failed file
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "false", hide_possible_values = true)]
    pub why: Option<bool>,
    /// Write the solutions to DIR/code, as JPlag and Dolos read them
    #[arg(long, num_args = 0..=1, require_equals = true, default_missing_value = "true")]
    #[arg(value_name = "false", hide_possible_values = true)]
    pub export_code: Option<bool>,
    /// How many files to judge at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<NonZero<u8>>,
    /// The value of `KATA_TIME_SCALE`, which a later run must state.
    #[arg(skip)]
    time_scale: Option<f64>,
    /// The value of `--course`, which a later run must repeat if its tests differ.
    #[arg(skip)]
    course: Option<PathBuf>,
}

impl StoredOptions {
    /// The options of the last run, or the defaults if there was none.
    pub fn load(store: &Store) -> Result<Self> {
        Ok(store.load(OPTIONS_FILE)?.unwrap_or_default())
    }

    /// Stores these options for later runs.
    pub fn save(&self, store: &Store) -> Result<()> {
        store.save(OPTIONS_FILE, self)
    }

    /// The first option that differs from `previous`, and that changes every student's marks or page.
    pub fn find_class_wide_change(&self, previous: &Self) -> Option<&'static str> {
        let changes = [
            ("--weights", self.weights.unwrap_or_default() != previous.weights.unwrap_or_default()),
            ("--why", self.why.unwrap_or_default() != previous.why.unwrap_or_default()),
            ("--book", self.book != previous.book),
            (
                TIME_SCALE_ENV_VAR,
                previous.time_scale.is_some() && self.time_scale != previous.time_scale,
            ),
        ];
        changes.into_iter().find_map(|(option, is_changed)| is_changed.then_some(option))
    }

    /// These options, with each unset one taken from `previous`. `course` is the one in use, and
    /// `named_course` the value of `--course`. Fails if the limits or the tests would change by omission.
    pub fn merge_with_previous(
        self,
        previous: Self,
        named_course: Option<&Path>,
        course: &Course,
    ) -> Result<Self> {
        let (given, scale) = (self, read_user_scale().map_err(anyhow::Error::msg)?);
        if let Some(previous) = previous.time_scale.filter(|&previous| previous != scale) {
            ensure!(
                env::var_os(TIME_SCALE_ENV_VAR).is_some(),
                "the last run had {TIME_SCALE_ENV_VAR}={previous}. Set that again to keep its limits, or set it to 1"
            );
        }
        if let Some(root) = previous.course.as_ref().filter(|_| named_course.is_none())
            && let Ok(previous_course) = Course::open(root)
            && let Some(kata) = find_different_kata(&previous_course, course)
        {
            let root = shell_quote(&root.to_string_lossy());
            bail!("the last run had other tests for {}. Give --course {root} again", kata.name());
        }
        let merge_path = |given: Option<PathBuf>, previous: Option<PathBuf>, option: &str| {
            if let (None, Some(previous)) = (&given, &previous) {
                let path = previous.display();
                ensure!(
                    previous.exists(),
                    "{path}, the last run's {option}, does not exist. Give {option} again, or --afresh"
                );
            }
            Ok(given.map(path::absolute).transpose()?.or(previous))
        };
        let is_new_column = given.column.is_some() && given.column != previous.column;
        let merged = Self {
            katas: if given.katas.is_empty() { previous.katas } else { given.katas },
            weights: given.weights.or(previous.weights),
            settings: merge_path(given.settings, previous.settings, "--settings")?,
            gradebook: merge_path(given.gradebook, previous.gradebook, "--gradebook")?,
            column: given.column.or(previous.column),
            out_of: given.out_of.or(previous.out_of.filter(|_| !is_new_column)),
            book: given.book.or(previous.book),
            why: given.why.or(previous.why),
            export_code: given.export_code.or(previous.export_code),
            jobs: given.jobs.or(previous.jobs),
            time_scale: Some(scale),
            course: named_course.map(path::absolute).transpose()?,
        };
        let has_gradebook_options = merged.column.is_some() || merged.out_of.is_some();
        ensure!(
            merged.gradebook.is_some() || !has_gradebook_options,
            "--column and --out-of need --gradebook EXPORT.csv"
        );
        Ok(merged)
    }
}
