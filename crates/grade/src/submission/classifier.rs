//! Determines which kata a file solves, from its path and the functions that it defines.

use std::cmp::Reverse;

use anyhow::Result;
use kata_core::is_same_code;
use kata_course::leetcode::LeetCodeProblem;
use kata_course::{Course, Kata};

use super::contents::RustFile;
use super::signatures::Signatures;

const WORD_SEPARATORS: [char; 4] = ['-', '_', ' ', '.'];

/// Matches files to the katas of a course.
#[derive(Debug)]
pub struct FileClassifier {
    /// Longest name first, so that `subsets-ii` is tried before `subsets`.
    katas: Vec<KataProfile>,
}

/// What the classifier knows of one kata.
#[derive(Debug)]
struct KataProfile {
    name: String,
    /// The accepted sets of functions: the stub's, and one for each LeetCode problem.
    interfaces: Vec<Signatures>,
    leetcode_problems: Vec<LeetCodeProblem>,
    stub: String,
    is_assigned: bool,
}

impl KataProfile {
    /// The first interface whose function names are all in `file`.
    fn find_interface(&self, file: &Signatures) -> Option<&Signatures> {
        self.interfaces.iter().find(|interface| file.contains_names(interface))
    }

    /// Whether `file` has functions with the types of some interface, under any names.
    fn has_types(&self, file: &Signatures) -> bool {
        self.interfaces.iter().any(|interface| file.contains_types(interface))
    }

    /// Whether `file` matches this kata and `other` by the same function names.
    fn is_ambiguous_with(&self, other: &Self, file: &Signatures) -> bool {
        self.find_interface(file).map(|interface| &interface.names)
            == other.find_interface(file).map(|interface| &interface.names)
    }
}

/// The evidence that a file solves a kata, from strongest to weakest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MatchKind {
    /// Its path is `<kata>/src/lib.rs`.
    StandardPath,
    /// It defines the kata's functions.
    FunctionNames,
    /// Its path has the kata's name, but it lacks the functions.
    FileName,
    /// It has functions with the kata's types and other names.
    FunctionTypes,
    /// It is the unmodified stub, so any other match takes precedence.
    Stub,
}

pub enum Classification<'a> {
    /// The names of the assigned katas that the file solves.
    Matched(Vec<&'a str>, MatchKind),
    /// It may solve a kata, but which is unknown. The reason is worded to follow the file's path.
    Rejected(String),
    /// It is the course's own, or has no function but `main`.
    Ignored,
}

impl FileClassifier {
    /// A classifier for the `assigned` katas. It loads all katas of `course`, so that a solution to
    /// an unassigned kata is not matched to an assigned one.
    pub fn new(course: &Course, assigned: &[&Kata]) -> Result<Self> {
        let load_profile = |kata: &Kata| {
            let mut problems = kata.read_leetcode_problems()?;
            problems.retain(LeetCodeProblem::is_adaptable);
            let interfaces = [kata.read_signatures()?]
                .into_iter()
                .chain(problems.iter().map(|problem| vec![problem.signature.clone()]))
                .map(|signatures| Signatures::from_source(&(signatures.join(" {}") + " {}")));
            Ok(KataProfile {
                name: kata.name().to_owned(),
                interfaces: interfaces.collect(),
                leetcode_problems: problems,
                stub: kata.read_stub()?,
                is_assigned: assigned.iter().any(|other| other.name() == kata.name()),
            })
        };
        let mut katas = course.katas().iter().map(load_profile).collect::<Result<Vec<_>>>()?;
        katas.sort_by_key(|kata| Reverse(kata.name.len()));
        Ok(Self { katas })
    }

    /// Removes a kata's name from either end of the file stem `stem`: `ada_n_queens` and
    /// `n-queens - ada` both give `ada`.
    pub(crate) fn strip_kata_name(&self, stem: &str) -> String {
        let kebab = to_kebab_case(stem);
        let rest = self.katas.iter().find_map(|kata| {
            let before = kebab.strip_suffix(&format!("-{}", kata.name));
            let after = kebab.strip_prefix(&format!("{}-", kata.name));
            (kebab == kata.name)
                .then_some(stem)
                .or(before.map(|before| &stem[..before.len()]))
                .or(after.map(|after| &stem[stem.len() - after.len()..]))
        });
        let rest =
            rest.map(|rest| rest.trim_matches(WORD_SEPARATORS)).filter(|rest| !rest.is_empty());
        rest.unwrap_or(stem).to_owned()
    }

    /// Whether `name` is that of a file or directory in a course, and so not a student's name.
    pub(crate) fn is_course_entry(&self, name: &str) -> bool {
        let name = to_kebab_case(name);
        let stem = name.trim_suffix("-rs");
        ["cargo-toml", "exercises", "src", "lib"].contains(&stem) || self.find_kata(stem).is_some()
    }

    pub(super) fn list_assigned_katas(&self) -> impl Iterator<Item = &str> {
        self.katas.iter().filter(|kata| kata.is_assigned).map(|kata| kata.name.as_str())
    }

    /// The name of the kata that the innermost part of `path` mentions.
    pub(super) fn find_kata_in_path(&self, path: &str) -> Option<&str> {
        let path = to_kebab_case(path);
        Some(&path.rsplit('/').find_map(|part| self.find_mentioned_kata(part))?.name)
    }

