//! Count the copies of each value, and decide for each value in turn how many to take.

use std::collections::BTreeMap;

pub fn combination_sum_ii(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut stock = BTreeMap::new();
    for &candidate in candidates {
        *stock.entry(candidate).or_insert(0) += 1;
    }
    let mut found = Vec::new();
    decide(&Vec::from_iter(stock), target, &mut Vec::new(), &mut found);
    found
}

/// `stock` holds each undecided value with its number of copies, the smallest value first.
fn decide(stock: &[(u32, u32)], left: u32, path: &mut Vec<u32>, found: &mut Vec<Vec<u32>>) {
    if left == 0 {
        found.push(path.clone());
        return;
    }
    let Some((&(value, copies), rest)) = stock.split_first() else {
        return;
    };
    if value > left {
        return;
    }
    let before = path.len();
    for taken in 0..=copies.min(left / value) {
        // Choose.
        path.resize(before + taken as usize, value);
        // Explore.
        decide(rest, left - taken * value, path, found);
        // Un-choose.
        path.truncate(before);
    }
}
