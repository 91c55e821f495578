//! The teaching solution, narrated for the visualizer.

use kata_trace::{Look, Picture, Recorder};

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<(Vec<u32>, u32)> {
    vec![
        (vec![1, 1, 2], 3),
        (vec![2, 1, 4, 2, 1], 5),
        (vec![1; 7], 4),
        (vec![3, 2, 3, 1, 2, 4, 3], 9),
    ]
}

pub fn narrate(recorder: &mut Recorder, (candidates, target): (Vec<u32>, u32)) -> Vec<Vec<u32>> {
    let mut rising = candidates.clone();
    rising.sort_unstable();
    let picture = Picture::rows().row("sorted", &rising).empty_row("path");
    recorder.begin(format!("{target} from {candidates:?}"), picture);
    recorder.brute_force((rising.len() as f64).exp2() - 1.0, "every subset of the candidates");
    let mut search = Search { rising, path: Vec::new(), found: Vec::new() };
    search.extend(recorder, 0, target);
    search.found
}

struct Search {
    rising: Vec<u32>,
    path: Vec<u32>,
    found: Vec<Vec<u32>>,
}

impl Search {
    fn extend(&mut self, recorder: &mut Recorder, start: usize, left: u32) {
        recorder.call(format!("extend(start = {start}, left = {left})"), |recorder| {
            if left == 0 {
                self.found.push(self.path.clone());
                recorder.solution(format!("{:?}", self.path));
                return;
            }
            for i in start..self.rising.len() {
                let candidate = self.rising[i];
                recorder.attempt(candidate).at([("sorted", i)]);
                if candidate > left {
                    recorder
                        .conflict(format!("is more than the {left} left, as is any after it"))
                        .along((i..self.rising.len()).map(|later| ("sorted", later)));
                    break;
                }
                if i > start && candidate == self.rising[i - 1] {
                    recorder
                        .conflict("was tried at this level already")
                        .against([("sorted", i - 1)]);
                    continue;
                }
                self.path.push(candidate);
                recorder.valid().place().look(("sorted", i), Look::Chosen).push("path", candidate);
                self.extend(recorder, i + 1, left - candidate);
                self.path.pop();
                recorder.backtrack();
            }
        });
    }
}
