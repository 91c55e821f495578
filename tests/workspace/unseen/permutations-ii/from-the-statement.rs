// passes
use std::collections::HashSet;

pub fn distinct_permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut lines = HashSet::from([Vec::new()]);
    for &item in items {
        lines = lines
            .iter()
            .flat_map(|line| {
                (0..=line.len()).map(move |at| [&line[..at], &[item], &line[at..]].concat())
            })
            .collect();
    }
    lines.into_iter().collect()
}
