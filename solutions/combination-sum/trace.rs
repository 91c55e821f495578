//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder, full_tree};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<(Vec<u32>, u32)> {
    vec![(vec![1, 2], 3), (vec![4, 6], 7), (vec![3, 2, 7], 9), (vec![2, 3, 5, 7], 14)]
}

pub fn narrate(recorder: &mut Recorder, (candidates, target): (Vec<u32>, u32)) -> Vec<Vec<u32>> {
    let picture = Picture::rows().row("candidates", &candidates).empty_row("path");
    recorder.begin(format!("{target} from {candidates:?}"), picture);
    let longest = candidates.iter().min().map_or(0, |&least| target.div_ceil(least) as usize);
    let method = "any candidate in every place, up to the longest path";
    recorder.brute_force(full_tree(candidates.len(), longest), method);
    let mut search = Search { candidates, path: Vec::new(), found: Vec::new() };
    search.extend(recorder, 0, target);
    search.found
}

struct Search {
    candidates: Vec<u32>,
    path: Vec<u32>,
    found: Vec<Vec<u32>>,
}

impl Search {
    fn extend(&mut self, recorder: &mut Recorder, start: usize, left: u32) {
        recorder.call(
            format!("extend({:?}, left = {left})", &self.candidates[start..]),
            |recorder| {
                if left == 0 {
                    self.found.push(self.path.clone());
                    recorder.solution(format!("{:?}", self.path));
                    return;
                }
                for i in start..self.candidates.len() {
                    let candidate = self.candidates[i];
                    recorder.attempt(candidate).at([("candidates", i)]);
                    if candidate > left {
                        recorder.conflict(format!("is more than the {left} left"));
                        continue;
                    }
                    self.path.push(candidate);
                    recorder.valid().place().push("path", candidate);
                    for earlier in start..i {
                        recorder.look(("candidates", earlier), Look::Dim);
                    }
                    self.extend(recorder, i, left - candidate);
                    self.path.pop();
                    recorder.backtrack();
                }
            },
        );
    }
}
