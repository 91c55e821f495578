//! The one resolver of names and ids, for downloads, `--student`, the settings and gradebook rows.
//!
//! It answers with one identity, several or none. A near miss is never an answer.

mod name;

use std::collections::HashMap;

use unicode_normalization::UnicodeNormalization;

use self::name::Name;
pub use self::name::{GROUP_WORDS, agrees_with_any, is_anonymous, is_group_name};
use crate::student::Student;

/// All that one person or group is known by.
#[derive(Clone, Debug, Default)]
pub struct Identity {
    pub names: Vec<String>,
    /// Ids of any kind, usernames and email addresses.
    pub ids: Vec<String>,
}

impl Identity {
    pub fn from_student(student: &Student) -> Self {
        Self { names: vec![student.name.clone()], ids: student.list_ids().cloned().collect() }
    }

    /// Adds the names and ids of `other` that are new.
    pub fn merge(&mut self, other: Self) {
        for (known, added) in [(&mut self.names, other.names), (&mut self.ids, other.ids)] {
            for text in added {
                if !known.contains(&text) {
                    known.push(text);
                }
            }
        }
    }
}

/// How closely a query matches, from closest to least close.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Precision {
    /// An id in any letter case, or a name as it is spelled.
    Exact,
    /// An id as a spreadsheet rewrites it, or a name's words in any letter case.
    Normalized,
    /// A name's words in another order, or without spaces.
    Reordered,
    /// The same, where one side has no accents. Two different accents are two different names.
    Unaccented,
}

/// The identities that a query matches at the closest precision, by index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resolution {
    One(usize, Precision),
    Several(Vec<usize>),
    None,
}

