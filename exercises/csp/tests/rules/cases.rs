//! The problems that a solution is tried on.

use kata_judge::{Cases, Rng, Stage};

use super::puzzles::{
    Csp, build_australia, build_inequality, build_queens, build_zebra, filter_pairs,
};

const MAX_VARIABLES: usize = 60;
const MAX_CONSTRAINTS: usize = 100;

pub fn add_all(cases: &mut Cases<Csp>, rng: &mut Rng) {
    let one_pair = (vec![vec![1, 2]; 2], vec![(1, 0, vec![(1, 2)])]);
    let triangle =
        [(0, 1), (0, 2), (1, 2)].map(|(first, second)| build_inequality(first, second, &[1, 2]));
    cases.add(Stage::Examples, [one_pair, (vec![vec![1, 2]; 3], triangle.into())]);
    cases.add(Stage::Small, enumerate_tables());
    cases.add(Stage::Small, (1..=6).map(build_queens).chain([build_australia()]));
    cases.add(Stage::Small, (0..240).map(|index| generate_random(rng, 2 + index % 5, &[1, 2, 3])));
    let extremes = [i32::MIN, -1, 0, 64, i32::MAX];
    cases.add(Stage::Edges, (0..24).map(|index| generate_random(rng, 4 + index % 6, &extremes)));
    let unconstrained = (vec![(1..=10).collect(); MAX_VARIABLES], Vec::new());
    cases.add(Stage::Edges, (7..=10).map(build_queens).chain([build_zebra(), unconstrained]));
    // Two values packed into one number would take one of these pairs for another.
    for base in [10, 100, 256, 1000, 10_000, 65_536, 1_000_000] {
        let allowed = vec![(1, 0), (base, base - 1)];
        cases.add(Stage::Edges, [(vec![vec![0], vec![base]], vec![(0, 1, allowed)])]);
    }
    cases.add(Stage::Edges, [build_same_last_digit()]);
    cases.add(Stage::Speed, [twisted_ring(40, false), twisted_ring(50, true)]);
    cases.add(Stage::Speed, [hidden_knot(false), hidden_knot(true)]);
    cases.add(Stage::Speed, [generate_ring_chain(rng)]);
    cases.add(Stage::Edges, (0..10).map(build_single_solution_ring).chain([guarded_knots()]));
}

/// Two variables with every domain and every constraint over two values.
fn enumerate_tables() -> Vec<Csp> {
    let domains = [vec![1], vec![2], vec![1, 2]];
    let table =
        |mask: i32| filter_pairs(&[1, 2], |left, right| mask >> (2 * left + right - 3) & 1 == 1);
    let mut problems = Vec::new();
    for first in &domains {
        for second in &domains {
            let problem = |mask| (vec![first.clone(), second.clone()], vec![(0, 1, table(mask))]);
            problems.extend((0..16).map(problem));
        }
    }
    problems
}

pub fn generate_random(rng: &mut Rng, variables: usize, values: &[i32]) -> Csp {
    let domains = (0..variables).map(|_| {
        let mut domain = values.to_vec();
        rng.shuffle(&mut domain);
        domain.split_off([0, 0, 0, 1, 1, 2][rng.u32(..6) as usize])
    });
    let domains = domains.collect();
    let constraints = (0..rng.u32(2..=2 * variables as u32)).map(|_| {
        let first = rng.u32(..variables as u32) as usize;
        let second = (first + rng.u32(1..variables as u32) as usize) % variables;
        let mut allowed = filter_pairs(values, |_, _| true);
        allowed.retain(|_| rng.u32(..10) < 6);
        (first, second, allowed)
    });
    (domains, constraints.collect())
}

/// The most variables, values and constraints. All values must end alike, and the last constraint says how.
fn build_same_last_digit() -> Csp {
    let value = |variable: usize, digit: i32| 10 * variable as i32 + digit;
    let domains =
        (0..MAX_VARIABLES).map(|variable| (0..10).map(|digit| value(variable, digit)).collect());
    let link = |(first, second), digits: std::ops::Range<i32>| {
        (first, second, digits.map(|digit| (value(first, digit), value(second, digit))).collect())
    };
    let near =
        (1..=2).flat_map(|gap| (gap..MAX_VARIABLES).map(move |second| (second - gap, second)));
    let links = near.take(MAX_CONSTRAINTS - 1).map(|ends| link(ends, 0..10));
    (domains.collect(), links.chain([link((0, 1), 7..8)]).collect())
}

