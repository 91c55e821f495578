//! Algorithm X on bit sets, which counts the options of all items at once.
//!
//! An option is the set of its items, so one AND tells whether it overlaps a choice. The counts are
//! kept in planes: bit `i` of plane `k` is digit `k` of item `i`'s count.

use std::array;
use std::collections::HashMap;

/// Counts from 2⁶ up all look alike. The scarcest item seldom has so many options.
const PLANES: usize = 6;

pub fn count_covers(items: usize, options: &[Vec<usize>]) -> u64 {
    match items.div_ceil(64) {
        0..=1 => count_in::<1>(items, options),
        2 => count_in::<2>(items, options),
        3..=4 => count_in::<4>(items, options),
        5..=6 => count_in::<6>(items, options),
        7..=16 => count_in::<16>(items, options),
        _ => count_in_lists(&Vec::from_iter(0..items), &Vec::from_iter(options)),
    }
}

/// Plain Algorithm X, for so many items that a bit set would be mostly zeros.
fn count_in_lists(needed: &[usize], live: &[&Vec<usize>]) -> u64 {
    let mut counts = HashMap::<usize, usize>::new();
    live.iter().copied().flatten().for_each(|&item| *counts.entry(item).or_default() += 1);
    let Some(item) = needed.iter().min_by_key(|item| counts.get(item)) else { return 1 };
    let count_after = |chosen: &&Vec<usize>| {
        let is_free = |item: &usize| !chosen.contains(item);
        let needed = Vec::from_iter(needed.iter().copied().filter(is_free));
        let live = live.iter().copied().filter(|option| option.iter().all(is_free));
        count_in_lists(&needed, &Vec::from_iter(live))
    };
    live.iter().filter(|option| option.contains(item)).map(count_after).sum()
}

fn count_in<const WORDS: usize>(items: usize, options: &[Vec<usize>]) -> u64 {
    let is_optional = optional_items(items, options);
    let needed = Set::<WORDS>::of((0..items).filter(|&item| !is_optional[item]));
    let sets = options.iter().map(|option| Set::of(option.iter().copied()));
    let live: Vec<_> = sets.filter(|option| option.meets(needed)).collect();
    Search { spare_lists: Vec::new() }.count_after(Set::EMPTY, needed, &live)
}

/// An item with one option of its own can always be covered last, as an empty diagonal of a board
/// of queens is. It is never branched on, so each of its other options must keep an item that is.
fn optional_items(items: usize, options: &[Vec<usize>]) -> Vec<bool> {
    let mut is_optional = vec![false; items];
    for option in options {
        if let [item] = option[..] {
            let keeps_another = |option: &&Vec<usize>| {
                option.iter().any(|&other| other != item && !is_optional[other])
            };
            let its_options = options.iter().filter(|option| option.contains(&item));
            is_optional[item] = its_options.filter(|option| !keeps_another(option)).count() == 1;
        }
    }
    is_optional
}

struct Search<const WORDS: usize> {
    spare_lists: Vec<Vec<Set<WORDS>>>,
}

impl<const WORDS: usize> Search<WORDS> {
    /// The covers of `needed` by options of `live`, once the items of `taken` are covered.
    fn count_after(&mut self, taken: Set<WORDS>, needed: Set<WORDS>, live: &[Set<WORDS>]) -> u64 {
        let mut list = self.spare_lists.pop().unwrap_or_default();
        if list.len() < live.len() {
            list.resize(live.len(), Set::EMPTY);
        }
        // Which options stay cannot be predicted, so all are written and no branch is taken.
        let mut kept = 0;
        for &option in live {
            list[kept] = option;
            kept += usize::from(!option.meets(taken));
        }
        let covers = self.count(needed.without(taken), &list[..kept]);
        self.spare_lists.push(list);
        covers
    }

    fn count(&mut self, needed: Set<WORDS>, live: &[Set<WORDS>]) -> u64 {
        if needed.is_empty() {
            return 1;
        }
        let (mut once, mut twice) = (Set::EMPTY, Set::EMPTY);
        for &option in live {
            (once, twice) = (once.or(option), twice.or(once.and(option)));
        }
        if !needed.without(once).is_empty() {
            return 0;
        }
        // All the forced moves are made in one go.
        let singles = needed.without(twice);
        if !singles.is_empty() {
            let mut taken = Set::EMPTY;
            for &option in live.iter().filter(|option| option.meets(singles)) {
                if option.meets(taken) {
                    return 0;
                }
                taken = taken.or(option);
            }
            return self.count_after(taken, needed, live);
        }
        // Most of the tree is near its leaves, where the items that are left fit one word.
        if WORDS > 1 && once.len() <= 64 {
            let live = Vec::from_iter(live.iter().map(|option| option.renumbered(once)));
            return Search { spare_lists: Vec::new() }.count(needed.renumbered(once), &live);
        }
        let (word, bit) = scarcest(needed, live);
        let choices = live.iter().filter(|option| option.0[word] & bit != 0);
        choices.map(|&option| self.count_after(option, needed, live)).sum()
    }
}

/// The word and the bit of the item in `needed` that has the fewest options.
fn scarcest<const WORDS: usize>(needed: Set<WORDS>, live: &[Set<WORDS>]) -> (usize, u64) {
    let (mut planes, mut overflow) = ([Set::EMPTY; PLANES], Set::EMPTY);
    for &option in live {
        let mut carry = option;
        for plane in &mut planes {
            (*plane, carry) = (plane.xor(carry), plane.and(carry));
        }
        overflow = overflow.or(carry);
    }
    let mut fewest = needed;
    for &digit in [overflow].iter().chain(planes.iter().rev()) {
        let with_a_zero = fewest.without(digit);
        if !with_a_zero.is_empty() {
            fewest = with_a_zero;
        }
    }
    let word = fewest.0.iter().position(|&word| word != 0).expect("some item is needed");
    (word, 1 << fewest.0[word].trailing_zeros())
}

#[derive(Clone, Copy)]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Self([0; WORDS]);

    fn of(items: impl Iterator<Item = usize>) -> Self {
        let mut set = Self::EMPTY;
        items.for_each(|item| set.0[item / 64] |= 1 << (item % 64));
        set
    }

    fn or(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn xor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] ^ other.0[word]))
    }

    fn without(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & !other.0[word]))
    }

    fn len(self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    /// With each item named by its place in `all`, which has at most 64.
    fn renumbered(self, all: Self) -> Set<1> {
        let (mut set, mut before) = (0, 0);
        for (mut word, all) in self.0.into_iter().zip(all.0) {
            while word != 0 {
                let below = (1 << word.trailing_zeros()) - 1;
                set |= 1 << (before + (all & below).count_ones());
                word &= word - 1;
            }
            before += all.count_ones();
        }
        Set([set])
    }

    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    fn meets(self, other: Self) -> bool {
        !self.and(other).is_empty()
    }
}
