//! One row is both the path and the pool: its first places are settled, and the rest are unused.

pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut found = Vec::new();
    settle(&mut items.to_vec(), 0, &mut found);
    found
}

fn settle(row: &mut [i32], place: usize, found: &mut Vec<Vec<i32>>) {
    if place == row.len() {
        found.push(row.to_vec());
        return;
    }
    for i in place..row.len() {
        // Choose.
        row.swap(place, i);
        // Explore.
        settle(row, place + 1, found);
        // Un-choose.
        row.swap(place, i);
    }
}
