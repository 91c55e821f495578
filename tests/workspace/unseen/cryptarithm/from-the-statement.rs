// passes
use std::collections::HashMap;

/// No carries: the lowest `n` columns must balance modulo base to the power `n`.
pub fn solve(addends: &[&str], total: &str, base: u32) -> Option<HashMap<char, u32>> {
    let words: Vec<(i64, Vec<char>)> = addends
        .iter()
        .map(|&word| (1, word))
        .chain([(-1, total)])
        .map(|(sign, word)| (sign, word.chars().rev().collect()))
        .collect();
    let width = words.iter().map(|(_, word)| word.len()).max()?;
    let mut todo = vec![(0, 0i64, HashMap::<char, u32>::new())];
    while let Some((place, balance, digits)) = todo.pop() {
        if place == width {
            if balance == 0 {
                return Some(digits);
            }
            continue;
        }
        let column = words.iter().filter_map(|(sign, word)| Some((*sign, *word.get(place)?)));
        if let Some((_, letter)) = column.clone().rfind(|(_, letter)| !digits.contains_key(letter))
        {
            let leads =
                words.iter().any(|(_, word)| word.len() > 1 && word.last() == Some(&letter));
            for digit in
                (u32::from(leads)..base).filter(|digit| !digits.values().any(|used| used == digit))
            {
                let mut next = digits.clone();
                next.insert(letter, digit);
                todo.push((place, balance, next));
            }
        } else {
            let unit = i64::from(base).pow(place as u32);
            let balance = balance
                + unit
                    * column.map(|(sign, letter)| sign * i64::from(digits[&letter])).sum::<i64>();
            if balance % (unit * i64::from(base)) == 0 {
                todo.push((place + 1, balance, digits));
            }
        }
    }
    None
}
