//! The teaching solution, narrated for the visualizer.

use kata_trace::{Picture, Recorder, full_tree};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<usize> {
    (1..=5).collect()
}

pub fn narrate(recorder: &mut Recorder, pairs: usize) -> Vec<String> {
    recorder.begin(format!("n = {pairs}"), Picture::rows().empty_row("text"));
    recorder.brute_force(full_tree(2, 2 * pairs), "either character in every place");
    let mut found = Vec::new();
    extend(recorder, pairs, &mut String::new(), &mut found);
    found
}

fn extend(recorder: &mut Recorder, pairs: usize, text: &mut String, found: &mut Vec<String>) {
    let (opened, closed) = (text.matches('(').count(), text.matches(')').count());
    recorder.call(format!("extend(opened = {opened}, closed = {closed})"), |recorder| {
        if text.len() == 2 * pairs {
            found.push(text.clone());
            recorder.solution(&text);
            return;
        }
        let choices = [
            ('(', opened < pairs, "would be one pair too many"),
            (')', closed < opened, "has nothing to close"),
        ];
        for (character, is_allowed, objection) in choices {
            recorder.attempt(character);
            if !is_allowed {
                recorder.conflict(objection);
                continue;
            }
            text.push(character);
            recorder.valid().place().push("text", character);
            extend(recorder, pairs, text, found);
            text.pop();
            recorder.backtrack();
        }
    });
}
