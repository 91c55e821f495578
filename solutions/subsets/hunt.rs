//! Lists of different numbers, and their subsets by taking items out of the whole.

use kata_hunt::numbers::{self, Values};
use kata_hunt::{Hunt, Rng, draw};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: numbers::subsets,
    is_in_domain: |items| items.len() <= 12 && numbers::copies(items).len() == items.len(),
    shapes: &[
        ("dense", |rng| generate_items(rng, numbers::dense)),
        ("sparse", |rng| generate_items(rng, numbers::sparse)),
        ("aliased", |rng| generate_items(rng, numbers::aliased)),
        ("run together", |rng| generate_items(rng, numbers::run_together)),
        ("extreme", |rng| generate_items(rng, numbers::extreme)),
    ],
};

fn generate_items(rng: &mut Rng, values: Values) -> Vec<i32> {
    let count = draw::size(rng, 0..=6, 12);
    values(rng, count)
}
