//! The whole domain, and a board in closed form.

use kata_hunt::{Hunt, queens};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: queens::constructed,
    is_in_domain: |n| (1..=20).contains(n),
    shapes: &[("any", |rng| rng.usize(1..=20))],
};
