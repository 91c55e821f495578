//! Embeds the course in the `kata` program, and installs, updates or hands it out.

mod bundle;
mod edition;
mod handout;
mod install;
mod plan;
mod receipt;

use std::path::Path;

use anyhow::Result;
pub use bundle::Bundle;
pub use edition::Selection;
pub use install::{InstallReport, install, install_without_hints};
use kata_course::Course;

/// Writes the embedded course, with its solutions, to `directory`, or updates the course that is there.
pub fn write_course(directory: &Path) -> Result<Course> {
    install(&Bundle::embedded(), &Selection::default(), directory)?;
    Course::open(directory)
}