impl Resolution {
    /// The index, if exactly one identity matches.
    pub fn to_index(&self) -> Option<usize> {
        match self {
            Self::One(index, _) => Some(*index),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum KeyKind {
    Id,
    Name,
    /// A name whose accents were removed.
    StrippedName,
}

type Key = (Precision, KeyKind, String);

/// An index of identities, which are numbered in the order of their insertion.
#[derive(Debug, Default)]
pub struct Resolver {
    indices: HashMap<Key, Vec<usize>>,
    /// Each identity's names and ids without accents, for [`Self::find_near_misses`].
    spellings: Vec<Vec<Name>>,
}

impl<'a> FromIterator<&'a Identity> for Resolver {
    fn from_iter<I: IntoIterator<Item = &'a Identity>>(identities: I) -> Self {
        let mut resolver = Self::default();
        identities.into_iter().for_each(|identity| resolver.insert(identity));
        resolver
    }
}

impl Resolver {
    pub fn insert(&mut self, identity: &Identity) {
        let id_keys = identity.ids.iter().flat_map(|id| list_id_keys(id));
        let name_keys = identity.names.iter().flat_map(|name| list_name_keys(name, false));
        for key in id_keys.chain(name_keys).filter(|(.., text)| !text.is_empty()) {
            self.indices.entry(key).or_default().push(self.spellings.len());
        }
        let texts = identity.names.iter().chain(&identity.ids);
        self.spellings.push(texts.map(|text| Name::parse(text).without_accents()).collect());
    }

    /// Resolves `query`, which may be a name or an id.
    pub fn resolve(&self, query: &str) -> Resolution {
        self.resolve_keys(list_id_keys(query).into_iter().chain(list_name_keys(query, true)))
    }

    pub fn resolve_id(&self, id: &str) -> Resolution {
        self.resolve_keys(list_id_keys(id))
    }

    pub fn resolve_name(&self, name: &str) -> Resolution {
        self.resolve_keys(list_name_keys(name, true))
    }

    /// The identities that `is_candidate` accepts, and of which `query` may be a
    /// misspelling or a part. Classmates' numbers are close to each other, so a different number
    /// counts only if `includes_numbers`.
    pub fn find_near_misses(
        &self,
        query: &str,
        includes_numbers: bool,
        is_candidate: impl Fn(usize) -> bool,
    ) -> Vec<usize> {
        let query = Name::parse(query).without_accents();
        let is_near = |name: &Name| {
            (includes_numbers || !query.has_other_number(name)) && query.is_near(name)
        };
        (0..self.spellings.len())
            .filter(|&index| is_candidate(index) && self.spellings[index].iter().any(is_near))
            .collect()
    }

    fn resolve_keys(&self, keys: impl IntoIterator<Item = Key>) -> Resolution {
        let mut matches = Vec::new();
        for key in keys {
            matches
                .extend(self.indices.get(&key).into_iter().flatten().map(|&index| (key.0, index)));
        }
        matches.sort();
        matches.dedup();
        match matches.chunk_by(|left, right| left.0 == right.0).next() {
            None => Resolution::None,
            Some(&[(precision, index)]) => Resolution::One(index, precision),
            Some(closest) => Resolution::Several(closest.iter().map(|&(_, index)| index).collect()),
        }
    }
}

/// Brightspace prefixes an id with `#`, and a spreadsheet drops its leading zeros or appends `.0`.
pub fn normalize_id(id: &str) -> String {
    id.trim().trim_start_matches(['#', '0']).trim_suffix(".0").to_lowercase()
}

fn list_id_keys(id: &str) -> [Key; 2] {
    [
        (Precision::Exact, KeyKind::Id, id.trim().trim_prefix('#').to_lowercase()),
        (Precision::Normalized, KeyKind::Id, normalize_id(id)),
    ]
}

/// The keys under which `text` is indexed, or with which it is looked up if `is_query`. A name with
/// accents and one without share a key; two with different accents do not.
fn list_name_keys(text: &str, is_query: bool) -> Vec<Key> {
    let name = Name::parse(text);
    let unaccented = name.without_accents();
    let kind = if (unaccented == name) == is_query { KeyKind::StrippedName } else { KeyKind::Name };
    let mut keys = vec![
        (Precision::Exact, KeyKind::Name, text.trim().nfc().collect()),
        (Precision::Normalized, KeyKind::Name, name.join_words()),
    ];
    for (precision, kind, name) in
        [(Precision::Reordered, KeyKind::Name, name), (Precision::Unaccented, kind, unaccented)]
    {
        keys.extend(name.list_orders().into_iter().map(|order| (precision, kind, order)));
    }
    keys
}

#[cfg(test)]
mod tests {
    use super::*;

    fn create_resolver() -> Resolver {
        let students = [
            ("Cy Núñez", "1"),
            ("vanlooida", "4103"),
            ("Bo Li", "003"),
            ("Bo Li", "4"),
            ("Lê Hùng", "5"),
            ("Lê Hưng", "6"),
            ("Wang, Li", "7"),
            ("Li, Wang", "8"),
            ("Søren Łukasz", "9"),
        ];
        let students = students.map(|(name, id)| Student::from_name_and_id(name, id));
        Resolver::from_iter(&students.each_ref().map(Identity::from_student))
    }

    #[test]
    fn a_query_resolves_to_its_closest_matches() {
        let resolver = create_resolver();
        for (query, expected) in [
            ("NUNEZ, Cy", &[0][..]),
            ("Ida van Loo", &[1]),
            ("van Loo, Ída", &[1]),
            ("#3.0", &[2]),
            ("bo li", &[2, 3]),
            ("Lê Hùng", &[4]),
            ("Hu\u{31b}ng Lê", &[5]),
            ("Le Hung", &[4, 5]),
            ("Lê Húng", &[]),
            ("Li Wang", &[6]),
            ("wangli", &[6, 7]),
            ("Soren Lukasz", &[8]),
            ("Cy", &[]),
            ("", &[]),
        ] {
            let indices = match resolver.resolve(query) {
                Resolution::Several(indices) => indices,
                other => Vec::from_iter(other.to_index()),
            };
            assert_eq!(indices, expected, "{query}");
        }
    }

    #[test]
    fn near_misses_are_misspellings_and_parts_of_names() {
        let resolver = create_resolver();
        for (query, expected) in [
            ("Cy Nunes", &[0][..]),
            ("Cy", &[0]),
            ("Ida", &[1]),
            ("Ida van Lo", &[1]),
            ("Ida van Loo fixed", &[1]),
            ("4130", &[1]),
            ("Ana Quill", &[]),
        ] {
            assert_eq!(resolver.find_near_misses(query, true, |_| true), expected, "{query}");
        }
        assert_eq!(resolver.find_near_misses("4130", false, |_| true), [0; 0]);
    }
}
