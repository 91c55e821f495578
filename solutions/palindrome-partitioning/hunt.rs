//! Texts rich in palindromes, and their partitions by a cut or none in every gap.

use kata_hunt::{Hunt, Rng, draw};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: solve_by_gaps,
    is_in_domain: |text| (1..=14).contains(&text.chars().count()),
    shapes: &[
        ("dense", |rng| generate_text(rng, "aab")),
        ("sparse", |rng| generate_text(rng, "abcdeA ,")),
        ("wide chars", |rng| generate_text(rng, "aéÉš日🦀\u{f980}\0")),
        ("mirrored", |rng| generate_palindrome(rng, 7).into_iter().collect()),
        ("nearly mirrored", |rng| {
            let mut chars = generate_palindrome(rng, 7);
            let spoiled = rng.usize(..chars.len());
            chars[spoiled] = draw::one_of(rng, &['a', 'b', 'x']);
            chars.into_iter().collect()
        }),
        ("chained", |rng| {
            draw::list(rng, 2..=3, |rng| generate_palindrome(rng, 3)).concat().iter().collect()
        }),
    ],
};

fn generate_text(rng: &mut Rng, alphabet: &str) -> String {
    let length = draw::size(rng, 1..=10, 14);
    draw::text(rng, length, alphabet)
}

fn generate_palindrome(rng: &mut Rng, longest_half: usize) -> Vec<char> {
    let half = draw::list(rng, 1..=longest_half, |rng| draw::one_of(rng, &['a', 'b', 'c', 'é']));
    half.iter().chain(half.iter().rev().skip(rng.usize(..2))).copied().collect()
}

fn solve_by_gaps(text: &str) -> Vec<Vec<String>> {
    let chars: Vec<char> = text.chars().collect();
    let pieces = |cuts: u32| {
        let mut gaps = (0..).map(|gap| cuts >> gap & 1 == 1);
        let palindrome =
            |piece: &[char]| piece.iter().eq(piece.iter().rev()).then(|| String::from_iter(piece));
        chars.split_inclusive(|_| gaps.next() == Some(true)).map(palindrome).collect()
    };
    (0..1 << (chars.len() - 1)).filter_map(pieces).collect()
}
