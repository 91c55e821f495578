//! The teaching solution, narrated: a dead end is searched once, and pruned ever after.

use kata_trace::{Look, Picture, Recorder};

pub fn examples() -> Vec<(String, Vec<String>)> {
    let inputs = [
        ("nowhere", "no now here where nowhere"),
        ("seasons", "sea son season"),
        ("aaaaaab", "a aa aaa"),
        ("aaaaaaaab", "a aa aaaaaab"),
    ];
    inputs.map(|(text, words)| (text.into(), words.split(' ').map(String::from).collect())).into()
}

pub fn narrate(recorder: &mut Recorder, (text, words): (String, Vec<String>)) -> Vec<String> {
    let picture = Picture::rows().row("text", text.chars()).row("words", &words).empty_row("path");
    recorder.begin(&text, picture);
    recorder.brute_force(attempts_without_memory(&text, &words), "no memory of dead ends");
    let mut search =
        Search { text: &text, words: &words, dead_ends: vec![], path: vec![], found: vec![] };
    search.cut(recorder, 0);
    search.found
}

struct Search<'a> {
    text: &'a str,
    words: &'a [String],
    dead_ends: Vec<usize>,
    path: Vec<&'a str>,
    found: Vec<String>,
}

impl Search<'_> {
    fn cut(&mut self, recorder: &mut Recorder, start: usize) -> bool {
        let rest = &self.text[start..];
        recorder.call(format!("cut(rest = {rest:?})"), |recorder| {
            if rest.is_empty() {
                recorder.solution(self.path.join(" "));
                self.found.push(self.path.join(" "));
                return true;
            }
            if self.dead_ends.contains(&start) {
                recorder.prune(format!("{rest:?} is a known dead end")).at([("text", start)]);
                return false;
            }
            let mut has_sentence = false;
            for (index, word) in self.words.iter().enumerate() {
                recorder.attempt(word).at([("words", index), ("text", start)]);
                if !rest.starts_with(word) {
                    recorder.conflict(format!("is not how {rest:?} begins"));
                    continue;
                }
                recorder.valid().place().push("path", word);
                for letter in start..start + word.len() {
                    recorder.look(("text", letter), Look::Chosen);
                }
                self.path.push(word);
                has_sentence |= self.cut(recorder, start + word.len());
                self.path.pop();
                recorder.backtrack();
            }
            if !has_sentence {
                self.dead_ends.push(start);
                recorder.note(format!("{rest:?} cannot be cut, and that is remembered"));
                recorder.watch("dead ends", self.dead_ends.len());
            }
            has_sentence
        })
    }
}

fn attempts_without_memory(text: &str, words: &[String]) -> f64 {
    let mut from = vec![0.0; text.len() + 1];
    for start in (0..text.len()).rev() {
        let fitting = words.iter().filter(|word| text[start..].starts_with(*word));
        from[start] =
            words.len() as f64 + fitting.map(|word| from[start + word.len()]).sum::<f64>();
    }
    from[0]
}