/// Around a ring, neighbours must have the same sign, but the last link turns it over. Any guess but
/// 0 fails, and leaves each neighbour two values, so that looking one step ahead does not show it.
pub fn twisted_ring(variables: usize, has_zero: bool) -> Csp {
    let values: &[i32] = if has_zero { &[-2, -1, 0, 1, 2] } else { &[-2, -1, 1, 2] };
    let link = |first: usize| {
        let sign = if first + 1 == variables { -1 } else { 1 };
        let allowed = filter_pairs(values, |left, right| left.signum() == sign * right.signum());
        (first, (first + 1) % variables, allowed)
    };
    (vec![values.to_vec(); variables], (0..variables).map(link).collect())
}

/// Amid a chain of easy variables, a few with two values form a ring in which neighbours differ.
pub fn hidden_knot(can_be_met: bool) -> Csp {
    let (start, length) = (MAX_VARIABLES / 2, if can_be_met { 4 } else { 3 });
    let (loose, tight) = ([1, 2, 3, 4, 5], [1, 2]);
    let mut domains = vec![loose.to_vec(); MAX_VARIABLES];
    domains[start..start + length].fill(tight.to_vec());
    let chain = (1..MAX_VARIABLES).map(|second| build_inequality(second - 1, second, &loose));
    (domains, chain.chain([build_inequality(start, start + length - 1, &tight)]).collect())
}

/// A chain of twenty small twisted rings, each with its values in another order. A wrong guess
/// fails at once, so backtracking is quick, and starting afresh after each failure never gets through.
fn generate_ring_chain(rng: &mut Rng) -> Csp {
    let (ring_domains, ring_links) = twisted_ring(3, true);
    let (mut domains, mut constraints) = (Vec::new(), Vec::new());
    while domains.len() < MAX_VARIABLES {
        let start = domains.len();
        for mut domain in ring_domains.iter().cloned() {
            rng.shuffle(&mut domain);
            domains.push(domain);
        }
        let links = ring_links.iter().cloned();
        constraints.extend(links.map(|(from, to, allowed)| (start + from, start + to, allowed)));
        if start > 0 {
            constraints.push((start - 1, start, filter_pairs(&domains[start], |_, _| true)));
        }
    }
    (domains, constraints)
}

/// Six switches, each with a ring of three. Two of a switch's three values leave its ring
/// consistent but without an answer, so a guess that passed every check must be taken back.
pub fn guarded_knots() -> Csp {
    // More would be too slow for a search whose pruning does not reach the ring at once.
    const VARIABLES: usize = 24;
    let in_ring = [0, 2, 3, 4, 5];
    let ring = filter_pairs(&in_ring, |left, right| left == right ^ i32::from(right > 0));
    let (mut domains, mut constraints) = (vec![in_ring.to_vec(); VARIABLES], Vec::new());
    for start in (0..VARIABLES).step_by(4) {
        // A switch stands before its ring or after it, to be met first from either end.
        let (switch, first) = if start % 8 == 0 { (start, start + 1) } else { (start + 3, start) };
        domains[switch] = vec![0, 1, 2];
        domains[switch].rotate_left(start / 8);
        constraints.push((switch, first, in_ring.map(|value| (value / 2, value)).into()));
        constraints
            .extend((0..3).map(|index| (first + index, first + (index + 1) % 3, ring.clone())));
    }
    (domains, constraints)
}

/// Ten values that are all consistent, of which only `kept` comes back to itself around a ring.
fn build_single_solution_ring(kept: i32) -> Csp {
    let values = Vec::from_iter(0..10);
    let others = Vec::from_iter(values.iter().copied().filter(|&value| value != kept));
    let rotated_pairs =
        (0..9).map(|index| (others[index], others[(index + 1) % 9])).chain([(kept, kept)]);
    let same = filter_pairs(&values, |left, right| left == right);
    (vec![values; 3], vec![(0, 1, same.clone()), (1, 2, same), (2, 0, rotated_pairs.collect())])
}
