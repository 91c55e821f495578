//! Different candidates, and their ways by multiplying polynomials.

use kata_hunt::Hunt;
use kata_hunt::sums::{self, Bounds};

const BOUNDS: Bounds = Bounds { count: 12, value: 200, target: 1000, repeats: false };

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: sums::ways,
    is_in_domain: |sum| BOUNDS.allow(sum),
    shapes: &[
        ("dense", |rng| BOUNDS.dense(rng)),
        ("sparse", |rng| BOUNDS.sparse(rng)),
        ("planted", |rng| BOUNDS.planted(rng)),
        ("multiples", |rng| BOUNDS.multiples(rng)),
        ("extreme", |rng| BOUNDS.extreme(rng)),
    ],
};
