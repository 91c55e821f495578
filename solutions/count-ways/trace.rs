//! The teaching solution, narrated: the memo is a table, and a remembered count cuts off a branch.

use std::collections::HashMap;

use kata_trace::{Look, Picture, Recorder};

/// A wider memo is not drawn.
const LARGEST_DRAWN: u32 = 24;

pub fn examples() -> Vec<(Vec<u32>, u32)> {
    vec![(vec![1, 2, 5], 5), (vec![4, 2], 7), (vec![1, 2, 3], 8), (vec![1, 2, 3, 4], 14)]
}

pub fn narrate(recorder: &mut Recorder, (candidates, target): (Vec<u32>, u32)) -> u64 {
    let is_drawn = target <= LARGEST_DRAWN;
    let picture = Picture::rows().row("candidates", &candidates);
    let picture = if is_drawn {
        let blank = |picture: Picture, &candidate: &u32| {
            picture.row(row_name(candidate), vec!["·"; target as usize])
        };
        candidates.iter().fold(picture.row("remaining", 1..=target), blank)
    } else {
        picture
    };
    recorder.begin(format!("{candidates:?} to {target}"), picture);
    recorder.brute_force(
        choices_without_a_memo(&candidates, target),
        "the same recursion with no memo",
    );
    let mut counter = Counter { candidates, memo: HashMap::new(), is_drawn, stored: Vec::new() };
    let total = counter.ways(recorder, 0, target);
    recorder.solution(format!("the count is {total}"));
    total
}

struct Counter {
    candidates: Vec<u32>,
    memo: HashMap<(usize, u32), u64>,
    is_drawn: bool,
    /// The memo's keys, oldest first.
    stored: Vec<(usize, u32)>,
}

impl Counter {
    fn ways(&mut self, recorder: &mut Recorder, index: usize, remaining: u32) -> u64 {
        recorder.call(format!("ways(index = {index}, remaining = {remaining})"), |recorder| {
            if remaining == 0 {
                recorder.note("nothing remains: that is 1 way");
                return 1;
            }
            let Some(&candidate) = self.candidates.get(index) else {
                recorder.note(format!("no candidate is left to make {remaining}: 0 ways"));
                return 0;
            };
            let name = row_name(candidate);
            let cell = self.is_drawn.then_some((name.as_str(), remaining as usize - 1));
            if let Some(&known) = self.memo.get(&(index, remaining)) {
                recorder.prune(format!("asked before: the memo says {known}")).at(cell);
                return known;
            }
            let mut total = self.branch(recorder, "no ", index, (index + 1, remaining));
            if candidate <= remaining {
                total += self.branch(recorder, "+", index, (index, remaining - candidate));
            }
            self.memo.insert((index, remaining), total);
            self.stored.push((index, remaining));
            recorder.note(format!("remember {total} for making {remaining} {name}")).at(cell);
            recorder.watch("remembered", self.memo.len());
            self.draw_since(recorder, self.stored.len() - 1);
            total
        })
    }

    fn branch(
        &mut self,
        recorder: &mut Recorder,
        prefix: &str,
        index: usize,
        next: (usize, u32),
    ) -> u64 {
        let stored_before = self.stored.len();
        recorder.choose(format!("{prefix}{}", self.candidates[index])).at([("candidates", index)]);
        let ways = self.ways(recorder, next.0, next.1);
        // Backtracking wipes what the branch drew, but the memo outlives the branch.
        recorder.backtrack();
        self.draw_since(recorder, stored_before);
        ways
    }

    fn draw_since(&self, recorder: &mut Recorder, first: usize) {
        for question @ &(index, remaining) in self.stored[first..].iter().filter(|_| self.is_drawn)
        {
            let name = row_name(self.candidates[index]);
            recorder.draw(
                (name.as_str(), remaining as usize - 1),
                self.memo[question],
                Look::Chosen,
            );
        }
    }
}

/// Names the memo's row for this candidate and those after it.
fn row_name(candidate: u32) -> String {
    format!("from {candidate} on")
}

fn choices_without_a_memo(candidates: &[u32], target: u32) -> f64 {
    let mut choices = vec![0.0; target as usize + 1];
    for &candidate in candidates.iter().rev() {
        for remaining in 1..choices.len() {
            let taking = remaining.checked_sub(candidate as usize).map(|rest| 1.0 + choices[rest]);
            choices[remaining] += 1.0 + taking.unwrap_or(0.0);
        }
    }
    choices[target as usize]
}
