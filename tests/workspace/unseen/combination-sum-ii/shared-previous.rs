// fails: duplicates
struct Search {
    sorted: Vec<u32>,
    previous: Option<u32>,
    path: Vec<u32>,
    out: Vec<Vec<u32>>,
}

impl Search {
    fn run(&mut self, from: usize, left: u32) {
        if left == 0 {
            self.out.push(self.path.clone());
            return;
        }
        for i in from..self.sorted.len() {
            let v = self.sorted[i];
            if v > left {
                break;
            }
            if self.previous == Some(v) {
                continue;
            }
            self.previous = Some(v);
            self.path.push(v);
            self.run(i + 1, left - v);
            self.previous = self.path.pop();
        }
    }
}

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut sorted = candidates.to_vec();
    sorted.sort_unstable();
    let mut s = Search { sorted, previous: None, path: vec![], out: vec![] };
    s.run(0, target);
    s.out
}