    pub(super) fn classify_file(&self, file: &RustFile) -> Classification<'_> {
        let code = file.code.as_str();
        let path = to_kebab_case(&file.path[..file.path.len() - ".rs".len()]);
        let components: Vec<&str> = path.split('/').collect();
        let exactly_named = components.iter().rev().find_map(|component| self.find_kata(component));
        if components.last() == Some(&"stub") {
            return match exactly_named {
                Some(kata) if kata.is_assigned && !is_same_code(code, &kata.stub) => {
                    Classification::Rejected("was edited, but only src/lib.rs is graded".into())
                }
                _ => Classification::Ignored,
            };
        }
        if let [.., directory, "src", "lib"] = components[..]
            && let Some(kata) = self.find_kata(directory)
        {
            return match self.find_other_solved_kata(kata, code) {
                Some(other) => reject_as_misnamed(kata, other),
                None => create_match(vec![kata], MatchKind::StandardPath, code),
            };
        }
        let named = exactly_named.or_else(|| {
            components.iter().rev().find_map(|component| self.find_mentioned_kata(component))
        });
        let mut signatures = Signatures::from_source(code);
        // The adapter also takes a function that is private, or that spells its types differently.
        for problem in self.katas.iter().flat_map(|kata| &kata.leetcode_problems) {
            if problem.is_implemented_by(code) {
                signatures.extend(Signatures::from_source(&format!("{} {{}}", problem.signature)));
            }
        }
        let mut candidates = Vec::from_iter(
            self.katas.iter().filter(|kata| kata.find_interface(&signatures).is_some()),
        );
        // `solve` may be another kata's function, or this kata's under the wrong name. The types decide.
        let has_types = |kata: &KataProfile| kata.has_types(&signatures);
        let mut type_matches = self.katas.iter().filter(|kata| kata.is_assigned && has_types(kata));
        let unique_type_match = type_matches.next().filter(|_| type_matches.next().is_none());
        match named {
            Some(named) if has_types(named) => {
                candidates.retain(|kata| {
                    kata.name == named.name || (kata.is_assigned && has_types(kata))
                });
            }
            Some(named) => candidates.retain(|kata| kata.name == named.name || kata.is_assigned),
            None if let Some(kata) = unique_type_match
                && !candidates.iter().any(|other| has_types(other) || other.name == kata.name) =>
            {
                return create_match(vec![kata], MatchKind::FunctionTypes, code);
            }
            None => {}
        }
        let is_candidate =
            |kata: &KataProfile| candidates.iter().any(|other| other.name == kata.name);
        match (exactly_named, named, candidates.first(), &file.error) {
            (_, Some(kata), None, _) => create_match(vec![kata], MatchKind::FileName, code),
            (_, None, None, Some(cause)) => {
                Classification::Rejected(format!("cannot be read: {cause}"))
            }
            (_, None, None, None) if signatures.names.iter().all(|name| name == "main") => {
                Classification::Ignored
            }
            (_, None, None, None) => Classification::Rejected(
                "is named for no kata, and has no kata's function".to_owned(),
            ),
            (Some(kata), _, Some(other), _) if !is_candidate(kata) => {
                reject_as_misnamed(kata, other)
            }
            (_, Some(named), ..) if is_candidate(named) => {
                candidates.retain(|kata| {
                    kata.name == named.name || !kata.is_ambiguous_with(named, &signatures)
                });
                match_by_function_names(candidates, &signatures, code)
            }
            _ => match_by_function_names(candidates, &signatures, code),
        }
    }

    /// The kata whose functions `code` defines, with their types, if it lacks those of `kata`.
    fn find_other_solved_kata(&self, kata: &KataProfile, code: &str) -> Option<&KataProfile> {
        let mut names = kata.interfaces.iter().flat_map(|interface| &interface.names);
        if names.any(|name| code.contains(&format!("fn {name}("))) {
            return None;
        }
        let signatures = Signatures::from_source(code);
        let is_solved = |other: &&KataProfile| {
            other.find_interface(&signatures).is_some() && other.has_types(&signatures)
        };
        self.katas.iter().find(is_solved).filter(|_| kata.find_interface(&signatures).is_none())
    }

    fn find_kata(&self, name: &str) -> Option<&KataProfile> {
        self.katas.iter().find(|kata| kata.name == name)
    }

    /// The kata whose name occurs in the kebab-case `text` as whole words.
    fn find_mentioned_kata(&self, text: &str) -> Option<&KataProfile> {
        self.katas.iter().find(|kata| format!("-{text}-").contains(&format!("-{}-", kata.name)))
    }
}

fn reject_as_misnamed<'a>(named: &KataProfile, solved: &KataProfile) -> Classification<'a> {
    Classification::Rejected(format!(
        "is named for {}, but has the function of {}",
        named.name, solved.name
    ))
}

/// One file may solve several `katas`, provided that their function names differ.
fn match_by_function_names<'a>(
    mut katas: Vec<&'a KataProfile>,
    signatures: &Signatures,
    code: &str,
) -> Classification<'a> {
    katas.retain(|kata| kata.is_assigned);
    for (index, kata) in katas.iter().enumerate() {
        if let Some(other) =
            katas[..index].iter().find(|other| other.is_ambiguous_with(kata, signatures))
        {
            return Classification::Rejected(format!(
                "could be for {} or for {}",
                kata.name, other.name
            ));
        }
    }
    create_match(katas, MatchKind::FunctionNames, code)
}

/// A match with the assigned ones of `katas`. Its kind is `kind`, unless `code` is a stub.
fn create_match<'a>(
    katas: Vec<&'a KataProfile>,
    kind: MatchKind,
    code: &str,
) -> Classification<'a> {
    let is_stub = katas.iter().any(|kata| is_same_code(code, &kata.stub));
    let assigned = katas.iter().filter(|kata| kata.is_assigned).map(|kata| kata.name.as_str());
    Classification::Matched(assigned.collect(), if is_stub { MatchKind::Stub } else { kind })
}

/// Converts `name` to the spelling of kata names. Byte offsets stay valid.
fn to_kebab_case(name: &str) -> String {
    name.to_ascii_lowercase().replace(WORD_SEPARATORS, "-")
}
