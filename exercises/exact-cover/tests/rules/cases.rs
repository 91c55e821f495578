//! The puzzles that a solution is tried on.

use kata_judge::{Cases, Rng, Stage};

use super::tilings::{Puzzle, dominoes};

pub fn add_all(cases: &mut Cases<Puzzle>, rng: &mut Rng) {
    let two_covers = (4, vec![vec![0, 1], vec![2, 3], vec![1, 2], vec![0], vec![3]]);
    let all_overlap = (3, vec![vec![0, 1], vec![1, 2], vec![0, 2]]);
    cases.add(Stage::Examples, [two_covers, all_overlap, dominoes(2, 3)]);
    cases.add(Stage::Small, (1..=3).flat_map(enumerate_puzzles));
    cases.add(Stage::Small, [(1, vec![vec![0]; 2])]);
    cases.add(Stage::Small, (0..120).map(|index| generate_random(rng, 4 + index % 4, 2)));
    cases.add(Stage::Edges, (0..20).map(|index| generate_random(rng, 8 + index % 5, 4)));
    let one_for_all = (100, vec![(0..100).rev().collect()]);
    let most_covers = (2, (0..200).map(|index| vec![index % 2]).collect());
    cases.add(Stage::Edges, [(100, Vec::new()), one_for_all, most_covers]);
    cases.add(Stage::Edges, [shift_items_past_64(dominoes(4, 5))]);
    cases.add(Stage::Speed, [dominoes(6, 6), dominoes(3, 14), dominoes(5, 7), dominoes(1, 100)]);
    cases.add(Stage::Speed, (0..3).map(|_| drop_random_options(rng, dominoes(4, 12))));
    // Dancing links that uncover in the wrong order go wrong only where options share several items.
    cases.add(Stage::Edges, (0..120).map(|index| generate_overlapping(rng, 5 + index % 8)));
    cases.add(
        Stage::Edges,
        (0..24).map(|index| interleave_by_word_size(generate_random(rng, 6, 4), 32 << (index % 2))),
    );
}

fn enumerate_puzzles(items: usize) -> impl Iterator<Item = Puzzle> {
    let members = |set: usize, size: usize| (0..size).filter(move |bit| set >> bit & 1 == 1);
    let possible = (1 << items) - 1;
    (0..1 << possible).map(move |chosen| {
        (items, members(chosen, possible).map(|set| members(set + 1, items).collect()).collect())
    })
}

/// The same puzzle among items for which a `u64` has no bit.
fn shift_items_past_64((items, options): Puzzle) -> Puzzle {
    let shifted = options.iter().map(|option| option.iter().map(|item| item + 64).collect());
    (items + 64, shifted.chain([(0..64).collect()]).collect())
}

/// The same puzzle, with every other item `bits` after its neighbour. A key that is folded into a word
/// of that size confuses the two.
fn interleave_by_word_size((items, options): Puzzle, bits: usize) -> Puzzle {
    let shift_item = |item: &usize| item / 2 + item % 2 * bits;
    let options = options.iter().map(|option| option.iter().map(shift_item).collect());
    (bits + items / 2, options.chain([(items / 2..bits).collect()]).collect())
}

/// The pieces of several covers, mixed up, with one of them lost.
pub fn generate_random(rng: &mut Rng, items: usize, covers: usize) -> Puzzle {
    let mut options = Vec::new();
    for _ in 0..covers {
        let mut rest: Vec<usize> = (0..items).collect();
        rng.shuffle(&mut rest);
        while !rest.is_empty() {
            options.push(rest.split_off(rest.len().saturating_sub(rng.u32(1..=3) as usize)));
        }
    }
    rng.shuffle(&mut options);
    options.pop();
    (items, options)
}

/// A board whose count is in no table.
fn drop_random_options(rng: &mut Rng, (items, mut options): Puzzle) -> Puzzle {
    rng.shuffle(&mut options);
    options.truncate(options.len() - 14);
    (items, options)
}

/// The pieces of several covers, among twice as many options of up to two thirds of the items.
fn generate_overlapping(rng: &mut Rng, items: usize) -> Puzzle {
    let (_, mut options) = generate_random(rng, items, 3);
    for _ in 0..2 * options.len() {
        let mut option: Vec<usize> = (0..items).collect();
        rng.shuffle(&mut option);
        option.truncate(rng.u32(2..=2 * items as u32 / 3) as usize);
        options.push(option);
    }
    rng.shuffle(&mut options);
    (items, options)
}
