//! Inlines the module files of a solution into the text of its `lib.rs`.
//!
//! Compilation, instrumentation, repair and caching then handle a single text, and rustc reads none
//! of the learner's files. Modules are appended, so that the lines of `lib.rs` keep their numbers.
//! [`Source::locate_line`] maps the other lines back to their files.

use std::ops::Range;

use anyhow::{Result, ensure};
use kata_core::Source;

use crate::text_edit::{TextEdit, apply_edits_skipping_conflicts};
use crate::tokens::TokenizedCode;

/// The size limit of a solution, including its modules.
pub const MAX_SOURCE_MEGABYTES: u64 = 1;
const MAX_FILES: usize = 64;

/// Reads a file by its path relative to the directory of `lib.rs`. Returns `None` if it does not
/// exist.
pub type FileReader<'a> = &'a mut dyn FnMut(&str) -> Result<Option<String>>;

/// The file of an out-of-line module. Paths are relative to the directory of `lib.rs`.
struct ModuleFile {
    path: String,
    submodule_directory: String,
    text: String,
}

/// Replaces each `mod name;` in `text` with an inline module, recursively.
///
/// `read_file` receives only paths inside the directory, such as `helper.rs` and `helper/mod.rs`. A
/// missing module is left for the compiler to report. Fails if the files exceed the count or size
/// limit.
pub fn inline_modules(text: &str, read_file: FileReader) -> Result<String> {
    let (mut file_count, mut byte_count) = (1, text.len());
    let mut read_within_limits = |path: &str| {
        let text = read_file(path)?;
        file_count += usize::from(text.is_some());
        byte_count += text.as_ref().map_or(0, String::len);
        ensure!(file_count <= MAX_FILES, "it has more than the limit of {MAX_FILES} modules");
        ensure!(
            byte_count as u64 <= MAX_SOURCE_MEGABYTES << 20,
            "with its modules, it is larger than the limit of {MAX_SOURCE_MEGABYTES} MB"
        );
        Ok(text)
    };
    inline_file_modules(text, "", "", &mut read_within_limits)
}

/// Inlines the modules of `text`, the contents of `file` (empty for `lib.rs`). `directory` contains
/// its module files.
fn inline_file_modules(
    text: &str,
    file: &str,
    directory: &str,
    read_file: FileReader,
) -> Result<String> {
    let code = TokenizedCode::new(text);
    let (mut edits, mut appended) = (Vec::new(), String::new());
    for declaration in code.find_matches("mod $m;", code.indices()) {
        let keyword_index = declaration.tokens.start;
        let Some(module_path) = enclosing_module_path(&code, keyword_index) else { continue };
        let item = find_item_start(&code, keyword_index)..declaration.tokens.end;
        let Some(module) =
            read_module(&code, &item, file, &format!("{directory}{module_path}"), read_file)?
        else {
            continue;
        };
        let body = inline_file_modules(
            &module.text,
            &module.path,
            &module.submodule_directory,
            read_file,
        )?;
        let header = code.slice(item.start..item.end - 1);
        let inlined = format!(
            "{header} {{ {}\n{}\n}}",
            Source::format_line_marker(&module.path, 1),
            body.trim_end()
        );
        // A nested module's path and a `#[macro_use]` module's scope depend on its position, so
        // those stay in place.
        if module_path.is_empty() && !header.contains("macro_use") {
            appended += &format!("\n{inlined}\n");
            edits.push(TextEdit::replace(
                code.byte_range(item.clone()),
                format!("/* {} */", code.slice(item)),
            ));
        } else {
            let resume_marker = Source::format_line_marker(file, code.line_number(item.end - 1));
            edits.push(TextEdit::replace(
                code.byte_range(item),
                format!("{inlined} {resume_marker}\n"),
            ));
        }
    }
    Ok(apply_edits_skipping_conflicts(text, &edits) + &appended)
}

/// `a/b/` if `index` is inside `mod a { mod b { ... } }`; `None` if any enclosing bracket is not a
/// module's.
fn enclosing_module_path(code: &TokenizedCode, index: usize) -> Option<String> {
    code.enclosing_brackets(index).try_fold(String::new(), |path, brace| {
        let is_module =
            code.token_before(brace.wrapping_sub(1)) == "mod" && code.is_identifier(brace - 1);
        is_module.then(|| format!("{}/{path}", code.token_before(brace)))
    })
}

