//! The grids and words. Each has a small search tree, whichever way a solution turns first.

use std::collections::HashSet;

use kata_judge::domain::items::all_lists;
use kata_judge::domain::letters::Cell;
use kata_judge::{Cases, Rng, Stage};

use super::Input;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Height and width.
type Shape = (usize, usize);

pub fn add_all(cases: &mut Cases<Input>, rng: &mut Rng) {
    let examples = ["STONES", "STATS", "SON"].map(|word| build_input((3, 4), "STARTONEAPIS", word));
    cases.add(Stage::Examples, examples);

    // Every tiny grid of two letters, with every word up to one letter too long.
    for shape in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2)] {
        let cells = shape.0 * shape.1;
        for grid in
            enumerate_strings("ab", cells..=cells).iter().filter(|grid| grid.starts_with('a'))
        {
            let words = enumerate_strings("ab", 1..=cells + 1);
            cases.add(Stage::Small, words.iter().map(|word| build_input(shape, grid, word)));
        }
    }
    // Where all letters differ, a word of two asks whether two cells are neighbours.
    for shape in [(1, 3), (3, 1), (2, 2), (2, 3), (3, 2), (3, 3)] {
        let grid = &LETTERS[..shape.0 * shape.1];
        cases.add(
            Stage::Small,
            enumerate_strings(grid, 1..=2).iter().map(|word| build_input(shape, grid, word)),
        );
    }
    let mixed_case = enumerate_strings("aAB", 1..=3);
    cases.add(Stage::Small, mixed_case.iter().map(|word| build_input((1, 2), "aB", word)));
    // No letter can serve as the mark of a used cell.
    for mark in LETTERS.chars() {
        cases.add(Stage::Small, [build_input((1, 2), "ab", &format!("ab{mark}"))]);
        cases.add(Stage::Small, [build_input((1, 2), &format!("a{mark}"), &format!("a{mark}"))]);
    }
    // Many paths start alike here, so the right one crosses the dead ends of others.
    for shape in [(2, 3), (3, 2), (2, 4), (3, 3), (3, 4), (4, 3)] {
        cases.add(Stage::Small, (0..40).map(|_| generate_planted(shape, "aaab", 12, rng)));
    }

    for shape in (1..=6).flat_map(|height| (1..=6).map(move |width| (height, width))) {
        let (grid, word) = build_snake(shape);
        let backwards: String = word.chars().rev().collect();
        if shape.0 * shape.1 < 20 {
            cases.add(
                Stage::Edges,
                [build_input(shape, grid, &word), build_input(shape, grid, &backwards)],
            );
        } else {
            cases.add(
                Stage::Speed,
                [build_input(shape, grid, &word), build_input(shape, grid, &backwards)],
            );
            cases.add(
                Stage::Speed,
                [build_input(shape, grid, &format!("{}a", &word[..word.len() - 1]))],
            );
        }
        cases.add(Stage::Edges, (0..4).map(|_| generate_planted(shape, "aabZ", 9, rng)));
    }
    cases.add(Stage::Edges, (0..100).map(|_| generate_planted((4, 4), "aaaab", 12, rng)));
    cases.add(Stage::Edges, [build_input((2, 2), "aaaa", &"a".repeat(100))]);
    cases.add(Stage::Edges, [build_last_letter_mismatch(8)]);
    cases.add(Stage::Edges, build_marker_collisions());
    cases.add(Stage::Speed, (0..10).map(|_| generate_planted((6, 6), "abc", 30, rng)));
    // The word is there, but nearly every path that fails comes before it, in one of the two grids.
    let (grid, word) = ("aaaaacaaaaaacaaaaaaabaaacaacaccaccac", "a".repeat(22) + "b");
    let reversed_grid: String = grid.chars().rev().collect();
    cases.add(
        Stage::Speed,
        [build_input((6, 6), grid, &word), build_input((6, 6), &reversed_grid, &word)],
    );
    // Very many paths match so far and few end by the corner, so a search must not keep only some.
    for corner in [0, 5, 30, 35] {
        let grid = String::from_iter((0..36).map(|cell| if cell == corner { 'b' } else { 'a' }));
        cases.add(Stage::Speed, [build_input((6, 6), &grid, &("a".repeat(11) + "b"))]);
    }
}

