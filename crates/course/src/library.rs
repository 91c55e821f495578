//! A compiled crate that rustc can link with.

use std::path::{Path, PathBuf};

/// A compiled library crate.
#[derive(Clone, Debug)]
pub struct Library {
    /// The crate name by which code refers to it.
    pub name: String,
    /// The path of its `.rlib`.
    pub file: PathBuf,
    /// The directories that hold its dependencies.
    pub search_directories: Vec<PathBuf>,
}

impl Library {
    /// The crate `name`, which rustc wrote to `directory` after linking it with `dependencies`.
    pub fn in_directory(name: &str, directory: &Path, dependencies: &[&Library]) -> Self {
        let mut search_directories = Vec::new();
        for dependency in dependencies {
            search_directories.extend(dependency.search_directories.iter().cloned());
            search_directories.extend(dependency.file.parent().map(Path::to_owned));
        }
        search_directories.dedup();
        let file = directory.join(format!("lib{name}.rlib"));
        Self { name: name.to_owned(), file, search_directories }
    }
}
