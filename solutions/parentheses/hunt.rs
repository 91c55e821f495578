//! The whole domain, and balanced strings by turning `)(` round, from `()()()` on.

use kata_hunt::{Hunt, reachable};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: solve_by_swapping,
    is_in_domain: |&pairs| pairs <= 10,
    shapes: &[("any", |rng| rng.usize(0..=10))],
};

fn solve_by_swapping(pairs: usize) -> Vec<String> {
    reachable("()".repeat(pairs), |text| {
        let swap_pair = |(index, _)| format!("{}(){}", &text[..index], &text[index + 2..]);
        text.match_indices(")(").map(swap_pair).collect()
    })
}