/// A random grid and the letters along a random path of up to `max_length` cells. One time in three,
/// a letter is changed or added, which usually leaves no path.
pub fn generate_planted(shape: Shape, alphabet: &str, max_length: usize, rng: &mut Rng) -> Input {
    let (height, width) = shape;
    let letter = |rng: &mut Rng| char::from(alphabet.as_bytes()[rng.usize(..alphabet.len())]);
    let grid: Vec<char> = (0..height * width).map(|_| letter(rng)).collect();
    let mut path: Vec<Cell> = vec![(rng.usize(..height), rng.usize(..width))];
    while path.len() < max_length {
        let (row, col) = path[path.len() - 1];
        let adjacent_cells = [
            (row.wrapping_sub(1), col),
            (row + 1, col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
        ];
        let is_free = |cell: &Cell| cell.0 < height && cell.1 < width && !path.contains(cell);
        let free: Vec<Cell> = adjacent_cells.into_iter().filter(is_free).collect();
        let Some(next) = rng.choice(free) else { break };
        path.push(next);
    }
    let mut word: Vec<char> = path.iter().map(|&(row, col)| grid[row * width + col]).collect();
    match rng.u8(..6) {
        0 => word.push(letter(rng)),
        1 => word[rng.usize(..path.len())] = letter(rng),
        _ => {}
    }
    build_input(shape, &String::from_iter(grid), &String::from_iter(word))
}

/// The worst case: nearly every path matches all but the last letter. Counting letters does not help.
pub fn build_last_letter_mismatch(length: usize) -> Input {
    let grid = "aaaaaa".repeat(4) + "aaaaac" + "aaaacb";
    build_input((6, 6), &grid, &format!("{}b", "a".repeat(length - 1)))
}

/// Words that are found only if a used cell has turned into another letter. They cover each fixed
/// letter, each shift and each xor that can do that.
fn build_marker_collisions() -> Vec<Input> {
    let (mut shifts, mut xors, mut inputs) = (HashSet::new(), HashSet::new(), Vec::new());
    for used in LETTERS.bytes() {
        for mark in LETTERS.bytes() {
            if shifts.insert(mark.wrapping_sub(used)) | xors.insert(mark ^ used) {
                let (used, mark) = (char::from(used), char::from(mark));
                let next = LETTERS.chars().find(|next| ![used, mark].contains(next)).unwrap();
                let word = format!("{used}{next}{mark}");
                inputs.push(build_input((1, 2), &format!("{used}{next}"), &word));
                // With the mark in the grid but out of reach, counting letters does not help.
                inputs.push(build_input((1, 4), &format!("{used}{next}{next}{mark}"), &word));
            }
        }
    }
    inputs
}

/// A grid of different letters, and the word that winds through all of it.
fn build_snake((height, width): Shape) -> (&'static str, String) {
    let grid = &LETTERS[..height * width];
    let winding = |i: usize| match (i / width, i % width) {
        (row, col) if row % 2 == 1 => row * width + width - 1 - col,
        _ => i,
    };
    (grid, (0..grid.len()).map(|i| char::from(grid.as_bytes()[winding(i)])).collect())
}

fn enumerate_strings(alphabet: &str, lengths: std::ops::RangeInclusive<usize>) -> Vec<String> {
    let letters: Vec<char> = alphabet.chars().collect();
    all_lists(&letters, lengths).iter().map(String::from_iter).collect()
}

fn build_input((height, width): Shape, grid: &str, word: &str) -> Input {
    ((0..height).map(|row| grid[row * width..][..width].to_owned()).collect(), word.to_owned())
}
