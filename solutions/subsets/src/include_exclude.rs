//! Ask of each item in turn: in or out? The leaves of that tree are the subsets.

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut found = Vec::new();
    decide(items, &mut Vec::new(), &mut found);
    found
}

fn decide(undecided: &[i32], path: &mut Vec<i32>, found: &mut Vec<Vec<i32>>) {
    let Some((&item, rest)) = undecided.split_first() else {
        found.push(path.clone());
        return;
    };
    // Choose.
    path.push(item);
    // Explore.
    decide(rest, path, found);
    // Un-choose, and explore without the item.
    path.pop();
    decide(rest, path, found);
}
