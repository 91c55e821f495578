//! Random sampling helpers for input generators.

use std::ops::RangeInclusive;

use crate::Rng;

/// One input in this many is larger than usual. Large ones cost most and find least.
const LARGE_SIZE_ODDS: u32 = 32;

/// A size in `usual_range` or, rarely, between its end and `max_size`, or exactly `max_size`.
pub fn size(rng: &mut Rng, usual_range: RangeInclusive<usize>, max_size: usize) -> usize {
    match rng.u32(..2 * LARGE_SIZE_ODDS) {
        0 => max_size,
        1 => rng.usize(*usual_range.end()..=max_size),
        _ => rng.usize(usual_range),
    }
}

/// A random element of `choices`, which must not be empty.
pub fn one_of<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}

/// `true` with a probability of `percent` in 100.
pub fn chance(rng: &mut Rng, percent: usize) -> bool {
    rng.usize(..100) < percent
}

/// A list of values from the generator `item`, with a random length in `lengths`.
pub fn list<T>(
    rng: &mut Rng,
    lengths: RangeInclusive<usize>,
    mut item: impl FnMut(&mut Rng) -> T,
) -> Vec<T> {
    (0..rng.usize(lengths)).map(|_| item(rng)).collect()
}

/// `count` distinct values from the generator `item`, or fewer if it keeps producing duplicates.
pub fn distinct<T: PartialEq>(
    rng: &mut Rng,
    count: usize,
    mut item: impl FnMut(&mut Rng) -> T,
) -> Vec<T> {
    let mut items = Vec::new();
    for _ in 0..20 * count {
        let next = item(rng);
        if items.len() < count && !items.contains(&next) {
            items.push(next);
        }
    }
    items
}

/// All of `items`, in random order.
pub fn shuffled<T>(rng: &mut Rng, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    rng.shuffle(&mut items);
    items
}

/// A sample of `count` of `items`, without replacement and in random order.
pub fn some<T>(rng: &mut Rng, count: usize, items: impl IntoIterator<Item = T>) -> Vec<T> {
    shuffled(rng, items).into_iter().take(count).collect()
}

/// `items` in ascending order (one time in six), descending order (likewise) or random order.
pub fn ordered<T: Ord>(rng: &mut Rng, items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items = shuffled(rng, items);
    match rng.u8(..6) {
        0 => items.sort(),
        1 => items.sort_by(|left, right| right.cmp(left)),
        _ => {}
    }
    items
}

/// A text of `length` chars from `alphabet`. A char that is there twice is twice as likely.
pub fn text(rng: &mut Rng, length: usize, alphabet: &str) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    (0..length).map(|_| one_of(rng, &alphabet)).collect()
}

/// Splits `total` into at most `part_count` positive addends.
pub fn split(rng: &mut Rng, total: usize, part_count: usize) -> Vec<usize> {
    let mut cuts = distinct(rng, part_count.min(total) - 1, |rng| rng.usize(1..total));
    cuts.extend([0, total]);
    cuts.sort_unstable();
    cuts.windows(2).map(|bounds| bounds[1] - bounds[0]).collect()
}
