// fails: wrong-check
use std::collections::HashSet;

fn roll(hash: u64, letter: u8) -> u64 {
    hash.wrapping_mul(26).wrapping_add(u64::from(letter - b'a'))
}

pub fn sentences(text: &str, words: &[&str]) -> Vec<String> {
    let known: HashSet<(usize, u64)> = words
        .iter()
        .map(|word| (word.len(), word.bytes().fold(0, roll)))
        .collect();
    let n = text.len();
    let mut ends = vec![Vec::new(); n];
    for start in (0..n).rev() {
        let mut hash = 0;
        for end in start + 1..=n {
            hash = roll(hash, text.as_bytes()[end - 1]);
            if known.contains(&(end - start, hash)) && (end == n || !ends[end].is_empty()) {
                ends[start].push(end);
            }
        }
    }
    let mut found = Vec::new();
    spell(text, &ends, 0, &mut Vec::new(), &mut found);
    found
}

fn spell<'a>(
    text: &'a str,
    ends: &[Vec<usize>],
    start: usize,
    pieces: &mut Vec<&'a str>,
    found: &mut Vec<String>,
) {
    if start == text.len() {
        found.push(pieces.join(" "));
        return;
    }
    for &end in &ends[start] {
        pieces.push(&text[start..end]);
        spell(text, ends, end, pieces, found);
        pieces.pop();
    }
}
