//! The whole domain, and its counts by growing all boards at once.

use kata_hunt::{Hunt, queens};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: |n| queens::placements(n, &[]).len() as u64,
    is_in_domain: |n| (1..=11).contains(n),
    shapes: &[("any", |rng| rng.usize(1..=11))],
};
