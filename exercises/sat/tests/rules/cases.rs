//! The formulas that a solution is tried on.

use kata_judge::{Cases, Rng, Stage};

use super::formula::Formula;

pub fn add_all(cases: &mut Cases<Formula>, rng: &mut Rng) {
    let no_way = vec![vec![1, 2], vec![1, -2], vec![-1, 2], vec![-1, -2]];
    cases.add(Stage::Examples, [(3, vec![vec![1, 2], vec![-1], vec![-2, -3]]), (2, no_way)]);
    cases.add(Stage::Small, enumerate_formulas(1, &[&[], &[1], &[-1], &[1, -1], &[-1, -1]]));
    let over_two: [&[i32]; 8] = [&[1, 2], &[1, -2], &[-1, 2], &[-1, -2], &[1], &[-1], &[2], &[-2]];
    cases.add(Stage::Small, enumerate_formulas(2, &over_two));
    cases.add(Stage::Small, (0..200).map(|index| generate_mixed_clauses(rng, 3 + index % 4)));
    cases.add(Stage::Small, (0..120).map(|index| generate_three_sat(rng, 4 + index % 6)));
    cases.add(Stage::Edges, (0..24).map(|index| generate_three_sat(rng, 12 + index % 6)));
    let longest_clause = (1..=10).map(|variable| vec![-variable]).chain([(1..=10).collect()]);
    let most_clauses = (0..500).map(|_| generate_clause(rng, 10, 10)).collect();
    cases
        .add(Stage::Edges, [(200, Vec::new()), (10, longest_clause.collect()), (10, most_clauses)]);
    let only_the_last_literal = (1..10).map(|variable| vec![-variable]).chain([(1..=10).collect()]);
    // No guess forces more than its partner, so the guesses nest a hundred deep.
    let partners = (1..=100).flat_map(|variable| {
        [vec![2 * variable - 1, 2 * variable], vec![1 - 2 * variable, -2 * variable]]
    });
    cases.add(Stage::Edges, [(10, only_the_last_literal.collect()), (200, partners.collect())]);
    cases.add(Stage::Speed, (0..8).map(|_| generate_three_sat(rng, 30)));
    cases.add(Stage::Speed, [ring(150, false), ring(200, false), ring(200, true)]);
    // These can be satisfied, and a search that gives up says that they cannot.
    cases.add(Stage::Edges, [generate_implication_chain(rng, 120), generate_forced_pairs(rng)]);
    cases.add(Stage::Speed, (0..3).map(|_| generate_parity_equations(rng)));
    cases.add(Stage::Speed, [decoy(1), decoy(-1)]);
    // Far more clauses than a random formula can bear, and yet an answer.
    let (answer, mut crowded) = (
        generate_clause(rng, 14, 14),
        Vec::from_iter((0..140).map(|_| generate_clause(rng, 14, 3))),
    );
    crowded.retain(|clause| clause.iter().any(|literal| answer.contains(literal)));
    cases.add(Stage::Edges, [(14, crowded)]);
    cases.add(Stage::Edges, (0..16).map(|answer| build_single_model(4, answer)));
    cases.add(Stage::Edges, [0, 21, 42, 63].map(|answer| build_single_model(6, answer)));
}

/// Each clause names every variable and rules out one assignment, so the first guesses force nothing.
fn build_single_model(variables: i32, answer: u32) -> Formula {
    let exclude_assignment = |values: u32| {
        (1..=variables)
            .map(|variable| if values >> (variable - 1) & 1 == 1 { -variable } else { variable })
            .collect()
    };
    (
        variables as usize,
        (0..1 << variables)
            .filter(|&assignment| assignment != answer)
            .map(exclude_assignment)
            .collect(),
    )
}

fn enumerate_formulas(variables: usize, clauses: &[&[i32]]) -> impl Iterator<Item = Formula> {
    (0..1_u32 << clauses.len()).map(move |mask| {
        let chosen = clauses.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        (variables, chosen.map(|(_, clause)| clause.to_vec()).collect())
    })
}

/// Literals of `length` different variables.
fn generate_clause(rng: &mut Rng, variables: usize, length: usize) -> Vec<i32> {
    let mut all: Vec<i32> = (1..=variables as i32).collect();
    rng.shuffle(&mut all);
    all[..length].iter().map(|&variable| if rng.bool() { variable } else { -variable }).collect()
}

