//! Decide for each value how many copies to take. Repeats cannot arise, so nothing is skipped.

pub fn distinct_subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut sorted = items.to_vec();
    sorted.sort_unstable();
    let runs: Vec<&[i32]> = sorted.chunk_by(i32::eq).collect();
    let mut found = Vec::new();
    decide(&runs, &mut Vec::new(), &mut found);
    found
}

fn decide(runs: &[&[i32]], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    let Some((run, rest)) = runs.split_first() else {
        found.push(path.clone());
        return;
    };
    for copies in 0..=run.len() {
        // Choose.
        path.extend(&run[..copies]);
        // Explore.
        decide(rest, path, found);
        // Un-choose.
        path.truncate(path.len() - copies);
    }
}
