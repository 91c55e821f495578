//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<String> {
    ["été", "noon", "aaaa", "banana", "mississippi"].map(String::from).into()
}

pub fn narrate(recorder: &mut Recorder, text: String) -> Vec<Vec<String>> {
    let chars: Vec<char> = text.chars().collect();
    let shown = chars.iter().map(|letter| letter.escape_debug());
    recorder.begin(format!("{text:?}"), Picture::rows().row("text", shown).empty_row("path"));
    recorder.brute_force((chars.len() as f64).exp2() - 1.0, "every piece at every cut");
    let mut found = Vec::new();
    cut(recorder, &chars, 0, &mut Vec::new(), &mut found);
    found
}

fn cut(
    recorder: &mut Recorder,
    chars: &[char],
    start: usize,
    path: &mut Vec<String>,
    found: &mut Vec<Vec<String>>,
) {
    recorder.call(format!("cut(rest = {:?})", String::from_iter(&chars[start..])), |recorder| {
        if start == chars.len() {
            found.push(path.clone());
            recorder.solution(format!("{path:?}"));
            return;
        }
        for end in start + 1..=chars.len() {
            let piece = String::from_iter(&chars[start..end]);
            recorder.attempt(format!("{piece:?}")).at((start..end).map(|i| ("text", i)));
            let mut pairs = (start..end).zip((start..end).rev());
            if let Some((left, right)) = pairs.find(|&(left, right)| chars[left] != chars[right]) {
                recorder
                    .conflict(format!("has {:?} opposite {:?}", chars[left], chars[right]))
                    .against([("text", left), ("text", right)]);
                continue;
            }
            recorder.valid().place().push("path", piece.escape_debug());
            for i in start..end {
                recorder.look(("text", i), Look::Chosen);
            }
            path.push(piece);
            cut(recorder, chars, end, path, found);
            path.pop();
            recorder.backtrack();
        }
    });
}
