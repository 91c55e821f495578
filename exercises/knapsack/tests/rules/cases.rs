//! The cases: every tiny list, random ones, and 64 items with numbers too large for a table.

use kata_judge::domain::items::all_lists;
use kata_judge::{Cases, Rng, Stage};

use super::Input;

pub const MAX_VALUE: u64 = 1_000_000_000;

pub fn add_all(cases: &mut Cases<Input>, rng: &mut Rng) {
    cases.add(Stage::Examples, [(vec![(6, 9), (5, 7), (5, 6)], 10), (vec![(4, 9)], 3)]);
    for items in all_lists(&[(1, 1), (1, 2), (2, 3), (3, 4)], 0..=3) {
        cases.add(Stage::Small, (0..=4).map(|capacity| (items.clone(), capacity)));
    }
    cases.add(Stage::Small, (0..150).map(|i| generate_uncorrelated(rng, 3 + i % 5, 9)));
    cases.add(Stage::Small, (0..150).map(|i| generate_correlated(rng, 3 + i % 5, 20)));

    cases.add(
        Stage::Edges,
        [0, 3 * MAX_VALUE, 100 * MAX_VALUE].map(|room| (vec![(MAX_VALUE, MAX_VALUE); 6], room)),
    );
    cases.add(Stage::Edges, [(vec![(1, MAX_VALUE), (MAX_VALUE, 1), (1, 1)], 100 * MAX_VALUE)]);
    cases.add(Stage::Edges, [(vec![(1, 2), (MAX_VALUE, MAX_VALUE)], MAX_VALUE)]);
    // The best load wins by a hair, which an `f32` does not see.
    cases.add(Stage::Edges, (0..30).map(|i| generate_nearly_equal(rng, 4 + i % 6)));
    // The best load wins by 1, and a bound that is cut off from an `f64` comes out 1 too low.
    for (weight, value) in [(22, 15), (23, 13), (49, 27)] {
        let items = vec![(weight, value), (2 * weight, 2 * value), (weight + 6, 2 * value - 1)];
        cases.add(Stage::Edges, [(items, 2 * weight)]);
    }
    cases.add(Stage::Edges, (0..12).map(|i| generate_correlated(rng, 11 + i % 6, MAX_VALUE)));

    let (items, _) = generate_uncorrelated(rng, 64, MAX_VALUE);
    cases.add(Stage::Speed, [(items.clone(), 0), (items, 100 * MAX_VALUE)]);
    for length in [56, 60, 64, 64] {
        cases.add(
            Stage::Speed,
            [
                generate_uncorrelated(rng, length, MAX_VALUE),
                generate_correlated(rng, length, MAX_VALUE),
            ],
        );
    }
    // Whichever end a search starts from, one of these has its best load at the other.
    for chosen in [0xFF00, 0x00FF, 0xAAAA, 0x5555, 0x3C3C, 0xC3C3] {
        cases.add(Stage::Speed, [generate_one_exact_fit(rng, chosen)]);
    }
}

/// Values that have nothing to do with the weights.
pub fn generate_uncorrelated(rng: &mut Rng, length: usize, largest: u64) -> Input {
    with_half_capacity((0..length).map(|_| (rng.u64(1..=largest), rng.u64(1..=largest))).collect())
}

/// Values within a quarter of the weights, so that only a tight bound tells loads apart.
pub fn generate_correlated(rng: &mut Rng, length: usize, largest: u64) -> Input {
    let item = |_| {
        let weight = rng.u64(largest / 10..=largest / 5 * 4);
        (weight, rng.u64(weight - weight / 4..=weight + weight / 4))
    };
    with_half_capacity((0..length).map(item).collect())
}

/// Sixteen items that are worth their weight, of which those in the mask `chosen` fill the knapsack.
/// Neither a bound nor a nearly full load leads there, so only a complete search finds them.
fn generate_one_exact_fit(rng: &mut Rng, chosen: u16) -> Input {
    let weights: Vec<u64> = (0..16).map(|_| rng.u64(MAX_VALUE / 2..=MAX_VALUE)).collect();
    let capacity =
        (0..16).filter(|index| chosen >> index & 1 == 1).map(|index| weights[index]).sum();
    (weights.into_iter().map(|weight| (weight, weight)).collect(), capacity)
}

fn generate_nearly_equal(rng: &mut Rng, length: usize) -> Input {
    with_half_capacity(
        (0..length).map(|_| (MAX_VALUE - rng.u64(..9), MAX_VALUE - rng.u64(..9))).collect(),
    )
}

fn with_half_capacity(items: Vec<(u64, u64)>) -> Input {
    let capacity = items.iter().map(|(weight, _)| weight).sum::<u64>() / 2;
    (items, capacity)
}
