//! Lists of different numbers, and their orders by swapping neighbours.

use kata_hunt::numbers::{self, Values};
use kata_hunt::{Hunt, Rng, draw};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: numbers::orders,
    is_in_domain: |items| items.len() <= 7 && numbers::copies(items).len() == items.len(),
    shapes: &[
        ("dense", |rng| generate_items(rng, numbers::dense)),
        ("sparse", |rng| generate_items(rng, numbers::sparse)),
        ("aliased", |rng| generate_items(rng, numbers::aliased)),
        ("run together", |rng| generate_items(rng, numbers::run_together)),
        ("extreme", |rng| generate_items(rng, numbers::extreme)),
    ],
};

fn generate_items(rng: &mut Rng, values: Values) -> Vec<i32> {
    let count = draw::size(rng, 0..=5, 7);
    values(rng, count)
}
