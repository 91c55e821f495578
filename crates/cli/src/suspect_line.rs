//! Caches the line that `kata why` reported, so that the editor can open there. The key is the
//! file's content, so any edit invalidates the entry.

use std::fs;
use std::path::{Path, PathBuf};

use kata_analysis::Report;
use kata_core::Source;
use kata_core::text::digest;
use kata_course::{Course, Kata};

/// Stores the first suspect line of `report`, if it has one.
pub fn save(course: &Course, report: &Report) {
    let file = get_cache_file(course, &report.kata, &report.source);
    // Errors are ignored: without the entry, the editor opens at the first line.
    let _ = file.parent().map(fs::create_dir_all);
    let _ = report.first_suspect_line().map(|line| fs::write(file, line.to_string()));
}

/// Returns the line stored for `source`, whose root file is `file`. Returns `None` if there is no
/// entry, or the line is in one of the modules that `source` appends to `file`.
pub fn load(course: &Course, kata: &Kata, source: &Source, file: &Path) -> Option<usize> {
    let line =
        fs::read_to_string(get_cache_file(course, kata.name(), source)).ok()?.parse().ok()?;
    (line <= fs::read(file).ok()?.split(|&byte| byte == b'\n').count()).then_some(line)
}

fn get_cache_file(course: &Course, kata: &str, source: &Source) -> PathBuf {
    course.cache_directory().join("places").join(format!("{kata}-{}", digest(&source.text)))
}
