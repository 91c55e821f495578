//! Finds solutions that are identical apart from identifiers, comments and formatting.

use std::collections::{BTreeMap, HashSet};
use std::mem;

use anyhow::Result;
use kata_core::text::digest;
use kata_course::{Kata, TEACHING_APPROACH};
use kata_source::tokens::TokenizedCode;

/// Shorter programs, such as a function with an empty body, are identical by chance.
const MIN_TOKEN_COUNT: usize = 30;
/// A formatter adds and removes the punctuation, and `pub` does not change the algorithm.
const IGNORED_TOKENS: [&str; 3] = [",", ";", "pub"];

/// A program's tokens without its identifiers, comments, tests and the order of its items.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Structure {
    token_count: usize,
    digest: String,
}

/// The digests by which programs are compared.
#[derive(Clone, Debug)]
struct Fingerprint {
    structure: Structure,
    digest_with_names: String,
}

impl Fingerprint {
    /// Returns `None` if `text` has fewer than [`MIN_TOKEN_COUNT`] tokens.
    fn from_source(text: &str) -> Option<Self> {
        let code = TokenizedCode::new(text);
        let items = split_items(&code);
        let defined_functions =
            HashSet::<&str>::from_iter(code.functions().iter().map(|function| function.name));
        let is_renamable = |index: usize| {
            let token = code.token(index);
            let is_method = code.token_before(index) == "." && code.token(index + 1) == "(";
            let is_library_method = is_method && !defined_functions.contains(token);
            code.is_identifier(index) && !is_library_method && !["true", "false"].contains(&token)
        };
        let compute_digest = |keeps_names: bool| {
            let normalize_token = |&index: &usize| {
                if keeps_names || !is_renamable(index) { code.token(index) } else { "_" }
            };
            let mut texts = Vec::from_iter(
                items.iter().map(|item| Vec::from_iter(item.iter().map(normalize_token)).join(" ")),
            );
            texts.sort();
            digest(&texts.join("\n"))
        };
        let token_count = items.iter().map(Vec::len).sum();
        (token_count >= MIN_TOKEN_COUNT).then(|| Self {
            structure: Structure { token_count, digest: compute_digest(false) },
            digest_with_names: compute_digest(true),
        })
    }
}

/// The token indices of each top-level item, without attributes, tests, imports and `main`.
fn split_items(code: &TokenizedCode) -> Vec<Vec<usize>> {
    let (mut items, mut item, mut is_test, mut index) = (Vec::new(), Vec::new(), false, 0);
    while index < code.indices().end {
        let (token, is_top_level) =
            (code.token(index), code.enclosing_brackets(index).next().is_none());
        if token == "#" {
            let bracket_index = index + 1 + usize::from(code.token(index + 1) == "!");
            index = code.next_sibling(bracket_index);
            is_test |=
                is_top_level && (bracket_index..index).any(|inner| code.token(inner) == "test");
            continue;
        }
        item.extend((!IGNORED_TOKENS.contains(&token)).then_some(index));
        if is_top_level
            && ["}", ";"].contains(&token)
            && let Some(&first) = item.first()
        {
            let is_import_or_main = code.token(first) == "use" || code.token(first + 1) == "main";
            let item = mem::take(&mut item);
            items.extend((!mem::take(&mut is_test) && !is_import_or_main).then_some(item));
        }
        index += 1;
    }
    items
}

/// One kata's reference solutions and students' solutions, indexed by structure.
pub struct SimilarityIndex {
    references: BTreeMap<Structure, ReferenceEntry>,
    students: BTreeMap<Structure, Vec<StudentEntry>>,
}

struct ReferenceEntry {
    approach: String,
    digest_with_names: String,
}

struct StudentEntry {
    row_index: usize,
    team: Option<String>,
    digest_with_names: String,
}

/// The students whose solutions have the same structure.
pub struct SimilarityGroup<'a> {
    pub row_indices: Vec<usize>,
    pub token_count: usize,
    /// The reference approach that also has this structure.
    pub approach: Option<&'a str>,
    /// Whether two of the solutions, the reference included, also have the same identifiers.
    pub has_identical_names: bool,
}

