//! The teaching solution, narrated: each call shows the finished sum and the open term.

use kata_trace::{Look, Picture, Recorder};

pub fn examples() -> Vec<(String, i64)> {
    [("23", 6), ("105", 5), ("234", -10), ("1234", 10)]
        .map(|(digits, to)| (digits.into(), to))
        .into()
}

pub fn narrate(recorder: &mut Recorder, (digits, target): (String, i64)) -> Vec<String> {
    let picture = Picture::rows().row("digits", digits.chars()).empty_row("text");
    recorder.begin(format!("{digits} = {target}"), picture);
    let mut search = Search { digits: &digits, target, steps: Vec::new(), found: Vec::new() };
    search.extend(recorder, 0, 0, 0);
    search.found
}

struct Search<'a> {
    digits: &'a str,
    target: i64,
    /// Each is a number with the operator before it.
    steps: Vec<String>,
    found: Vec<String>,
}

impl Search<'_> {
    fn extend(&mut self, recorder: &mut Recorder, start: usize, sum: i64, term: i64) {
        let rest = &self.digits[start..];
        recorder.call(format!("extend({rest:?}, sum = {sum}, term = {term})"), |recorder| {
            if rest.is_empty() {
                return self.finish(recorder, sum + term);
            }
            let mut number = 0;
            for (index, digit) in rest.bytes().enumerate() {
                let cells = || (start..=start + index).map(|at| ("digits", at));
                if index > 0 && rest.starts_with('0') {
                    recorder.prune("a longer number would have a leading zero").at(cells());
                    break;
                }
                number = 10 * number + i64::from(digit - b'0');
                let choices: &[(&str, i64, i64)] = if start == 0 {
                    &[("", 0, number)]
                } else {
                    let value = sum + term;
                    &[("+", value, number), ("-", value, -number), ("*", sum, term * number)]
                };
                for &(operator, sum, term) in choices {
                    let step = format!("{operator}{number}");
                    recorder.choose(&step).at(cells()).push("text", &step);
                    for cell in cells() {
                        recorder.look(cell, Look::Chosen);
                    }
                    self.steps.push(step);
                    self.extend(recorder, start + index + 1, sum, term);
                    self.steps.pop();
                    recorder.backtrack();
                }
            }
        });
    }

    fn finish(&mut self, recorder: &mut Recorder, value: i64) {
        let text = self.steps.concat();
        if value == self.target {
            recorder.solution(&text);
            self.found.push(text);
        } else {
            recorder.note(format!("{text} comes to {value}, not {}", self.target));
        }
    }
}
