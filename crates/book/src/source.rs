//! Writes mdBook's input: the expanded chapters, and the pages of each kata.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;

use anyhow::{Context, Result};
use kata_course::{Course, Toolchain, files};

use crate::directives::DirectiveExpander;
use crate::recordings::KataRecordings;
use crate::{kata_page, links, mistakes};

/// A hash of everything that the book depends on: the files of `course`, except the learner's code,
/// and the executable `builder`.
pub fn hash_inputs(course: &Course, builder: &Path) -> Result<String> {
    let is_generated = |name: &str| name.starts_with('.') || name == "target";
    let mut inputs = vec![builder.to_owned(), course.root().join("Cargo.toml")];
    inputs.extend(files::list_recursively(&course.root().join("docs"), &is_generated)?);
    for kata in course.katas() {
        inputs.extend(files::list_recursively(&kata.directory(), &|name| {
            is_generated(name) || name == "src"
        })?);
        inputs.extend(files::list_recursively(kata.open_solution()?.directory(), &is_generated)?);
    }
    let mut hasher = DefaultHasher::new();
    for file in inputs {
        let contents =
            fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
        (file, contents).hash(&mut hasher);
    }
    Ok(format!("{:016x}", hasher.finish()))
}

/// Writes the book of the course of `toolchain` to `directory`, for mdBook to load.
pub fn write_source(toolchain: &Toolchain, directory: &Path) -> Result<()> {
    let course = toolchain.course();
    let write = |path: &str, contents: &[u8]| -> Result<()> {
        let path = directory.join(path);
        fs::create_dir_all(path.parent().unwrap_or(directory))?;
        Ok(fs::write(path, contents)?)
    };

    let recordings = KataRecordings::record(toolchain)?;
    for kata in course.katas() {
        write(
            &links::kata_page_path(kata.name()),
            kata_page::render_page(course, kata)?.as_bytes(),
        )?;
        write(&links::mistakes_page_path(kata.name()), mistakes::render_page(kata)?.as_bytes())?;
        write(
            &links::trace_page_path(kata.name()),
            recordings.get(kata.name())?.render_kata_page(kata)?.as_bytes(),
        )?;
    }

    let docs = course.root().join("docs");
    let expander = DirectiveExpander { course, recordings: &recordings };
    for path in files::list_recursively(&docs, &|name| name.starts_with('.'))? {
        let name = path.strip_prefix(&docs)?.to_string_lossy().replace('\\', "/");
        if name.ends_with(".md") {
            let page = links::chapter_page_path(&name);
            let chapter = links::rewrite_links(
                course,
                &files::read_text(&path)?,
                &format!("docs/{name}"),
                page,
            );
            let chapter = chapter.and_then(|text| expander.expand(&text));
            write(page, chapter.with_context(|| format!("in docs/{name}"))?.as_bytes())?;
        } else {
            write(&name, &fs::read(&path)?)?;
        }
    }
    Ok(())
}
