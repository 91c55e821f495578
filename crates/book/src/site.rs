//! Checks a built site, and copies it to the output directory.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use kata_course::files;

/// Marks a directory as a generated site, which may be overwritten.
const MARKER_FILE: &str = ".kata-book";

/// Fails unless `output_directory` is missing, empty or a generated site.
pub fn require_replaceable(output_directory: &Path) -> Result<()> {
    let is_empty = !output_directory.exists()
        || fs::read_dir(output_directory).is_ok_and(|mut entries| entries.next().is_none());
    ensure!(
        is_empty || output_directory.join(MARKER_FILE).is_file(),
        "{} is neither empty nor an earlier build of the book, so it was left alone",
        output_directory.display()
    );
    Ok(())
}

/// Copies the directory `site` into `output_directory`, without deleting any file.
pub fn publish(site: &Path, output_directory: &Path) -> Result<()> {
    files::write_atomically(&output_directory.join(MARKER_FILE), b"")?;
    for file in files::list_recursively(site, &|name| name == "book.toml")? {
        let destination = output_directory.join(file.strip_prefix(site)?);
        fs::create_dir_all(destination.parent().unwrap_or(output_directory))?;
        fs::copy(&file, &destination)
            .with_context(|| format!("cannot write {}", destination.display()))?;
    }
    Ok(())
}

/// Each `href` or `src` in the directory `site` whose file or anchor does not exist, as `page:
/// url`.
pub fn find_broken_links(site: &Path) -> Result<Vec<String>> {
    let mut broken = Vec::new();
    for page in files::list_recursively(site, &|name| name == "traces")? {
        if page.extension().is_none_or(|extension| extension != "html") {
            continue;
        }
        let html = fs::read_to_string(&page)?;
        for url in attribute_values(&html, "href").chain(attribute_values(&html, "src")) {
            if !is_link_valid(&page, url) {
                broken.push(format!("{}: {url}", page.strip_prefix(site)?.display()));
            }
        }
    }
    Ok(broken)
}

fn is_link_valid(page: &Path, url: &str) -> bool {
    let (path, anchor) = url.split_once('#').unwrap_or((url, ""));
    let target = if path.is_empty() { page.to_owned() } else { page.with_file_name(path) };
    // A visualizer's fragment holds its settings, and is not an anchor.
    if anchor.is_empty() || anchor.contains('=') || path.contains(':') {
        return path.contains(':') || target.exists();
    }
    fs::read_to_string(target)
        .is_ok_and(|html| attribute_values(&html, "id").any(|id| id == anchor))
}

/// The values of the attribute `name` in `html`. This relies on mdBook quoting every attribute, and
/// escaping each `<` that does not start a tag.
fn attribute_values<'a>(html: &'a str, name: &str) -> impl Iterator<Item = &'a str> {
    let prefix = format!(" {name}=\"");
    html.split('<')
        .filter_map(move |tag| tag.split('>').next()?.split_once(&prefix)?.1.split('"').next())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn missing_files_and_anchors_are_found() {
        let site = tempfile::tempdir().unwrap();
        let links = r##"<a href="b.html#yes"><a href="b.html#no"><img src="c.png"><a href="#own" id="own"><a href="https://x.y">"##;
        fs::write(site.path().join("a.html"), links).unwrap();
        fs::write(site.path().join("b.html"), r#"<h2 id="yes"> id="no" </h2>"#).unwrap();
        assert_eq!(find_broken_links(site.path()).unwrap(), ["a.html: b.html#no", "a.html: c.png"]);
    }

    #[test]
    fn only_an_empty_directory_or_an_earlier_site_is_replaceable() {
        let (site, output_directory) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
        fs::write(site.path().join("index.html"), "mine").unwrap();
        assert!(require_replaceable(site.path()).is_err());
        require_replaceable(output_directory.path()).unwrap();
        publish(site.path(), output_directory.path()).unwrap();
        require_replaceable(output_directory.path()).unwrap();
        assert_eq!(fs::read_to_string(output_directory.path().join("index.html")).unwrap(), "mine");
    }
}