impl SimilarityIndex {
    /// An index that has only the reference solutions of `kata`.
    pub fn from_kata(kata: &Kata) -> Result<Self> {
        let solution = kata.open_solution()?;
        let mut references = BTreeMap::new();
        for approach in
            solution.list_approaches()?.into_iter().chain([TEACHING_APPROACH.to_owned()])
        {
            let fingerprint = Fingerprint::from_source(&solution.read_approach(&approach)?.text);
            if let Some(Fingerprint { structure, digest_with_names }) = fingerprint {
                references.insert(structure, ReferenceEntry { approach, digest_with_names });
            }
        }
        Ok(Self { references, students: BTreeMap::new() })
    }

    /// Adds the `code` of the student in report row `row_index`, unless it is too short to compare.
    pub fn add_solution(&mut self, row_index: usize, team: Option<String>, code: &str) {
        if let Some(Fingerprint { structure, digest_with_names }) = Fingerprint::from_source(code) {
            self.students.entry(structure).or_default().push(StudentEntry {
                row_index,
                team,
                digest_with_names,
            });
        }
    }

    /// The number of students' solutions in the index.
    pub fn count_solutions(&self) -> usize {
        self.students.values().map(Vec::len).sum()
    }

    /// The structures that have more than one author. A team counts as one, and so does the course.
    pub fn find_groups(&self) -> impl Iterator<Item = SimilarityGroup<'_>> {
        self.students.iter().filter_map(|(structure, entries)| {
            let mut teams = HashSet::new();
            let independent = entries
                .iter()
                .filter(|entry| entry.team.as_ref().is_none_or(|team| teams.insert(team)));
            let reference = self.references.get(structure);
            let mut digests = Vec::from_iter(independent.map(|entry| &entry.digest_with_names));
            digests.extend(reference.map(|reference| &reference.digest_with_names));
            (digests.len() > 1).then(|| SimilarityGroup {
                row_indices: entries.iter().map(|entry| entry.row_index).collect(),
                token_count: structure.token_count,
                approach: reference.map(|reference| reference.approach.as_str()),
                has_identical_names: HashSet::<_>::from_iter(&digests).len() < digests.len(),
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SUM: &str = "pub fn total(items: &[u32]) -> u32 { add(items, 0) }
        fn add(rest: &[u32], so_far: u32) -> u32 {
            if rest.is_empty() { return so_far; } add(&rest[1..], so_far + rest[0]) }";

    fn compute_structure(code: &str) -> Structure {
        Fingerprint::from_source(code).unwrap().structure
    }

    #[test]
    fn structure_ignores_names_comments_formatting_tests_and_item_order() {
        let renamed = "//! Mine.\nuse std::{cmp, mem};\n/// Adds.\n#[inline] fn go(xs: &[u32], n: u32,) -> u32 {
            // Stop here.\n if xs.is_empty() {\n return n\n }\n go(&xs[1..], n + xs[0]) }
            pub fn total(v: &[u32]) -> u32 { go(v, 0) }\n#[cfg(test)] mod tests { fn a() {} }";
        let [renamed, original] =
            [renamed, SUM].map(|code| Fingerprint::from_source(code).unwrap());
        assert_eq!(renamed.structure, original.structure);
        assert_ne!(renamed.digest_with_names, original.digest_with_names);
    }

    #[test]
    fn structure_depends_on_operators_literals_and_library_methods() {
        for (old, new) in [("+", "*"), ("1..", "2.."), ("is_empty", "is_sorted")] {
            assert_ne!(compute_structure(&SUM.replace(old, new)), compute_structure(SUM), "{new}");
        }
    }

    #[test]
    fn short_invalid_or_deeply_nested_code_does_not_panic() {
        for code in ["pub fn total() { todo!() }", "fn ("] {
            assert!(Fingerprint::from_source(code).is_none(), "{code}");
        }
        let nested = format!("fn f() {{ {}{} }}", "(".repeat(100_000), ")".repeat(100_000));
        assert_eq!(compute_structure(&nested).token_count, 200_006);
    }
}