/// Clauses of mixed lengths, which may name a variable twice.
fn generate_mixed_clauses(rng: &mut Rng, variables: usize) -> Formula {
    let clauses = (0..rng.u32(2..=3 * variables as u32)).map(|_| {
        let length = [1, 2, 2, 2, 2, 3, 3, 4][rng.u32(..8) as usize];
        (0..length).flat_map(|_| generate_clause(rng, variables, 1)).collect()
    });
    (variables, clauses.collect())
}

/// With 4.3 clauses for each variable, about half of these can be satisfied, and they are hardest.
pub fn generate_three_sat(rng: &mut Rng, variables: usize) -> Formula {
    (variables, (0..variables * 43 / 10).map(|_| generate_clause(rng, variables, 3)).collect())
}

/// A shuffled ring of literals, each equal to the next, so that any one guess forces all the rest.
/// With a twist, the last is the opposite of the first, and there is no answer.
pub fn ring(variables: usize, has_twist: bool) -> Formula {
    let rng = &mut Rng::with_seed(variables as u64);
    let mut literals = generate_clause(rng, variables, variables);
    literals.push(if has_twist { -literals[0] } else { literals[0] });
    let equal = |pair: &[i32]| [vec![-pair[0], pair[1]], vec![pair[0], -pair[1]]];
    (variables, literals.windows(2).flat_map(equal).collect())
}

/// Each two literals force the next. A random walk breaks the chain more often than it mends it.
fn generate_implication_chain(rng: &mut Rng, variables: usize) -> Formula {
    let literals = generate_clause(rng, variables, variables);
    let links = literals.windows(3).map(|three| vec![-three[0], -three[1], three[2]]);
    (variables, [vec![literals[0]], vec![literals[1]]].into_iter().chain(links).collect())
}

/// A hundred pairs of literals that must both be true. A wrong guess fails at once, so backtracking
/// is quick, and starting afresh after each failure never gets through.
fn generate_forced_pairs(rng: &mut Rng) -> Formula {
    let trap = |two: &[i32]| [vec![two[0], two[1]], vec![two[0], -two[1]], vec![-two[0], two[1]]];
    (200, generate_clause(rng, 200, 200).chunks(2).flat_map(trap).collect())
}

/// A few groups of equal literals, and equations that an odd number of three groups be true. One
/// guess sets a whole group. Local search must flip it a literal at a time, with no clue to follow.
fn generate_parity_equations(rng: &mut Rng) -> Formula {
    const GROUPS: usize = 12;
    const SIZE: usize = 16;
    let literals = generate_clause(rng, GROUPS * SIZE, GROUPS * SIZE);
    let mut groups: Vec<&[i32]> = literals.chunks(SIZE).collect();
    let mut clauses = Vec::new();
    for group in &groups {
        clauses.extend((0..SIZE).map(|index| vec![-group[index], group[(index + 1) % SIZE]]));
    }
    for _ in 0..GROUPS + 2 {
        rng.shuffle(&mut groups);
        let three = [0, 1, 2].map(|index| groups[index][rng.u32(..SIZE as u32) as usize]);
        for signs in [[1, 1, 1], [1, -1, -1], [-1, 1, -1], [-1, -1, 1]] {
            clauses.push(three.iter().zip(signs).map(|(literal, sign)| literal * sign).collect());
        }
    }
    (GROUPS * SIZE, clauses)
}

/// Unless `escape` is true, seven pigeons must each have one of six holes to themselves. Its
/// variable comes first and is the busiest, and to refute the wrong guess takes over 1,000 more.
pub fn decoy(escape: i32) -> Formula {
    const HOLES: i32 = 6;
    let occupies = |pigeon: i32, hole: i32| 3 + pigeon * HOLES + hole;
    // With a twin, the literal is not pure.
    let mut clauses = vec![vec![1, -2], vec![-1, 2]];
    for pigeon in 0..=HOLES {
        clauses.push(
            [escape].into_iter().chain((0..HOLES).map(|hole| occupies(pigeon, hole))).collect(),
        );
        for other in 0..pigeon {
            clauses.extend(
                (0..HOLES)
                    .map(|hole| vec![escape, -occupies(other, hole), -occupies(pigeon, hole)]),
            );
        }
    }
    (occupies(HOLES, HOLES - 1) as usize, clauses)
}
