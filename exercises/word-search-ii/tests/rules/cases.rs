//! The grids and lists. Each has a small tree for a search that follows only prefixes of words.

use kata_judge::domain::items::all_lists;
use kata_judge::domain::letters::Cell;
use kata_judge::{Cases, Kata, Rng, Stage};

use super::{Input, Problem};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
const SIDE: usize = 12;
const MAX_WORD_LENGTH: usize = 20;
const MAX_WORDS: usize = 5000;

pub fn add_all(cases: &mut Cases<Input>, rng: &mut Rng) {
    let read = |text: &str| Problem::parse(text).expect("a grid and its words");
    cases.add(Stage::Examples, [Problem::EXAMPLE, "ab aba"].map(read));
    let lists = ["a", "b", "aa", "ab", "ba", "a,ab", "ab,a", "ab,ba", "aab,aba,abb", "aa,aaa,aaaa"];
    for grid in ["a", "aa", "ab", "a/b", "aab", "a/b/a", "aa/ab", "ab/ba"] {
        cases.add(Stage::Small, lists.map(|words| read(&format!("{grid} {words}"))));
    }
    // Where all letters differ, a word of two asks whether two cells are neighbours.
    for grid in ["abc", "a/b/c", "ab/cd", "abc/def", "ab/cd/ef", "abc/def/ghi"] {
        let letters: Vec<char> = grid.replace('/', "").chars().collect();
        let words: Vec<String> = all_lists(&letters, 2..=2).iter().map(String::from_iter).collect();
        cases.add(Stage::Small, [read(&format!("{grid} {}", words.join(",")))]);
    }
    for index in 0..72 {
        cases.add(
            Stage::Small,
            [generate_planted(rng, (2 + index % 2, 2 + index % 3), "aabc", 6, 4)],
        );
    }

    // No letter can serve as the mark of a used cell.
    let marks: Vec<String> = ALPHABET.chars().map(|mark| format!("ab{mark}")).collect();
    cases.add(Stage::Edges, [(vec!["ab".to_owned()], marks)]);
    for shape in [(1, SIDE), (SIDE, 1), (3, SIDE), (SIDE, 3), (9, 9), (SIDE, SIDE)] {
        cases.add(Stage::Edges, [generate_planted(rng, shape, ALPHABET, 7, 60)]);
    }
    cases.add(Stage::Edges, (0..20).map(|_| generate_planted(rng, (3, 4), "aaab", 10, 8)));

    cases.add(Stage::Speed, [generate_planted(rng, (SIDE, SIDE), ALPHABET, MAX_WORD_LENGTH, 300)]);
    cases.add(Stage::Speed, [one_stem(7, MAX_WORDS)]);
}

/// A random grid, and the letters along random paths. Half of the words have a letter changed or
/// added, and some come with a prefix of their own.
pub fn generate_planted(
    rng: &mut Rng,
    (height, width): (usize, usize),
    alphabet: &str,
    max_length: usize,
    count: usize,
) -> Input {
    let letter = |rng: &mut Rng| char::from(alphabet.as_bytes()[rng.usize(..alphabet.len())]);
    let grid: Vec<Vec<char>> =
        (0..height).map(|_| (0..width).map(|_| letter(rng)).collect()).collect();
    let mut words = Vec::new();
    for _ in 0..count {
        let length = rng.usize(max_length / 2..=max_length);
        let path = random_path(rng, (height, width), length);
        let mut word: Vec<char> = path.iter().map(|&(row, col)| grid[row][col]).collect();
        match rng.u8(..4) {
            0 if word.len() < max_length => word.push(letter(rng)),
            1 => word[rng.usize(..path.len())] = letter(rng),
            2 => words.push(String::from_iter(&word[..rng.usize(1..=word.len())])),
            _ => {}
        }
        words.push(String::from_iter(word));
    }
    words.sort();
    words.dedup();
    rng.shuffle(&mut words);
    (grid.iter().map(String::from_iter).collect(), words)
}

fn random_path(rng: &mut Rng, (height, width): (usize, usize), max_length: usize) -> Vec<Cell> {
    let mut path = vec![(rng.usize(..height), rng.usize(..width))];
    while path.len() < max_length {
        let (row, col) = path[path.len() - 1];
        let adjacent_cells =
            [(row.max(1) - 1, col), (row + 1, col), (row, col.max(1) - 1), (row, col + 1)];
        let is_free = |&cell: &Cell| cell.0 < height && cell.1 < width && !path.contains(&cell);
        let free: Vec<Cell> = adjacent_cells.into_iter().filter(is_free).collect();
        let Some(next) = rng.choice(free) else { break };
        path.push(next);
    }
    path
}

/// Ten rows of `a` above the rest of the alphabet, and words that all begin with a run of `a`. The
/// many paths that spell the run are walked once for all the words, or once for each.
pub fn one_stem(length: usize, count: usize) -> Input {
    let mut rows = vec!["a".repeat(SIDE); SIDE - 2];
    rows.extend([&ALPHABET[1..=SIDE], &ALPHABET[SIDE + 1..=2 * SIDE]].map(str::to_owned));
    let letters: Vec<char> = ALPHABET[1..].chars().collect();
    let short = all_lists(&letters, 1..=2).into_iter().map(String::from_iter);
    let endings = short.flat_map(|end| {
        ["", "a", "b", "c", "d", "e", "f", "g", "h"].map(|last| end.clone() + last)
    });
    let mut words: Vec<String> = endings.map(|end| "a".repeat(length) + &end).collect();
    words.sort();
    words.dedup();
    words.truncate(count);
    (rows, words)
}
