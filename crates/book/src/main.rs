//! `kata-book OUT` builds the book of the course that contains the current directory. `kata docs`
//! runs it.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use kata_book::{search_index, site};
use kata_course::{Course, Toolchain};
use mdbook_driver::MDBook;

/// The prefix of a built site's name in the cache. The hash of its inputs follows.
const SITE_PREFIX: &str = "site-";

fn main() -> Result<()> {
    let output_directory = PathBuf::from(env::args_os().nth(1).context("usage: kata-book OUT")?);
    site::require_replaceable(&output_directory)?;
    let course = Course::from_current_directory()?;
    let toolchain = Toolchain::detect(&course)?;
    let cache_key =
        SITE_PREFIX.to_owned() + &kata_book::hash_inputs(&course, &env::current_exe()?)?;
    let site = toolchain.get_or_build_cached(&cache_key, |site| build_site(&toolchain, site))?;
    site::publish(&site, &output_directory)?;

    let is_outdated =
        |entry_name: &str| entry_name.starts_with(SITE_PREFIX) && entry_name != cache_key;
    for entry in fs::read_dir(course.cache_directory())?.flatten() {
        if entry.file_name().to_str().is_some_and(is_outdated) {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
    Ok(())
}

fn build_site(toolchain: &Toolchain, site: &Path) -> Result<()> {
    // mdBook empties its build directory, so it must never be one of the user's.
    let scratch_directory = toolchain.create_scratch_directory()?;
    kata_book::write_source(toolchain, scratch_directory.path())?;
    eprintln!("writing the pages ...");
    let book = MDBook::load(scratch_directory.path())?;
    book.build()?;

    let html_directory = book.build_dir_for("html");
    search_index::hide_spoilers(&html_directory)?;
    let broken_links = site::find_broken_links(&html_directory)?;
    ensure!(broken_links.is_empty(), "the book has broken links:\n{}", broken_links.join("\n"));
    site::publish(&html_directory, site)
}
