//! Detects changes to the inputs of the `kata` program without invoking cargo.

use std::fs;
use std::path::Path;

/// The name, size and modification time of each file at or below `paths`, a line each.
pub fn describe_files(paths: &[&Path]) -> String {
    paths.iter().map(|path| describe_path(path)).collect()
}

fn describe_path(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| describe_path(&entry.path())).collect(),
        Err(_) => {
            let metadata = fs::metadata(path).and_then(|file| Ok((file.len(), file.modified()?)));
            format!("{} {:?}\n", path.display(), metadata.ok())
        }
    }
}
