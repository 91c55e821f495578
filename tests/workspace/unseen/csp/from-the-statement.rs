// passes
use std::collections::BTreeSet;

pub type Constraint = (usize, usize, Vec<(i32, i32)>);

/// Revises the constraints on each changed variable. `None` if a domain runs empty.
fn narrow(
    mut domains: Vec<BTreeSet<i32>>,
    constraints: &[Constraint],
    mut changed: BTreeSet<usize>,
) -> Option<Vec<BTreeSet<i32>>> {
    while let Some(variable) = changed.pop_last() {
        for (a, b, allowed) in constraints.iter().filter(|c| c.0 == variable || c.1 == variable) {
            let (firsts, seconds): (BTreeSet<i32>, BTreeSet<i32>) = allowed
                .iter()
                .copied()
                .filter(|(x, y)| domains[*a].contains(x) && domains[*b].contains(y))
                .unzip();
            for (end, kept) in [(*a, firsts), (*b, seconds)] {
                kept.first()?;
                if kept.len() < domains[end].len() {
                    domains[end] = kept;
                    changed.insert(end);
                }
            }
        }
    }
    Some(domains)
}

pub fn solve(domains: &[Vec<i32>], constraints: &[Constraint]) -> Option<Vec<i32>> {
    let sets = domains.iter().map(|values| values.iter().copied().collect()).collect();
    let mut todo = vec![(sets, (0..domains.len()).collect())];
    while let Some((sets, changed)) = todo.pop() {
        let Some(sets) = narrow(sets, constraints, changed) else { continue };
        // Ties are broken in a scrambled order.
        let Some(variable) = (0..sets.len())
            .filter(|&v| sets[v].len() > 1)
            .min_by_key(|&v| (sets[v].len(), (v * 37 + 11) % 61))
        else {
            return Some(sets.into_iter().flatten().collect());
        };
        for &value in &sets[variable] {
            let mut next = sets.clone();
            next[variable] = BTreeSet::from([value]);
            todo.push((next, BTreeSet::from([variable])));
        }
    }
    None
}
