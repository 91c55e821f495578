//! Strings of digits, and their words by counting in a mixed radix.

use kata_hunt::{Hunt, Rng, draw};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: solve_by_counting,
    is_in_domain: |digits| digits.len() <= 6,
    shapes: &[
        ("any keys", |rng| generate_digits(rng, "23456789")),
        ("long keys", |rng| generate_digits(rng, "77998")),
        ("two keys", |rng| {
            let keys = draw::text(rng, 2, "23456789");
            generate_digits(rng, &keys)
        }),
    ],
};

fn generate_digits(rng: &mut Rng, keys: &str) -> String {
    let length = draw::size(rng, 0..=4, 6);
    draw::text(rng, length, keys)
}

fn solve_by_counting(digits: &str) -> Vec<String> {
    // The first letter of each key, and what follows `z`.
    let starts = b"adgjmptw{";
    let key = |digit: u8| starts[usize::from(digit - b'2')]..starts[usize::from(digit - b'1')];
    let word = |mut code: usize| {
        let letter = |digit| {
            let (letters, rest) = (key(digit), code);
            code /= letters.len();
            char::from(letters.start + (rest % letters.len()) as u8)
        };
        digits.bytes().map(letter).collect()
    };
    (0..digits.bytes().map(|digit| key(digit).len()).product()).map(word).collect()
}
