// passes
use std::collections::VecDeque;

pub fn all_paths(successors: &[Vec<usize>]) -> Vec<Vec<usize>> {
    let mut out = vec![];
    let mut queue = VecDeque::from([vec![0]]);
    while let Some(p) = queue.pop_front() {
        let v = p[p.len() - 1];
        for &w in &successors[v] {
            queue.push_back([&p[..], &[w]].concat());
        }
        if v + 1 == successors.len() {
            out.push(p);
        }
    }
    out
}
