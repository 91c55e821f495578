//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder};

const KEYS: [&str; 8] = ["abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"];

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<String> {
    ["7", "23", "228"].map(String::from).into()
}

pub fn narrate(recorder: &mut Recorder, digits: String) -> Vec<String> {
    let keys: Vec<&str> = digits.bytes().map(|digit| KEYS[usize::from(digit - b'2')]).collect();
    let picture =
        Picture::rows().row("digits", digits.chars()).row("letters", &keys).empty_row("word");
    recorder.begin(format!("{digits:?}"), picture);
    let mut found = Vec::new();
    spell(recorder, &keys, &mut String::new(), &mut found);
    found
}

fn spell(recorder: &mut Recorder, keys: &[&str], word: &mut String, found: &mut Vec<String>) {
    let place = word.len();
    recorder.call(format!("spell(word = {word:?})"), |recorder| {
        let Some(letters) = keys.get(place) else {
            found.push(word.clone());
            recorder.solution(format!("{word:?}"));
            return;
        };
        for letter in letters.chars() {
            word.push(letter);
            recorder.choose(letter).at([("letters", place)]);
            recorder.look(("digits", place), Look::Chosen).push("word", letter);
            spell(recorder, keys, word, found);
            word.pop();
            recorder.backtrack();
        }
    });
}
