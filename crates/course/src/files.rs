//! Reads text in the encodings that editors use, writes files atomically, and lists directories.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use kata_core::Source;
use kata_source::modules::MAX_SOURCE_MEGABYTES;
use serde::de::DeserializeOwned;

/// The size limit of any text other than source code.
const MAX_TEXT_MEGABYTES: u64 = 16;
/// The prefix of the temporary file of an atomic write.
pub const TEMP_FILE_PREFIX: &str = ".kata-draft";
/// The longest chain of symbolic links that is followed. Linux has the same limit.
const MAX_SYMLINK_COUNT: usize = 40;

/// Reads the Rust file at `path` and inlines its modules. The result is named `path`.
pub fn read_source(path: &Path) -> Result<Source> {
    let mut read_module = |relative_path: &str| {
        let path = path.with_file_name("").join(relative_path);
        path.is_file().then(|| open_and_read(&path, read_code)).transpose()
    };
    let text =
        kata_source::modules::inline_modules(&open_and_read(path, read_code)?, &mut read_module)?;
    Ok(Source { name: path.display().to_string(), text })
}

/// Reads Rust code from `stream`. Invalid UTF-8 is an error, as it is for rustc.
pub fn read_code(stream: impl Read) -> Result<String> {
    let mut bytes = Vec::new();
    stream.take((MAX_SOURCE_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
    // Code in UTF-16 has zero bytes, and in any other encoding it has none.
    if let Err(error) = str::from_utf8(&bytes)
        && bytes.len() as u64 <= MAX_SOURCE_MEGABYTES << 20
        && !bytes.contains(&0)
    {
        let line = bytes[..error.valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
        bail!(
            "line {line} has a character that is not saved as UTF-8, the only encoding that Rust \
             reads. Save the file again as UTF-8, or remove that character"
        );
    }
    read_stream(bytes.as_slice(), MAX_SOURCE_MEGABYTES)
}

/// Reads the UTF-8 or UTF-16 file at `path`, of at most 16 MB.
pub fn read_text(path: &Path) -> Result<String> {
    open_and_read(path, |file| read_stream(file, MAX_TEXT_MEGABYTES))
}

/// Deserializes the TOML file at `path`.
pub fn read_toml<T: DeserializeOwned>(path: &Path) -> Result<T> {
    toml::from_str(&read_text(path)?).with_context(|| format!("cannot read {}", path.display()))
}

/// Applies `read` to the file at `path`, and names `path` in any error.
fn open_and_read(path: &Path, read: fn(File) -> Result<String>) -> Result<String> {
    let text = File::open(path).map_err(Into::into).and_then(read);
    text.with_context(|| format!("cannot read {}", path.display()))
}

/// Reads at most `max_megabytes` of UTF-8 or UTF-16 text.
fn read_stream(stream: impl Read, max_megabytes: u64) -> Result<String> {
    decode(stream, max_megabytes, |bytes| String::from_utf8(bytes).ok())
}

/// Reads a kata's inputs. Invalid UTF-8, such as Latin-1 in a comment, becomes U+FFFD.
pub fn read_data(stream: impl Read) -> Result<String> {
    decode(stream, MAX_TEXT_MEGABYTES, |bytes| Some(String::from_utf8_lossy_owned(bytes)))
}

/// Like [`read_data`], from the file at `path`.
pub fn read_data_file(path: &Path) -> Result<String> {
    open_and_read(path, read_data)
}

/// Detects UTF-16, and otherwise applies `decode_utf8`. It removes a byte-order mark, and
/// normalizes line endings to `\n`.
fn decode(
    stream: impl Read,
    max_megabytes: u64,
    decode_utf8: fn(Vec<u8>) -> Option<String>,
) -> Result<String> {
    let (mut bytes, max_bytes) = (Vec::new(), max_megabytes << 20);
    if stream.take(max_bytes + 1).read_to_end(&mut bytes)? as u64 > max_bytes {
        bail!("it is larger than the limit of {max_megabytes} MB");
    }
    let text = match bytes.as_slice() {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => String::from_utf16le(&bytes).ok(),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => String::from_utf16be(&bytes).ok(),
        _ => decode_utf8(bytes),
    };
    let text = text.ok_or_else(|| anyhow!("it is not UTF-8 or UTF-16 text"))?;
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Replaces `path` with `contents` by a rename, so that neither a reader nor a crash can see a
/// partial file. A symbolic link is kept and its target is replaced. Permissions are preserved.
pub fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    replace_file(path, contents, File::sync_all)
}

/// Like [`write_atomically`], without `fsync`. It is for many files that can be regenerated.
pub fn write_atomically_without_sync(path: &Path, contents: &[u8]) -> Result<()> {
    replace_file(path, contents, |_| Ok(()))
}

fn replace_file(path: &Path, contents: &[u8], sync: fn(&File) -> io::Result<()>) -> Result<()> {
    let write = || -> Result<()> {
        let target = follow_symlinks(path)?;
        let directory =
            target.parent().filter(|parent| !parent.is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(directory)?;
        // `File` gives it the default permissions, whereas `tempfile` would make it private.
        let mut temp_file = tempfile::Builder::new()
            .prefix(TEMP_FILE_PREFIX)
            .make_in(directory, |path| File::create_new(path))?;
        if let Ok(existing) = target.metadata() {
            ensure!(existing.is_file(), "it is not a regular file");
            // Some file systems have no permissions to set.
            let _ = temp_file.as_file().set_permissions(existing.permissions());
        }
        temp_file.write_all(contents)?;
        sync(temp_file.as_file())?;
        temp_file.persist(target)?;
        Ok(())
    };
    write().with_context(|| format!("cannot write {}", path.display()))
}

/// Resolves the chain of symbolic links that starts at `path`. The result need not exist.
fn follow_symlinks(path: &Path) -> Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_SYMLINK_COUNT {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path = path.with_file_name("").join(target);
    }
    bail!("it is a loop of symbolic links")
}

/// Fails if something exists at `path` and `is_own_output` does not recognize it as an earlier output
/// of the same command. `expected` names that output, as in "a page from `kata trace`".
pub fn require_replaceable(
    path: &Path,
    expected: &str,
    is_own_output: impl FnOnce(&Path) -> bool,
) -> Result<()> {
    ensure!(
        path.symlink_metadata().is_err() || path.is_file() && is_own_output(path),
        "{} exists and is not {expected}, so it was left alone. Move it, or choose another output path",
        path.display()
    );
    Ok(())
}

/// The sorted paths of all files under `directory`, except for files and subdirectories whose name
/// `is_excluded` accepts. Symbolic links are listed and not followed.
pub fn list_recursively(
    directory: &Path,
    is_excluded: &dyn Fn(&str) -> bool,
) -> Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in
        fs::read_dir(directory).with_context(|| format!("cannot read {}", directory.display()))?
    {
        let entry = entry?;
        if is_excluded(&entry.file_name().to_string_lossy()) {
            continue;
        }
        if entry.file_type()?.is_dir() {
            paths.extend(list_recursively(&entry.path(), is_excluded)?);
        } else {
            paths.push(entry.path());
        }
    }
    paths.sort();
    Ok(paths)
}

/// A digest of the contents of the Rust files under `directory`, except for hidden ones.
pub fn digest_rust_files(directory: &Path) -> Result<String> {
    let mut code = String::new();
    for path in list_recursively(directory, &|name| name.starts_with('.'))? {
        if path.extension().is_some_and(|extension| extension == "rs") {
            code += &fs::read_to_string(&path)
                .with_context(|| format!("cannot read {}", path.display()))?;
        }
    }
    Ok(kata_core::text::digest(&code))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_normalized_across_encodings_and_line_endings() {
        let units = || "\u{feff}é\r\n1".encode_utf16();
        let little_endian: Vec<u8> = units().flat_map(u16::to_le_bytes).collect();
        let big_endian: Vec<u8> = units().flat_map(u16::to_be_bytes).collect();
        for bytes in [&little_endian, &big_endian, "\u{feff}é\r\n1".as_bytes(), "é\r1".as_bytes()]
        {
            assert_eq!(read_stream(bytes, 1).unwrap(), "é\n1");
        }
    }

    #[test]
    fn latin_1_code_is_rejected_with_its_line_number() {
        let error = read_code(b"fn f() {}\r\n// caf\xe9\r\n".as_slice()).unwrap_err().to_string();
        assert!(error.starts_with("line 2 has") && error.contains("again as UTF-8"), "{error}");
    }

    #[test]
    fn oversized_or_binary_input_is_rejected() {
        let error = |stream: &mut dyn Read| read_stream(stream, 1).unwrap_err().to_string();
        assert_eq!(error(&mut std::io::repeat(b'1')), "it is larger than the limit of 1 MB");
        assert_eq!(error(&mut [0xc3_u8, 0x28].as_slice()), "it is not UTF-8 or UTF-16 text");
    }
}
