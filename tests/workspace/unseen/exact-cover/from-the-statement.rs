// passes
use std::collections::{BTreeSet, HashSet};

pub fn count_covers(items: usize, options: &[Vec<usize>]) -> u64 {
    let sets: Vec<HashSet<usize>> =
        options.iter().map(|option| option.iter().copied().collect()).collect();
    let mut todo: Vec<(BTreeSet<usize>, Vec<&HashSet<usize>>)> =
        vec![((0..items).collect(), sets.iter().collect())];
    let mut count = 0;
    while let Some((open, live)) = todo.pop() {
        let Some(item) = open.last() else {
            count += 1;
            continue;
        };
        for chosen in live.iter().filter(|option| option.contains(item)) {
            todo.push((
                open.iter().copied().filter(|other| !chosen.contains(other)).collect(),
                live.iter().copied().filter(|other| other.is_disjoint(chosen)).collect(),
            ));
        }
    }
    count
}
