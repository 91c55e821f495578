//! Creates a kata from the templates in `scaffold/`.

use std::fs;

use anyhow::{Context, Result, bail, ensure};
use kata_core::text::clip;
use kata_course::{Course, files};

/// Marks the parts of a template that the author must replace.
pub const PLACEHOLDER: &str = "TODO(author)";

const MAX_NAME_LENGTH: usize = 40;
/// Rust's keywords and built-in crates, the modules of a suite, and Windows device names.
const RESERVED_NAMES: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield alloc core proc-macro std test rules target aux con nul prn";

/// Pairs each path with its template. The suffix hides templates from cargo and rustfmt.
macro_rules! templates {
    ($directory:literal: $($path:literal),+ $(,)?) => {
        &[$(($path, include_str!(concat!("../scaffold/", $directory, "/", $path, ".in")))),+]
    };
}

const EXERCISE_TEMPLATES: &[(&str, &str)] = templates!("exercise":
    "Cargo.toml", "README.md", "hints.md", "stub.rs",
    "tests/rules/mod.rs", "tests/site.toml", "tests/suite.rs",
);
const SOLUTION_TEMPLATES: &[(&str, &str)] = templates!("solution":
    "Cargo.toml", "README.md", "hunt.rs", "mistakes.toml", "src/approaches.rs", "src/lib.rs",
    "tests/suite.rs", "trace.rs",
);

/// Writes `exercises/<name>` and `solutions/<name>`, and adds both to the workspace members under
/// `track`. It does not record the answer key.
pub fn create_kata(course: &Course, name: &str, track: &str) -> Result<()> {
    validate_name(name)?;
    validate_track(track)?;
    ensure_name_is_unused(course, name)?;
    let manifest_file = course.root().join("Cargo.toml");
    let directories = [format!("exercises/{name}"), format!("solutions/{name}")];
    let manifest =
        crate::members::add_members(&files::read_text(&manifest_file)?, track, &directories)?;

    let title = name[..1].to_uppercase() + &name[1..].replace('-', " ");
    let values =
        [("name", name), ("crate", &name.replace('-', "_")), ("title", &title), ("track", track)];
    for (directory, templates) in directories.iter().zip([EXERCISE_TEMPLATES, SOLUTION_TEMPLATES]) {
        let directory = course.root().join(directory);
        for (path, template) in templates {
            let text = values.iter().fold((*template).to_owned(), |text, (key, value)| {
                text.replace(&format!("{{{{{key}}}}}"), value)
            });
            files::write_atomically(&directory.join(path), text.as_bytes())?;
            if *path == "stub.rs" {
                files::write_atomically(&directory.join("src/lib.rs"), text.as_bytes())?;
            }
        }
    }
    // Last, since a member without its files would stop the whole workspace from loading.
    files::write_atomically(&manifest_file, manifest.as_bytes())
}

fn validate_name(name: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit())
    };
    let is_windows_port =
        |kind: &str| name.strip_prefix(kind).is_some_and(|n| n.parse::<u8>().is_ok());
    let reason = if !name.starts_with(char::is_alphabetic) || !name.split('-').all(is_word) {
        "use words of a-z and 0-9 joined by hyphens, with a letter first, as in `magic-square`"
            .into()
    } else if name.len() > MAX_NAME_LENGTH {
        format!("the limit is {MAX_NAME_LENGTH} characters")
    } else if name.starts_with("kata-") || name.ends_with("-solution") {
        "`kata-` and `-solution` mark the course's other packages".into()
    } else if RESERVED_NAMES.split(' ').any(|word| word == name)
        || is_windows_port("com")
        || is_windows_port("lpt")
    {
        "Rust, Windows or the test suite reserves that word".into()
    } else {
        return Ok(());
    };
    bail!("`{}` cannot be a kata's name: {reason}", clip(name, 60))
}

fn validate_track(track: &str) -> Result<()> {
    let is_plain = track.chars().all(|c| c.is_alphanumeric() || " -,'&".contains(c));
    ensure!(
        is_plain && track == track.trim() && (1..=MAX_NAME_LENGTH).contains(&track.chars().count()),
        "`{}` cannot be a track's name: use plain words, up to {MAX_NAME_LENGTH} characters",
        clip(track, 60)
    );
    Ok(())
}

fn ensure_name_is_unused(course: &Course, name: &str) -> Result<()> {
    for directory in ["exercises", "solutions"] {
        let exists = fs::exists(course.root().join(directory).join(name));
        let exists = exists.with_context(|| format!("cannot read {directory}"))?;
        ensure!(!exists, "`{name}` is taken: {directory}/{name} already exists");
    }
    let lockfile = files::read_text(&course.root().join("Cargo.lock")).unwrap_or_default();
    ensure!(
        !lockfile.replace('_', "-").contains(&format!("\nname = \"{name}\"\n")),
        "`{name}` is taken: Cargo.lock has a package of that name"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_must_be_valid_for_a_directory_and_a_crate_on_every_system() {
        let long = "a".repeat(41);
        let invalid_names = ["", "Big", "a_b", "a--b", "a-", "8-queens", "../a", "é", "a b", &long];
        for name in
            invalid_names.into_iter().chain(["match", "std", "com1", "kata-a", "a-solution"])
        {
            assert!(validate_name(name).is_err(), "{name}");
        }
        for name in ["a", "magic-square", "puzzle-15", "combos"] {
            validate_name(name).unwrap();
        }
    }

    #[test]
    fn a_track_name_cannot_inject_into_a_manifest() {
        for track in ["", " a", "a\"b", "a\nb", "{{name}}"] {
            assert!(validate_track(track).is_err(), "{track}");
        }
        validate_track("Grüße, week 2").unwrap();
    }
}
