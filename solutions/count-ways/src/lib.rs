//! The recursion of Combination Sum, which returns a count and remembers it.

use std::collections::HashMap;

pub fn count_ways(candidates: &[u32], target: u32) -> u64 {
    Counter { candidates, memo: HashMap::new() }.ways(0, target)
}

struct Counter<'a> {
    candidates: &'a [u32],
    /// The result of every call so far, by its arguments.
    memo: HashMap<(usize, u32), u64>,
}

impl Counter<'_> {
    /// The ways to make `remaining` from the candidates at `index` and after it.
    fn ways(&mut self, index: usize, remaining: u32) -> u64 {
        if remaining == 0 {
            return 1;
        }
        let Some(&candidate) = self.candidates.get(index) else {
            return 0;
        };
        let question = (index, remaining);
        if let Some(&known) = self.memo.get(&question) {
            return known;
        }
        // Either this candidate is done with, or it is taken and may be taken again.
        let mut total = self.ways(index + 1, remaining);
        if candidate <= remaining {
            total += self.ways(index, remaining - candidate);
        }
        self.memo.insert(question, total);
        total
    }
}
