//! Reads and filters the names of files and ZIP entries.

use std::fs::File;
use std::io::BufReader;
use std::path::Path;

use jiff::civil::DateTime;
use zip::ZipArchive;

const OS_METADATA_NAMES: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];
/// The output of cargo and npm, and the parts of a package that the instructor wrote.
const NON_SOURCE_NAMES: [&str; 5] = ["target", "node_modules", "tests", "benches", "build.rs"];

/// What a file in a submission may hold, as its name tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Rust,
    Zip,
    /// An archive of another format, which is not opened.
    Archive,
    /// Text into which code may have been pasted, such as a platform's text entry.
    Text,
    /// Anything else that a student may have written, such as a PDF.
    Document,
    /// A part of a Cargo package or of the course, which holds no solution.
    Support,
}

impl FileKind {
    pub fn from_name(name: &str) -> Self {
        let extension = name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
        match extension.as_deref().unwrap_or_default() {
            "rs" => Self::Rust,
            "zip" => Self::Zip,
            "7z" | "rar" | "tar" | "gz" | "tgz" | "xz" | "bz2" | "zst" | "crate" => Self::Archive,
            "txt" | "rtf" | "html" | "htm" => Self::Text,
            "md" | "toml" | "lock" | "snap" | "tsv" | "json" => Self::Support,
            _ => Self::Document,
        }
    }

    /// Whether the grader reads more of such a file than its name.
    pub fn needs_contents(self) -> bool {
        !matches!(self, Self::Document | Self::Support)
    }
}

/// The last component of `path`, converted lossily.
pub fn get_file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// The last component of `path` without its extension, converted lossily.
pub fn get_file_stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether `name` ends in a dot and the lowercase `extension`, ignoring case.
pub fn has_extension(name: &str, extension: &str) -> bool {
    name.to_lowercase().ends_with(&format!(".{extension}"))
}

/// Whether the file or directory `name` is hidden, or was added by the operating system.
pub fn is_hidden_or_os_metadata(name: &str) -> bool {
    name.starts_with('.') || OS_METADATA_NAMES.contains(&name)
}

/// Whether the file or directory `name` inside a submission is ignored.
pub fn is_ignored_in_submission(name: &str) -> bool {
    is_hidden_or_os_metadata(name) || NON_SOURCE_NAMES.contains(&name)
}

/// The metadata of a ZIP entry.
pub struct ZipEntryInfo {
    /// With `/` as the separator, although PowerShell writes backslashes.
    pub name: String,
    pub is_symlink: bool,
    pub modified: Option<DateTime>,
    /// Whether the name is not UTF-8, and so was decoded as code page 437, which may be wrong.
    pub has_legacy_name: bool,
}

/// Returns `None` if the entry at `index` is corrupt.
pub fn read_zip_entry_info(
    archive: &mut ZipArchive<BufReader<File>>,
    index: usize,
) -> Option<ZipEntryInfo> {
    let entry = archive.by_index_raw(index).ok()?;
    Some(ZipEntryInfo {
        name: entry.name().ok()?.replace('\\', "/"),
        is_symlink: entry.is_symlink(),
        modified: entry.last_modified().and_then(|time| {
            let [month, day, hour, minute, second] =
                [time.month(), time.day(), time.hour(), time.minute(), time.second()]
                    .map(u8::cast_signed);
            DateTime::new(time.year().cast_signed(), month, day, hour, minute, second, 0).ok()
        }),
        has_legacy_name: str::from_utf8(entry.name_raw()).is_err(),
    })
}
