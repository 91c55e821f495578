// fails: missing-undo
use std::collections::HashSet;

#[derive(Default)]
struct State {
    seen: HashSet<i32>,
    order: Vec<i32>,
    found: Vec<Vec<i32>>,
}

impl State {
    fn extend(&mut self, items: &[i32]) {
        for &x in items {
            if !self.seen.insert(x) {
                continue;
            }
            self.order.push(x);
            if self.order.len() == items.len() {
                self.found.push(self.order.clone());
                self.order.pop();
                continue;
            }
            self.extend(items);
            self.order.pop();
            self.seen.remove(&x);
        }
    }
}

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    if items.is_empty() {
        return vec![vec![]];
    }
    let mut s = State::default();
    s.extend(items);
    s.found
}
