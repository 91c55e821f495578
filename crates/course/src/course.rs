//! A course: a Cargo workspace whose members under `exercises/` are its katas.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::manifest::Manifest;
use crate::{Kata, files, members, names};

/// The directories under `crates/` of the judge and its dependencies.
const JUDGE_CRATES: [&str; 4] = ["judge", "core", "support/heap", "support/platform"];

/// The workspace and its katas.
#[derive(Clone, Debug)]
pub struct Course {
    root: PathBuf,
    katas: Vec<Kata>,
    is_handout: bool,
}

impl Course {
    /// Opens the course that contains the current directory.
    pub fn from_current_directory() -> Result<Self> {
        let directory = env::current_dir().context("cannot determine the current directory")?;
        Self::open(Self::find_root(&directory).with_context(|| {
            format!(
                "{} is not inside a course. Go to one, or write one with: kata init DIR",
                directory.display()
            )
        })?)
    }

    /// The root of the course that contains `directory`, if there is one.
    pub fn find_root(directory: &Path) -> Option<&Path> {
        directory.ancestors().find(|ancestor| {
            ancestor.join("Cargo.toml").is_file() && ancestor.join("exercises").is_dir()
        })
    }

    /// Opens the course whose workspace manifest is in `root`.
    pub fn open(root: &Path) -> Result<Self> {
        let root = std::path::absolute(root)?;
        let text = files::read_text(&root.join("Cargo.toml"))?;
        let manifest = Manifest::parse(&text, Path::new("Cargo.toml"))?;
        let names = members::get_kata_names(&manifest);
        let katas = names.iter().map(|name| Kata::open(&root, name)).collect::<Result<_>>()?;
        let is_handout = manifest.get(&["workspace", "metadata", "hand-out"]).is_some();
        Ok(Self { root, katas, is_handout })
    }

    /// Whether `kata init` wrote it as a subset of the full course, so that it may lack katas.
    pub fn is_handout(&self) -> bool {
        self.is_handout
    }

    /// The absolute path of the directory with the workspace manifest.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The katas, in course order.
    pub fn katas(&self) -> &[Kata] {
        &self.katas
    }

    /// The kata called `name`, which may have underscores for hyphens. The error suggests the most
    /// similar name.
    pub fn find_kata(&self, name: &str) -> Result<&Kata> {
        let kata_names: Vec<&str> = self.katas.iter().map(Kata::name).collect();
        Ok(&self.katas[names::find_kata_index(&kata_names, name)?])
    }

    /// The kata whose exercise or solution directory contains the current directory.
    pub fn find_kata_in_current_directory(&self) -> Option<&Kata> {
        let directory = env::current_dir().ok()?;
        let name = directory.strip_prefix(&self.root).ok()?.iter().nth(1)?;
        self.katas.iter().find(|kata| kata.name() == name)
    }

    /// The directory of cached builds and check results. Everything in it can be regenerated.
    pub fn cache_directory(&self) -> PathBuf {
        self.target_directory().join("kata")
    }

    /// Cargo's target directory, as an absolute path.
    pub(crate) fn target_directory(&self) -> PathBuf {
        let configured = env::var_os("CARGO_TARGET_DIR").filter(|path| !path.is_empty());
        configured
            .and_then(|path| std::path::absolute(path).ok())
            .unwrap_or(self.root.join("target"))
    }

    /// A digest that changes whenever the judge's source code does.
    pub(crate) fn digest_judge_sources(&self) -> Result<String> {
        let crates_directory = self.root.join("crates");
        let digest_crate =
            |name| files::digest_rust_files(&crates_directory.join(name).join("src"));
        JUDGE_CRATES.into_iter().map(digest_crate).collect()
    }
}
