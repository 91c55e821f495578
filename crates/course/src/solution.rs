//! A kata's reference solutions and its catalogue of mistakes.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use kata_core::protocol::MistakeCues;
use kata_core::{Cause, Certainty, Family, Source};
use serde::Deserialize;

use crate::files;

/// The name of the approach in a solution's `src/lib.rs`.
pub const TEACHING_APPROACH: &str = "teaching";
/// The one module of a solution crate that is not an approach.
const NARRATION_MODULE: &str = "trace";

/// The reference solution crate of a kata, in `solutions/<kata>`.
#[derive(Clone, Debug)]
pub struct Solution {
    kata_name: String,
    directory: PathBuf,
}

/// The contents of `mistakes.toml`.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Catalogue {
    /// The variants that the suite must fail.
    #[serde(default, rename = "mistake")]
    pub mistakes: Vec<Mistake>,
    /// The variants that the suite must pass.
    #[serde(default)]
    pub harmless: Vec<HarmlessVariant>,
}

/// A common mistake, which the suite must detect and diagnose.
#[derive(Clone, Debug, Deserialize)]
pub struct Mistake {
    /// The category of the mistake.
    pub family: Family,
    /// What goes wrong, as a clause in lower case with no full stop.
    pub what: String,
    /// A question that leads to the fix without giving it.
    pub question: String,
    /// How to fix it, for the book.
    pub fix: String,
    /// The test, or the row of a table, in the exercise's suite that this mistake fails.
    pub test: Option<String>,
    /// The keys `needs`, `what_assumes` and `question_assumes`.
    #[serde(flatten)]
    pub cues: MistakeCues,
    /// The code.
    #[serde(flatten)]
    pub variant: Variant,
}

/// A variant that looks like a mistake and is not. The suite must pass it.
#[derive(Clone, Debug, Deserialize)]
pub struct HarmlessVariant {
    /// What it is, and why it is correct.
    pub why: String,
    /// The code.
    #[serde(flatten)]
    pub variant: Variant,
}

/// A solution given as small edits to an approach, or as a complete source text.
#[derive(Clone, Debug, Deserialize)]
pub struct Variant {
    /// Its name, which is unique within the kata.
    pub id: String,
    /// The approach that `edits` apply to.
    #[serde(default = "default_approach")]
    pub approach: String,
    /// Pairs of a text that occurs exactly once and its replacement.
    #[serde(default)]
    pub edits: Vec<(String, String)>,
    /// The complete text, which replaces the approach's.
    pub source: Option<String>,
}

fn default_approach() -> String {
    TEACHING_APPROACH.to_owned()
}

impl Mistake {
    /// The cause that the judge reports for this mistake.
    pub fn to_cause(&self) -> Cause {
        Cause {
            id: self.variant.id.clone(),
            family: self.family,
            certainty: Certainty::Likely,
            what: self.what.clone(),
            question: self.question.clone(),
        }
    }
}

impl Solution {
    pub(crate) fn open(course_root: &Path, kata_name: &str) -> Result<Self> {
        let directory = course_root.join("solutions").join(kata_name);
        ensure!(
            directory.is_dir(),
            "this needs the solution of {kata_name}, and this course was handed out without solutions"
        );
        Ok(Self { kata_name: kata_name.to_owned(), directory })
    }

    /// The path of `solutions/<kata>`.
    pub fn directory(&self) -> &Path {
        &self.directory
    }

    /// The path of `hunt.rs`, the optional independent solver and input generators for fuzzing.
    pub fn hunt_file(&self) -> PathBuf {
        self.directory.join("hunt.rs")
    }

    /// The name of its package.
    pub fn package_name(&self) -> String {
        format!("{}-solution", self.kata_name)
    }

    /// The names of the approaches: [`TEACHING`], and then the public modules of `src/approaches.rs`.
    pub fn list_approaches(&self) -> Result<Vec<String>> {
        let crate_root = files::read_text(&self.directory.join("src").join("approaches.rs"))?;
        let modules = crate_root.lines().filter_map(|line| line.strip_circumfix("pub mod ", ';'));
        Ok([TEACHING_APPROACH]
            .into_iter()
            .chain(modules.filter(|&module| module != NARRATION_MODULE))
            .map(str::to_owned)
            .collect())
    }

    /// Fails with a list of the valid names unless `approach` is one of them.
    pub fn require_approach(&self, approach: &str) -> Result<()> {
        let approaches = self.list_approaches()?;
        ensure!(
            approaches.iter().any(|name| name == approach),
            "{} has no approach `{approach}`. It has: {}",
            self.kata_name,
            approaches.join(", ")
        );
        Ok(())
    }

    /// Reads the main file of `approach`.
    pub fn read_approach(&self, approach: &str) -> Result<Source> {
        self.require_approach(approach)?;
        let file =
            format!("src/{}.rs", if approach == TEACHING_APPROACH { "lib" } else { approach });
        Ok(Source {
            name: format!("solutions/{}/{file}", self.kata_name),
            text: files::read_text(&self.directory.join(file))?,
        })
    }

    /// Reads `mistakes.toml`.
    #[inline] // Its deserializer is then compiled only where it is used.
    pub fn read_catalogue(&self) -> Result<Catalogue> {
        files::read_toml(&self.directory.join("mistakes.toml"))
    }

    /// The source of `variant`, with its edits applied and its id as the file name.
    pub fn read_variant(&self, variant: &Variant) -> Result<Source> {
        let id = &variant.id;
        let mut text = match &variant.source {
            Some(source) => source.clone(),
            None if variant.edits.is_empty() => {
                bail!("`{id}` of {} has neither `edits` nor `source`", self.kata_name)
            }
            None => self.read_approach(&variant.approach)?.text,
        };
        for (old, new) in &variant.edits {
            let match_count = text.matches(old).count();
            ensure!(
                match_count == 1,
                "`{id}` of {}: {old:?} must occur once in `{}`, not {match_count} times",
                self.kata_name,
                variant.approach
            );
            text = text.replace(old, new);
        }
        Ok(Source { name: format!("{id}.rs"), text })
    }
}