/// The first token of the item at `index`, including its visibility and outer attributes.
fn find_item_start(code: &TokenizedCode, index: usize) -> usize {
    let mut start = code.statement_start(index);
    while code.match_at("#![", start).is_some() {
        start = code.next_sibling(start + 2);
    }
    start
}

/// Reads the module that the tokens `item` of `file` declare: from its `#[path]`, or else from
/// `directory`.
fn read_module(
    code: &TokenizedCode,
    item: &Range<usize>,
    file: &str,
    directory: &str,
    read_file: FileReader,
) -> Result<Option<ModuleFile>> {
    let parent_directory =
        |path: &str| path[..path.rfind('/').map_or(0, |slash| slash + 1)].to_owned();
    let name = code.token(item.end - 2).trim_start_matches("r#");
    let candidates = match code.find_matches("#[path = $p]", item.clone()).first() {
        Some(attribute) => {
            let literal = attribute.expand("$p");
            let path = parent_directory(file) + literal.trim_matches('"').trim_start_matches("./");
            vec![(parent_directory(&path), path)]
        }
        None => [".rs", "/mod.rs"]
            .map(|suffix| (format!("{directory}{name}/"), format!("{directory}{name}{suffix}")))
            .into(),
    };
    for (submodule_directory, path) in
        candidates.into_iter().filter(|(_, path)| is_plain_relative_path(path))
    {
        if let Some(text) = read_file(&path)? {
            return Ok(Some(ModuleFile { path, submodule_directory, text }));
        }
    }
    Ok(None)
}

/// Whether `path` names a `.rs` file and cannot leave the source directory.
fn is_plain_relative_path(path: &str) -> bool {
    let is_plain_component = |component: &str| {
        !component.is_empty()
            && component
                .chars()
                .all(|character| character.is_alphanumeric() || "_-".contains(character))
    };
    path.strip_suffix(".rs").is_some_and(|stem| stem.split('/').all(is_plain_component))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inline_from(text: &str, files: &[(&str, &str)]) -> Result<Source> {
        let mut read_file = |path: &str| {
            Ok(files.iter().find(|(name, _)| *name == path).map(|(_, text)| text.to_string()))
        };
        Ok(Source { name: "src/lib.rs".into(), text: inline_modules(text, &mut read_file)? })
    }

    #[test]
    fn every_line_maps_back_to_its_original_file() {
        let root = "#![allow(unused)]\n#[macro_use]\nmod m;\npub mod a;\nmod b { mod c; }\nIN_ROOT";
        let files = [
            ("m.rs", "IN_M"),
            ("a.rs", "#[path = \"side.rs\"] mod s;\nmod deep;\nIN_A"),
            ("a/deep/mod.rs", "\nIN_DEEP"),
            ("side.rs", "IN_SIDE"),
            ("b/c.rs", "IN_C"),
        ];
        let source = inline_from(root, &files).unwrap();
        let locate = |marker| {
            let line = source.text.lines().position(|line| line.contains(marker)).unwrap();
            let (file, line) = source.locate_line(line + 1);
            format!("{file}:{line}")
        };
        assert_eq!(
            ["IN_ROOT", "IN_M", "IN_A", "IN_DEEP", "IN_SIDE", "IN_C"].map(locate).join(" "),
            "src/lib.rs:6 src/m.rs:1 src/a.rs:3 src/a/deep/mod.rs:2 src/side.rs:1 src/b/c.rs:1"
        );
    }

    #[test]
    fn no_file_outside_the_source_directory_is_read() {
        let text = r#"#[path = "../a.rs"] mod a; #[path = "/b.rs"] mod b; #[path = "C:\\c.rs"] mod c;
            #[path = "d.txt"] mod d; // mod e;
            const F: &str = "mod f;";"#;
        assert_eq!(
            inline_modules(text, &mut |path| panic!("unexpected read of {path}")).unwrap(),
            text
        );
    }

    #[test]
    fn a_module_that_includes_itself_hits_the_file_limit() {
        let self_including = "#[path = \"a.rs\"] mod a;";
        let error = inline_from(self_including, &[("a.rs", self_including)]).unwrap_err();
        assert_eq!(error.to_string(), "it has more than the limit of 64 modules");
    }
}
