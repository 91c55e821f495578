//! One equation in place of columns: each letter has a weight, and the weighted digits must add up to 0.
//! The heaviest letter goes first, and a branch ends when the rest cannot bring the sum back.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

#[derive(Clone, Copy, Default)]
struct Term {
    /// The sum of the letter's place values, those in the total counted as negative.
    weight: i64,
    lowest: u32,
}

pub fn solve(addends: &[&str], total: &str, base: u32) -> Option<HashMap<char, u32>> {
    let mut terms: BTreeMap<char, Term> = BTreeMap::new();
    for (word, sign) in addends.iter().map(|&word| (word, 1)).chain([(total, -1)]) {
        for (letter, place) in word.chars().rev().zip(0..) {
            let term = terms.entry(letter).or_default();
            term.weight += sign * i64::from(base).pow(place);
            term.lowest |= u32::from(place > 0 && place as usize + 1 == word.len());
        }
    }
    let mut terms = Vec::from_iter(terms);
    terms.sort_by_key(|(_, term)| Reverse(term.weight.abs()));
    let mut digits = Vec::new();
    balance(&terms, base, 0, &mut digits)
        .then(|| terms.iter().map(|&(letter, _)| letter).zip(digits).collect())
}

fn balance(terms: &[(char, Term)], base: u32, sum: i64, digits: &mut Vec<u32>) -> bool {
    let Some(((_, term), rest)) = terms.split_first() else { return sum == 0 };
    let extremes = rest.iter().map(|(_, term)| term.weight * i64::from(base - 1));
    let (least, most) = extremes
        .fold((0, 0), |(least, most), extreme| (least + extreme.min(0), most + extreme.max(0)));
    for digit in term.lowest..base {
        let sum = sum + term.weight * i64::from(digit);
        if !(least..=most).contains(&-sum) || digits.contains(&digit) {
            continue;
        }
        // Choose.
        digits.push(digit);
        // Explore.
        if balance(rest, base, sum, digits) {
            return true;
        }
        // Un-choose.
        digits.pop();
    }
    false
}
