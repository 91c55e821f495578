// passes
use std::cmp::Reverse;

/// Keeps only the loads that no other load beats in both weight and value.
pub fn best_load(items: &[(u64, u64)], capacity: u64) -> Vec<usize> {
    let mut front = vec![(0, 0, 0u64)];
    for (index, &(weight, value)) in items.iter().enumerate().rev() {
        let heavier: Vec<_> = front
            .iter()
            .map(|&(w, v, set)| (w + weight, v + value, set | 1 << index))
            .filter(|load| load.0 <= capacity)
            .collect();
        front.extend(heavier);
        front.sort_by_key(|&(w, v, set)| (w, Reverse((v, set))));
        front.dedup_by(|later, kept| later.1 <= kept.1);
    }
    let set = front.last().unwrap().2;
    (0..items.len()).rev().filter(|index| set >> index & 1 == 1).collect()
}
