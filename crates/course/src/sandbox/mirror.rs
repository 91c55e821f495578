//! What `kata-confine` needs to run a worker in a temporary copy of the working directory.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use tempfile::TempDir;

use crate::Toolchain;
use kata_source::tokens::TokenizedCode;

/// These limits keep the command line short.
const MAX_PATH_COUNT: usize = 256;
const MAX_PATH_BYTES: usize = 255;

/// The location of a program's mirrors, one for each run, and the paths to copy into them first.
#[derive(Debug)]
pub struct Mirror {
    /// The parent of the mirrors.
    pub(super) directory: TempDir,
    /// The program's string literals that are the relative path of a file, or of a new file in an
    /// existing directory.
    pub(super) named_paths: Vec<String>,
}

impl Mirror {
    /// Creates the directory, and collects the paths that the string literals in `sources` name.
    pub fn new(toolchain: &Toolchain, sources: &[TokenizedCode]) -> Result<Self> {
        let tokens = sources.iter().flat_map(|code| code.indices().map(|index| code.token(index)));
        let string_tokens: BTreeSet<&str> = tokens.filter(|token| token.contains('"')).collect();
        let literals = string_tokens.into_iter().filter_map(|token| syn::parse_str(token).ok());
        let is_usable = |text: &String| {
            let path = Path::new(text);
            text.len() <= MAX_PATH_BYTES
                && !text.contains('\0')
                && path.is_relative()
                && (path.exists() || path.parent().is_some_and(Path::is_dir))
        };
        let paths = literals.map(|literal: syn::LitStr| literal.value()).filter(is_usable);
        Ok(Self {
            directory: toolchain.create_scratch_directory()?,
            named_paths: paths.take(MAX_PATH_COUNT).collect(),
        })
    }
}
