//! Grids of few and of many letters, and each word grown as a set of walks, with no trie and no undo.

use std::collections::BTreeSet;

use kata_hunt::{Hunt, Rng, draw};

type Input = (Vec<String>, Vec<String>);

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: solve_by_walks,
    is_in_domain: |(_, words)| words.len() <= 5000 && words.iter().all(|word| word.len() <= 20),
    shapes: &[
        ("sparse", |rng| generate_random(rng, 6, "abcdefgh", 3)),
        ("dense", |rng| generate_random(rng, 3, "ab", 9)),
        ("overlapping", |rng| generate_random(rng, 4, "aaaab", 7)),
        ("chained", generate_winding),
        ("extreme", |rng| generate_random(rng, 12, "abyz", 6)),
    ],
};

fn generate_grid(rng: &mut Rng, side: usize, alphabet: &str) -> Vec<String> {
    let width = rng.usize(1..=side);
    draw::list(rng, 1..=side, |rng| draw::text(rng, width, alphabet))
}

fn generate_random(rng: &mut Rng, side: usize, alphabet: &str, max_length: usize) -> Input {
    let count = draw::size(rng, 1..=12, 100);
    let words = draw::distinct(rng, count, |rng| {
        let length = rng.usize(1..=max_length);
        draw::text(rng, length, alphabet)
    });
    (generate_grid(rng, side, alphabet), draw::ordered(rng, words))
}

/// The words are stretches of a line that winds through the grid, and many begin with each other.
fn generate_winding(rng: &mut Rng) -> Input {
    let rows = generate_grid(rng, 12, "abcdefghijklmnopqrstuvwxyz");
    let orient_row = |(index, row): (usize, &String)| match index % 2 {
        0 => row.clone(),
        _ => row.chars().rev().collect(),
    };
    let line: String = rows.iter().enumerate().map(orient_row).collect();
    let rest = &line[rng.usize(..line.len())..];
    let words = draw::distinct(rng, 8, |rng| rest[..rng.usize(1..=rest.len().min(20))].to_owned());
    (rows, words)
}

fn solve_by_walks(grid: &[Vec<char>], words: &[&str]) -> Vec<String> {
    let cells = || (0..grid.len()).flat_map(|row| (0..grid[0].len()).map(move |col| (row, col)));
    let is_spelled = |word: &&&str| {
        // A walk is its last cell and the set of all its cells.
        let mut walks = BTreeSet::from([(None::<(usize, usize)>, BTreeSet::new())]);
        for letter in word.chars() {
            let mut extended_walks = BTreeSet::new();
            for cell @ (row, col) in cells().filter(|&(row, col)| grid[row][col] == letter) {
                let is_near =
                    |last: (usize, usize)| last.0.abs_diff(row) + last.1.abs_diff(col) == 1;
                for (last, used) in &walks {
                    if last.is_none_or(is_near) && !used.contains(&cell) {
                        extended_walks.insert((Some(cell), used | &BTreeSet::from([cell])));
                    }
                }
            }
            walks = extended_walks;
        }
        !walks.is_empty()
    };
    words.iter().filter(is_spelled).map(|&word| word.to_owned()).collect()
}
