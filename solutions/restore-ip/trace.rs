//! The teaching solution, narrated: no branch goes deeper than four numbers.

use kata_trace::{Look, Picture, Recorder, full_tree};

pub fn examples() -> Vec<String> {
    ["1001", "10203", "172010", "2552560", "19216811"].map(String::from).into()
}

pub fn narrate(recorder: &mut Recorder, digits: String) -> Vec<String> {
    recorder.begin(&digits, Picture::rows().row("digits", digits.chars()).empty_row("numbers"));
    recorder.brute_force(full_tree(3, 4), "any of three lengths for each number");
    let mut search = Search { digits: &digits, numbers: Vec::new(), found: Vec::new() };
    search.cut(recorder, 0);
    search.found
}

struct Search<'a> {
    digits: &'a str,
    numbers: Vec<&'a str>,
    found: Vec<String>,
}

impl Search<'_> {
    fn cut(&mut self, recorder: &mut Recorder, start: usize) {
        let rest = &self.digits[start..];
        let cells = |length: usize| (start..start + length).map(|at| ("digits", at));
        recorder.call(format!("cut(rest = {rest:?})"), |recorder| {
            if self.numbers.len() == 4 {
                if rest.is_empty() {
                    recorder.solution(self.numbers.join("."));
                    self.found.push(self.numbers.join("."));
                } else {
                    let reason = format!("there are four numbers, and {rest:?} is left over");
                    recorder.prune(reason).at(cells(rest.len()));
                }
                return;
            }
            if rest.is_empty() {
                recorder.note("the digits have run out before the fourth number");
            }
            for length in 1..=rest.len().min(3) {
                let piece = &rest[..length];
                recorder.attempt(piece).at(cells(length));
                if length > 1 && piece.starts_with('0') {
                    recorder.conflict("has a leading zero");
                    continue;
                }
                if piece.parse::<u8>().is_err() {
                    recorder.conflict("is over 255");
                    continue;
                }
                recorder.valid().place().push("numbers", piece);
                for cell in cells(length) {
                    recorder.look(cell, Look::Colour(self.numbers.len()));
                }
                self.numbers.push(piece);
                self.cut(recorder, start + length);
                self.numbers.pop();
                recorder.backtrack();
            }
        });
    }
}
