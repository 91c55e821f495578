//! Sizes that the cases leave out, and a board in closed form.

use kata_hunt::{Hunt, draw, queens};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: queens::constructed,
    is_in_domain: |n| (1..=10_000).contains(n),
    shapes: &[
        ("small", |rng| rng.usize(1..=250)),
        ("near a power of two", |rng| (1 << rng.u32(8..=13)) + rng.usize(..3) - 1),
        ("extreme", |rng| draw::one_of(rng, &[1000, 5000, 10_000]) - rng.usize(..6)),
    ],
};
