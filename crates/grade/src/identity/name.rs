//! Compares personal names across letter case, punctuation, word order and accents.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A longer name is compared only in its own word order.
const MAX_REORDERED_WORD_COUNT: usize = 8;
/// From each of these lengths on, one more edit still counts as a misspelling.
const MIN_LENGTHS_BY_EDIT_COUNT: [usize; 2] = [4, 10];
/// The shortest part of a name that is taken for a first or last name.
const MIN_PART_LENGTH: usize = 3;
/// Letters that Unicode does not decompose, each with its usual ASCII spelling.
const UNDECOMPOSED_LETTERS: [(char, &str); 6] =
    [('ø', "o"), ('ł', "l"), ('đ', "d"), ('ı', "i"), ('ß', "ss"), ('æ', "ae")];

/// In the languages whose dates the grader reads.
pub const GROUP_WORDS: [&str; 8] =
    ["team", "group", "gruppe", "groupe", "équipe", "grupo", "gruppo", "groep"];
/// How `Participant` starts in those languages.
const PARTICIPANT_PREFIXES: [&str; 4] = ["particip", "partecip", "teilnehm", "deelnem"];

/// The lowercase words of a name, with `Last, First` turned into `First Last`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Vec<String>);

impl Name {
    pub fn parse(text: &str) -> Self {
        let text = text.nfc().collect::<String>().to_lowercase();
        let is_separator =
            |character: char| !character.is_alphanumeric() && !is_combining_mark(character);
        let words = text.rsplit(',').flat_map(|part| part.split(is_separator));
        Self(words.filter(|word| !word.is_empty()).map(String::from).collect())
    }

    /// The words in order, separated by spaces.
    pub fn join_words(&self) -> String {
        self.0.join(" ")
    }

    pub fn without_accents(&self) -> Self {
        if self.0.iter().all(|word| word.is_ascii()) {
            return self.clone();
        }
        let strip_accents = |word: &String| {
            let letters = word.nfd().filter(|&character| !is_combining_mark(character)).nfc();
            let replace_letter =
                |word: String, (letter, plain): &(char, &str)| word.replace(*letter, plain);
            UNDECOMPOSED_LETTERS.iter().fold(letters.collect(), replace_letter)
        };
        Self(self.0.iter().map(strip_accents).collect())
    }

    /// The words without spaces, starting from each one in turn, and also sorted. Canvas writes
    /// `Ida van Loo` as one of these: `vanlooida`.
    pub fn list_orders(&self) -> Vec<String> {
        let words = &self.0;
        let starts = 0..words.len().min(MAX_REORDERED_WORD_COUNT);
        let mut orders =
            Vec::from_iter(starts.map(|start| words[start..].concat() + &words[..start].concat()));
        let mut sorted = words.clone();
        sorted.sort();
        orders.extend(Some(sorted.concat()).filter(|order| !order.is_empty()));
        orders.sort();
        orders.dedup();
        orders
    }

    /// Whether both can name one person: they are equal without accents, or one has further words,
    /// such as a middle name. That confirms a match by id, and is too weak to be a match itself.
    pub fn agrees_with(&self, other: &Self) -> bool {
        let (left, right) = (self.without_accents(), other.without_accents());
        let right_orders = right.list_orders();
        let is_part = |part: &Self, whole: &Self| part.0.len() > 1 && whole.contains_words(part);
        left.list_orders().iter().any(|order| right_orders.contains(order))
            || is_part(&left, &right)
            || is_part(&right, &left)
    }

    /// Whether one may be a misspelling or a part of the other. Both must be without accents.
    pub fn is_near(&self, other: &Self) -> bool {
        let (left, right) = (self.0.concat(), other.0.concat());
        let lengths = [&left, &right].map(|letters| letters.chars().count());
        let longest = lengths[0].max(lengths[1]);
        let max_edits = MIN_LENGTHS_BY_EDIT_COUNT.iter().filter(|&&min| longest >= min).count();
        let is_misspelling = || {
            let right_orders = other.list_orders();
            self.list_orders().iter().any(|left| {
                right_orders.iter().any(|right| strsim::osa_distance(left, right) <= max_edits)
            })
        };
        // Canvas's names have no spaces to mark their words.
        let is_affix = |part: &str, whole: &Self| {
            matches!(&whole.0[..], [word] if word.starts_with(part) || word.ends_with(part))
                && part.chars().count() >= MIN_PART_LENGTH
        };
        self.contains_words(other)
            || other.contains_words(self)
            || other.0.len() == 1 && self.has_run_of_words(&right)
            || is_affix(&left, other)
            || is_affix(&right, self)
            || (lengths[0].abs_diff(lengths[1]) <= max_edits && is_misspelling())
    }

    /// Whether both have digits, and not the same ones. Such names are numbered, not misspelled.
    pub fn has_other_number(&self, other: &Self) -> bool {
        let [left, right] = [self, other].map(|name| {
            String::from_iter(name.0.iter().flat_map(|word| word.matches(char::is_numeric)))
        });
        !left.is_empty() && !right.is_empty() && left != right
    }

    /// Whether some adjacent words of this name spell `letters`, in some order.
    fn has_run_of_words(&self, letters: &str) -> bool {
        let mut runs =
            (2..self.0.len().min(MAX_REORDERED_WORD_COUNT)).flat_map(|count| self.0.windows(count));
        runs.any(|run| Self(run.to_vec()).list_orders().iter().any(|order| order == letters))
    }

    fn contains_words(&self, part: &Self) -> bool {
        !part.0.is_empty() && part.0.iter().all(|word| self.0.contains(word))
    }
}

/// Whether `name` is what Canvas or Moodle calls every student under anonymous grading.
pub fn is_anonymous(name: &str) -> bool {
    let name = name.to_lowercase();
    name == "anon" || PARTICIPANT_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}

/// Whether `name` is evidently a group's, such as `Team 4`.
pub fn is_group_name(name: &str) -> bool {
    let name = name.to_lowercase();
    GROUP_WORDS.iter().any(|word| name.contains(word))
}

/// Whether `name` [agrees with](Name::agrees_with) one of `others`.
pub fn agrees_with_any(name: &str, others: &[String]) -> bool {
    let name = Name::parse(name);
    others.iter().any(|other| name.agrees_with(&Name::parse(other)))
}
