//! Three well-known puzzles as constraint problems.

pub type Constraint = (usize, usize, Vec<(i32, i32)>);
/// The domains and the constraints.
pub type Csp = (Vec<Vec<i32>>, Vec<Constraint>);

/// The variables of the zebra puzzle, five of each kind.
const ZEBRA_VARIABLES: [[&str; 5]; 5] = [
    ["red", "green", "ivory", "yellow", "blue"],
    ["Englishman", "Spaniard", "Ukrainian", "Norwegian", "Japanese"],
    ["dog", "snails", "fox", "horse", "zebra"],
    ["coffee", "tea", "milk", "juice", "water"],
    ["Old Gold", "Kools", "Chesterfield", "Lucky Strike", "Parliament"],
];

pub fn filter_pairs(values: &[i32], allows: impl Fn(i32, i32) -> bool) -> Vec<(i32, i32)> {
    let pairs = values.iter().flat_map(|&left| values.iter().map(move |&right| (left, right)));
    pairs.filter(|&(left, right)| allows(left, right)).collect()
}

pub fn build_inequality(first: usize, second: usize, values: &[i32]) -> Constraint {
    (first, second, filter_pairs(values, |left, right| left != right))
}

/// The regions are WA, NT, SA, Queensland, NSW, Victoria and Tasmania.
pub fn build_australia() -> Csp {
    let colors = [0, 1, 2];
    let borders = [(0, 1), (0, 2), (1, 2), (1, 3), (2, 3), (2, 4), (2, 5), (3, 4), (4, 5)];
    (
        vec![colors.into(); 7],
        borders.map(|(first, second)| build_inequality(first, second, &colors)).into(),
    )
}

pub fn build_queens(n: usize) -> Csp {
    let cols: Vec<i32> = (0..n as i32).collect();
    let rows = (0..n).flat_map(|lower| (0..lower).map(move |upper| (upper, lower)));
    let no_attack = |(upper, lower): (usize, usize)| {
        let attacks = [0, (lower - upper) as u32];
        (upper, lower, filter_pairs(&cols, |left, right| !attacks.contains(&left.abs_diff(right))))
    };
    (vec![cols.clone(); n], rows.map(no_attack).collect())
}

pub fn build_zebra() -> Csp {
    let houses = [1, 2, 3, 4, 5];
    let variable = |name: &str| {
        ZEBRA_VARIABLES
            .as_flattened()
            .iter()
            .position(|&known| known == name)
            .expect("a known thing")
    };
    // How many houses to the right of the first thing the second may be.
    let (with, beside, before): (&[i32], &[i32], &[i32]) = (&[0], &[-1, 1], &[1]);
    let clues = [
        ("Englishman", with, "red"),
        ("Spaniard", with, "dog"),
        ("coffee", with, "green"),
        ("Ukrainian", with, "tea"),
        ("ivory", before, "green"),
        ("Old Gold", with, "snails"),
        ("Kools", with, "yellow"),
        ("Chesterfield", beside, "fox"),
        ("Kools", beside, "horse"),
        ("Lucky Strike", with, "juice"),
        ("Japanese", with, "Parliament"),
        ("Norwegian", beside, "blue"),
    ];
    let mut constraints = Vec::from(clues.map(|(first, steps, second)| {
        let allowed = filter_pairs(&houses, |left, right| steps.contains(&(right - left)));
        (variable(first), variable(second), allowed)
    }));
    for second in 0..25 {
        constraints
            .extend((second / 5 * 5..second).map(|first| build_inequality(first, second, &houses)));
    }
    let mut domains = vec![houses.to_vec(); 25];
    domains[variable("milk")] = vec![3];
    domains[variable("Norwegian")] = vec![1];
    (domains, constraints)
}

pub fn draw_houses(values: &[i32]) -> String {
    let line = |house: i32| {
        let names =
            ZEBRA_VARIABLES.as_flattened().iter().zip(values).filter(|&(_, &value)| value == house);
        format!("house {house}: {}", names.map(|(&name, _)| name).collect::<Vec<_>>().join(", "))
    };
    (1..=5).map(line).collect::<Vec<_>>().join("\n")
}
