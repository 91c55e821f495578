//! The texts that a solution is tried on.

use kata_judge::domain::items;
use kata_judge::{Cases, Stage};

const EXAMPLES: &[&str] = &["noon", "été"];
const THREE_LETTERS: &[&str] =
    &["abc", "abca", "abcb", "abac", "abcba", "abcab", "abcda", "abccba", "abcdba", "aabcaa"];
const NOT_LOWER_CASE: &[&str] = &["Aa", "aBa", "121", "a a", " a", "a,a", "a|a", "a.", "#a#"];
const NOT_ASCII: &[&str] = &["é", "éé", "éè", "aéa", "aéb", "日本日", "🦀🦀"];

/// Chars that agree in their low bits or look alike, and some that make tempting markers.
const ODD_CHARS: &[&str] = &[
    "aš",
    "\u{1f980}\u{f980}",
    "éÉé",
    "e\u{301}e",
    "\0a\0\0",
    "a\n\n\t\r",
    "\u{10ffff}\u{fffd}\u{10ffff}",
    "!\"#$%&'()*+,-.",
    "/:;<=>?@[\\]^_`",
    "^{|}~$$",
];
const LONG: &[&str] = &[
    "abcdefghijklmn",
    "abcdefggfedcba",
    "abcdefgfedcbax",
    "abcdefgxfedcba",
    "abcdxfggfedcba",
    "axcdefggfedcba",
    "ababababababab",
    "aabbaabaabbbaa",
    "🦀é日aé🦀🦀🦀🦀éa日é🦀",
];

pub fn add_all(cases: &mut Cases<String>) {
    let mut add = |stage, texts: &[&str]| cases.add(stage, texts.iter().map(ToString::to_string));
    // Plain texts go first, so that an accent shows in a message only where it matters.
    let two_letters = items::all_lists(&["a", "b"], 1..=5);
    two_letters.iter().for_each(|letters| add(Stage::Small, &[&letters.concat()]));
    add(Stage::Examples, EXAMPLES);
    for texts in [THREE_LETTERS, NOT_LOWER_CASE, NOT_ASCII] {
        add(Stage::Small, texts);
    }
    add(Stage::Edges, ODD_CHARS);
    add(Stage::Edges, LONG);
    add(Stage::Speed, &["aaaaaaabaaaaaa", "aaaaaaaaaaaaaa"]);
}
