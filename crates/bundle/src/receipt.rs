//! Records the digests of the files that `kata init` wrote, to detect the user's changes.

use std::collections::BTreeMap;
use std::path::{Component, Path};

use anyhow::{Result, ensure};
use kata_course::files;
use serde::{Deserialize, Serialize};

use crate::Bundle;

/// Not in `.kata/`, which git ignores: it must be distributed with a hand-out.
const RECEIPT_FILE: &str = ".kata-files.json";
const FORMAT_VERSION: u64 = 1;

/// The digest of each file as it was shipped.
#[derive(Default, Serialize, Deserialize)]
pub struct Receipt {
    version: u64,
    files: BTreeMap<String, String>,
}

impl Receipt {
    /// The receipt for the files of `bundle`.
    pub fn from_bundle(bundle: &Bundle) -> Self {
        let files =
            bundle.files().map(|(path, contents)| (path.to_owned(), compute_digest(contents)));
        Self { version: FORMAT_VERSION, files: files.collect() }
    }

    /// Reads the receipt in `root`. A missing or corrupt one is empty, so every file counts as modified.
    pub fn read(root: &Path) -> Result<Self> {
        let text = files::read_text(&root.join(RECEIPT_FILE)).unwrap_or_default();
        let json: serde_json::Value = serde_json::from_str(&text).unwrap_or_default();
        ensure!(
            json["version"].as_u64() <= Some(FORMAT_VERSION),
            "a newer `kata` wrote it. Install that version to update it"
        );
        let mut receipt: Self = serde_json::from_value(json).unwrap_or_default();
        receipt.files.retain(|path, _| {
            Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
        });
        Ok(receipt)
    }

    /// Writes the receipt in `root`.
    pub fn write(&self, root: &Path) -> Result<()> {
        let text = serde_json::to_string_pretty(self)? + "\n";
        files::write_atomically(&root.join(RECEIPT_FILE), text.as_bytes())
    }

    /// The shipped paths, relative to the root.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.files.keys().map(String::as_str)
    }

    /// Whether `path` was shipped.
    pub fn contains(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// Whether `path` was shipped with exactly these `contents`.
    pub fn matches(&self, path: &str, contents: &[u8]) -> bool {
        self.files.get(path).is_some_and(|shipped| *shipped == compute_digest(contents))
    }
}

fn compute_digest(contents: &[u8]) -> String {
    kata_core::text::digest(&contents.iter().copied().map(char::from).collect::<String>())
}
