//! Inputs in shapes that the cases do not have, and a solver that shares nothing with the approaches.

// TODO(author): solve your problem by another method, and draw sparse, dense and extreme inputs.

use kata_hunt::Hunt;

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: by_counting,
    is_in_domain: |n| (1..=16).contains(n),
    shapes: &[("short", |rng| rng.usize(1..=8)), ("long", |rng| rng.usize(9..=16))],
};

/// Reads each number below 2ⁿ as a row, and keeps those with no neighbours on.
fn by_counting(n: usize) -> Vec<String> {
    let draw = |bits: u32| format!("{bits:0n$b}").replace('0', ".").replace('1', "*");
    (0..1 << n).filter(|bits| bits & bits >> 1 == 0).map(draw).collect()
}
