//! Addresses without their dots, and every placing of dots put to the parser of `std`.

use std::net::Ipv4Addr;

use kata_hunt::{Hunt, Rng, draw};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: solve_by_parsing,
    is_in_domain: |digits| (1..=100).contains(&digits.len()),
    shapes: &[
        ("sparse", |rng| generate_digits(rng, 13, "0123456789")),
        ("dense", |rng| generate_digits(rng, 12, "12")),
        ("zeros", |rng| generate_digits(rng, 9, "0001")),
        ("planted", |rng| (0..4).map(|_| rng.u8(..).to_string()).collect()),
        ("near miss", |rng| (0..4).map(|_| rng.u32(245..=260).to_string()).collect()),
        ("extreme", |rng| generate_digits(rng, 100, "0129")),
    ],
};

fn generate_digits(rng: &mut Rng, max_length: usize, alphabet: &str) -> String {
    let length = rng.usize(1..=max_length);
    draw::text(rng, length, alphabet)
}

fn solve_by_parsing(digits: &str) -> Vec<String> {
    let dotted = |gaps: u32| -> String {
        let dot = |index: usize| (index < 12 && gaps >> index & 1 == 1).then_some('.');
        digits
            .chars()
            .enumerate()
            .flat_map(|(index, digit)| [Some(digit), dot(index)])
            .flatten()
            .collect()
    };
    let placings = (0..1_u32 << digits.len().min(12)).filter(|gaps| gaps.count_ones() == 3);
    placings.map(dotted).filter(|text| text.parse::<Ipv4Addr>().is_ok()).collect()
}
