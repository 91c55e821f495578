//! Reads `broken.toml`: correct programs, and edits after which they do not compile.

use serde::Deserialize;

#[derive(Deserialize)]
struct Corpus {
    program: Vec<Program>,
}

#[derive(Deserialize)]
struct Program {
    kata: String,
    code: String,
    broken: Vec<Variant>,
}

#[derive(Deserialize)]
struct Variant {
    lesson: Option<String>,
    edits: Vec<(String, String)>,
    fixable: Option<bool>,
}

/// A file that does not compile.
pub struct BrokenFile {
    /// The kata, the file's number in the corpus and its lesson, as in `subsets::7::lending`.
    pub name: String,
    pub kata: String,
    pub text: String,
    /// The id of the lesson that its first error must get.
    pub lesson: Option<String>,
    /// Whether `why` must find edits after which it passes.
    pub is_fixable: bool,
}

/// Applies the edits of each variant to its program.
pub fn read_broken_files() -> Vec<BrokenFile> {
    let corpus: Corpus = toml::from_str(include_str!("broken.toml")).unwrap();
    let mut files = Vec::new();
    for Program { kata, code, broken } in corpus.program {
        for Variant { lesson, edits, fixable } in broken {
            let text = edits.iter().fold(code.clone(), |text, (old, new)| {
                assert!(text.contains(old), "{old:?} is not in:\n{text}");
                text.replace(old, new)
            });
            let name = format!(
                "{kata}::{}::{}",
                files.len() + 1,
                lesson.as_deref().unwrap_or("no-lesson")
            );
            let is_fixable = fixable.unwrap_or(true);
            files.push(BrokenFile { name, kata: kata.clone(), text, lesson, is_fixable });
        }
    }
    files
}
