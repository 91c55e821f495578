//! Selects the course that `kata grade` takes its tests from.
//!
//! A course's crates and rules are built and run outside the sandbox, and the current directory may
//! be a student's copy of the course. So being inside a course is no reason to trust it.

use std::env;
use std::path::Path;

use crate::output;
use anyhow::{Context, Result, bail, ensure};
use kata_core::shell_quote;
use kata_course::{Course, Kata};

use crate::embedded_course::open_embedded_course;

/// The course that this program was built in.
const SOURCE_COURSE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");

/// The course in `named_root`; or else the current one, if this program was built from it; or else
/// the one that the program embeds. Never one that is below any of `submissions`.
pub fn select_course(
    named_root: Option<&Path>,
    submissions: impl Iterator<Item = impl AsRef<Path>>,
) -> Result<Course> {
    let submissions =
        Vec::from_iter(submissions.filter_map(|path| path.as_ref().canonicalize().ok()));
    let is_submitted = |root: &Path| submissions.iter().any(|path| root.starts_with(path));
    let open_trusted = |root: &Path| {
        ensure!(
            !is_submitted(root),
            "the course in {} is part of the submissions, so its tests cannot be trusted. Grade from \
             your own course, with the submissions outside it or in a subdirectory",
            root.display()
        );
        Course::open(root)
    };
    if let Some(root) = named_root {
        let context = || format!("cannot use --course {}", root.display());
        return open_trusted(&root.canonicalize().with_context(context)?).with_context(context);
    }
    let current_directory = env::current_dir()?.canonicalize()?;
    let Some(root) = Course::find_root(&current_directory) else { return open_embedded_course() };
    if Path::new(SOURCE_COURSE).canonicalize().is_ok_and(|source| source == root) {
        return open_trusted(root);
    }
    let embedded = open_embedded_course()?;
    if is_submitted(root) {
        output::print_note(
            "note: this directory is a submission, so the tests are this program's own.",
        );
    } else if let Some(kata) = find_different_kata(&Course::open(root)?, &embedded) {
        bail!(
            "the tests of {} in this course differ from those that this program embeds, so nothing \
             was graded.\nIf the course is your own, add: --course {}\nIf it is a student's copy, \
             run the command outside it",
            kata.name(),
            shell_quote(&root.to_string_lossy())
        );
    }
    Ok(embedded)
}

/// A kata of `course` that `embedded` lacks, or has with other tests.
pub fn find_different_kata<'a>(course: &'a Course, embedded: &Course) -> Option<&'a Kata> {
    let is_embedded = |kata: &Kata| kata.has_same_tests(embedded.find_kata(kata.name())?);
    course.katas().iter().find(|kata| !is_embedded(kata).unwrap_or(false))
}
