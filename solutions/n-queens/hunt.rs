//! The whole domain, and its boards by growing all of them at once.

use kata_hunt::{Hunt, queens};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: solve_by_rows,
    is_in_domain: |n| (1..=9).contains(n),
    shapes: &[("any", |rng| rng.usize(1..=9))],
};

fn solve_by_rows(n: usize) -> Vec<Vec<String>> {
    let row = |&col: &usize| format!("{:.<n$}", ".".repeat(col) + "Q");
    queens::placements(n, &[]).iter().map(|cols| cols.iter().map(row).collect()).collect()
}
