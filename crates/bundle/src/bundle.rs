//! The files of a course, in memory.

use std::borrow::Cow;
use std::collections::BTreeMap;

use anyhow::{Context, Result};
use kata_course::members;

/// The file name of a Cargo manifest.
pub const MANIFEST: &str = "Cargo.toml";

static EMBEDDED_FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// The files of a course in which no kata is started, by their path from its root, with `/`.
#[derive(Clone, Default)]
pub struct Bundle {
    files: BTreeMap<String, Cow<'static, [u8]>>,
}

impl Bundle {
    /// The course that this program was built in.
    pub fn embedded() -> Self {
        let mut bundle = Self::default();
        for &(path, contents) in EMBEDDED_FILES {
            bundle.insert(path, contents);
        }
        bundle
    }

    /// Adds or replaces a file. A stub is also its kata's `src/lib.rs`.
    pub fn insert(&mut self, path: &str, contents: impl Into<Cow<'static, [u8]>>) {
        let contents = contents.into();
        if let ["exercises", kata, "stub.rs"] = path.split('/').collect::<Vec<_>>()[..] {
            self.files.insert(format!("exercises/{kata}/src/lib.rs"), contents.clone());
        }
        self.files.insert(path.to_owned(), contents);
    }

    /// Each path with its contents, sorted.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.files.iter().map(|(path, contents)| (path.as_str(), &**contents))
    }

    /// The contents of the file at `path`.
    pub fn get(&self, path: &str) -> Option<&[u8]> {
        self.files.get(path).map(|contents| &**contents)
    }

    /// The text of the file at `path`. Fails if it is missing or not UTF-8.
    pub fn text(&self, path: &str) -> Result<&str> {
        let text = self.get(path).and_then(|contents| str::from_utf8(contents).ok());
        text.with_context(|| format!("the course in this program has no text file {path}"))
    }

    /// The names of its katas, in course order.
    pub fn katas(&self) -> Result<Vec<String>> {
        members::list_katas(self.text(MANIFEST)?)
    }
}
