//! Opens the course that is embedded in the program, for commands that can run outside a course.

use std::env;

use anyhow::{Context, Result};
#[cfg(feature = "full")]
use kata_bundle::write_course;
use kata_course::Course;

/// Opens the course that contains the working directory, or else the embedded one.
pub fn open_current_or_embedded_course() -> Result<Course> {
    Course::find_root(&env::current_dir()?).map_or_else(open_embedded_course, Course::open)
}

/// Extracts the embedded course to the user's cache directory, and opens it.
pub fn open_embedded_course() -> Result<Course> {
    let cache_directory = kata_platform::get_cache_directory();
    let root =
        cache_directory.context("there is no home directory. Set XDG_CACHE_HOME")?.join("course");
    write_course(&root).with_context(|| format!("cannot write the course to {}", root.display()))
}

#[cfg(not(feature = "full"))]
fn write_course(_: &std::path::Path) -> Result<Course> {
    anyhow::bail!("this kata was built without the feature `full`, so it has no embedded course")
}
