//! Keeps the domains arc consistent with AC-3, and guesses in the smallest one.

use std::collections::{HashSet, VecDeque};

pub type Constraint = (usize, usize, Vec<(i32, i32)>);

pub fn solve(domains: &[Vec<i32>], constraints: &[Constraint]) -> Option<Vec<i32>> {
    let mut arcs = Vec::new();
    for &(first, second, ref allowed) in constraints {
        let flipped = allowed.iter().map(|&(left, right)| (right, left));
        arcs.push(Arc { from: first, to: second, allowed: allowed.iter().copied().collect() });
        arcs.push(Arc { from: second, to: first, allowed: flipped.collect() });
    }
    let mut domains = domains.to_vec();
    propagate(&arcs, &mut domains, arcs.iter().collect())?;
    search(&arcs, &domains)
}

/// A constraint seen from one side: each value of `from` needs a partner among those of `to`.
struct Arc {
    from: usize,
    to: usize,
    allowed: HashSet<(i32, i32)>,
}

/// `domains` are arc consistent.
fn search(arcs: &[Arc], domains: &[Vec<i32>]) -> Option<Vec<i32>> {
    let undecided = (0..domains.len()).filter(|&variable| domains[variable].len() > 1);
    let Some(variable) = undecided.min_by_key(|&variable| domains[variable].len()) else {
        return Some(domains.concat());
    };
    domains[variable].iter().find_map(|&value| {
        // Choose, in a copy, so that there is nothing to un-choose.
        let mut narrowed = domains.to_vec();
        narrowed[variable] = vec![value];
        propagate(arcs, &mut narrowed, arcs_into(arcs, variable).collect())?;
        // Explore.
        search(arcs, &narrowed)
    })
}

/// AC-3: removes values that have no partner, until all have one. `None` if a domain runs empty.
fn propagate<'a>(
    arcs: &'a [Arc],
    domains: &mut [Vec<i32>],
    mut queue: VecDeque<&'a Arc>,
) -> Option<()> {
    while let Some(arc) = queue.pop_front() {
        let has_partner = |&value: &i32| {
            domains[arc.to].iter().any(|&other| arc.allowed.contains(&(value, other)))
        };
        let kept: Vec<i32> = domains[arc.from].iter().copied().filter(has_partner).collect();
        if kept.is_empty() {
            return None;
        }
        if kept.len() < domains[arc.from].len() {
            domains[arc.from] = kept;
            queue.extend(arcs_into(arcs, arc.from));
        }
    }
    Some(())
}

fn arcs_into(arcs: &[Arc], variable: usize) -> impl Iterator<Item = &Arc> {
    arcs.iter().filter(move |arc| arc.to == variable)
}
