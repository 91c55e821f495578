// fails: no-pruning
pub fn best_load(items: &[(u64, u64)], capacity: u64) -> Vec<usize> {
    let mut best = vec![(0, 0_u64); capacity as usize + 1];
    for (index, &(weight, value)) in items.iter().enumerate() {
        for room in (weight as usize..best.len()).rev() {
            let (packed, set) = best[room - weight as usize];
            best[room] = best[room].max((packed + value, set | 1 << index));
        }
    }
    (0..items.len()).filter(|index| best[capacity as usize].1 >> index & 1 == 1).collect()
}
