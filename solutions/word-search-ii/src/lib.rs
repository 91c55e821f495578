//! Walk the grid and a trie of the words together, so that a path ends where no word goes on.

use std::collections::BTreeMap;

/// No word holds this, so a used cell matches no letter.
const USED: char = '#';

/// The node for one prefix.
#[derive(Default)]
struct Trie {
    children: BTreeMap<char, Trie>,
    /// The word that ends here, until it is found.
    word: Option<String>,
}

pub fn words_in(grid: &[Vec<char>], words: &[&str]) -> Vec<String> {
    let mut root = Trie::default();
    for &word in words {
        let end = word.chars().fold(&mut root, |node, c| node.children.entry(c).or_default());
        end.word = Some(word.to_owned());
    }
    let (mut grid, mut found) = (grid.to_vec(), Vec::new());
    for row in 0..grid.len() {
        for col in 0..grid[row].len() {
            visit(&mut grid, row, col, &mut root, &mut found);
        }
    }
    found
}

/// Steps onto `(row, col)`. The path up to there spells the prefix of `node`.
fn visit(grid: &mut [Vec<char>], row: usize, col: usize, node: &mut Trie, found: &mut Vec<String>) {
    let Some(&letter) = grid.get(row).and_then(|letters| letters.get(col)) else { return };
    let Some(child) = node.children.get_mut(&letter) else { return };
    found.extend(child.word.take());
    // Choose.
    grid[row][col] = USED;
    // Explore. A step back from 0 wraps round to a huge index, which is outside the grid.
    let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
    for (row, col) in [(up, col), (row, col + 1), (row + 1, col), (row, left)] {
        visit(grid, row, col, child, found);
    }
    // Un-choose.
    grid[row][col] = letter;
}
