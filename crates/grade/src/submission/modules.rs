//! Joins the files of an upload with their modules, which a platform may have renamed.

use std::collections::{HashMap, HashSet};

use anyhow::{bail, ensure};
use kata_source::modules;
use kata_source::tokens::TokenizedCode;

use super::contents::RustFile;

/// Inlines each file's `mod` declarations, and omits the files that were inlined.
pub fn inline_modules(files: &[RustFile]) -> Vec<RustFile> {
    let mut by_path: HashMap<String, Vec<&RustFile>> = HashMap::new();
    for file in files {
        by_path.entry(strip_copy_suffix(&file.path)).or_default().push(file);
    }
    let mut inlined_paths = HashSet::new();
    let expand_file = |file: &RustFile| {
        let directory = &file.path[..file.path.rfind('/').map_or(0, |index| index + 1)];
        let mut read_module = |relative_path: &str| {
            let copies = by_path.get(&strip_copy_suffix(&format!("{directory}{relative_path}")));
            let mut copies = copies.into_iter().flatten().filter(|copy| copy.path != file.path);
            let Some(module) = copies.next() else { return Ok(None) };
            if let Some(cause) = &module.error {
                bail!("{relative_path}: {cause}");
            }
            for copy in copies {
                let (first, second) = (&module.path, &copy.path);
                ensure!(copy.code == module.code, "its module could be {first} or {second}");
                inlined_paths.insert(copy.path.as_str());
            }
            inlined_paths.insert(module.path.as_str());
            Ok(Some(module.code.clone()))
        };
        match modules::inline_modules(&file.code, &mut read_module) {
            Ok(code) => RustFile { code, path: file.path.clone(), error: file.error.clone() },
            Err(error) => RustFile { error: Some(format!("{error:#}")), ..file.clone() },
        }
    };
    let mut expanded: Vec<RustFile> = files.iter().map(expand_file).collect();
    expanded.retain(|file| !inlined_paths.contains(file.path.as_str()));
    expanded
}

/// A sentence on a module that `file` still declares, and needs outside its tests.
pub fn describe_missing_module(file: &RustFile) -> Option<String> {
    if !file.code.contains("mod") {
        return None;
    }
    let code = TokenizedCode::new(&file.code);
    let mut starts =
        code.find_matches("mod $m;", code.indices()).into_iter().map(|item| item.tokens.start);
    let is_conditional =
        |start| (code.statement_start(start)..start).any(|index| code.token(index) == "cfg");
    let module = code.token(starts.find(|&start| !is_conditional(start))? + 1);
    Some(format!("{} declares the module `{module}`, whose file is missing.", file.path))
}

/// Removes what is appended to the name of a file that is uploaded again: `-1` or a UUID by Canvas,
/// and `(1)` by other platforms and by browsers.
fn strip_copy_suffix(path: &str) -> String {
    let suffix = regex!(
        r"(?:-\d+|-[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}| ?\(\d+\))+\.rs$"
    );
    suffix.replace(path, ".rs").into_owned()
}
