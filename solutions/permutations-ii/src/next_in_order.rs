//! No recursion: start from the sorted order, and step to the next one in dictionary order.

pub fn distinct_permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut order = items.to_vec();
    order.sort_unstable();
    let mut found = vec![order.clone()];
    // After the last rise comes a falling tail, which has no later order of its own.
    while let Some(rise) = order.windows(2).rposition(|pair| pair[0] < pair[1]) {
        order[rise + 1..].reverse();
        let next_larger = order[rise + 1..].partition_point(|&item| item <= order[rise]);
        order.swap(rise, rise + 1 + next_larger);
        found.push(order.clone());
    }
    found
}
