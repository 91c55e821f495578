//! Lists with repeats, and their subsets by taking items out of the whole.

use kata_hunt::numbers::{self, Values};
use kata_hunt::{Hunt, Rng, draw};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: numbers::subsets,
    is_in_domain: |items| items.len() <= 40 && count_answers(items) <= 5000,
    shapes: &[
        ("dense", |rng| generate_items(rng, numbers::dense)),
        ("sparse", |rng| generate_items(rng, numbers::sparse)),
        ("aliased", |rng| generate_items(rng, numbers::aliased)),
        ("run together", |rng| generate_items(rng, numbers::run_together)),
        ("extreme", |rng| generate_items(rng, numbers::extreme)),
    ],
};

fn generate_items(rng: &mut Rng, values: Values) -> Vec<i32> {
    let (kinds, length) = (rng.usize(1..=7), draw::size(rng, 0..=10, 40));
    numbers::with_repeats(rng, values, kinds, length)
}

fn count_answers(items: &[i32]) -> usize {
    numbers::copies(items).iter().map(|copies| copies + 1).product()
}
