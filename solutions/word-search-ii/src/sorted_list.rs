//! A trie without the tree: in a sorted list, the words with one prefix stand side by side.

use std::collections::BTreeSet;

pub fn words_in(grid: &[Vec<char>], words: &[&str]) -> Vec<String> {
    let mut words = words.to_vec();
    words.sort_unstable();
    let mut search = Search { grid, path: Vec::new(), found: BTreeSet::new() };
    for (row, letters) in grid.iter().enumerate() {
        for col in 0..letters.len() {
            search.visit((row, col), &words);
        }
    }
    search.found.into_iter().map(str::to_owned).collect()
}

struct Search<'a> {
    grid: &'a [Vec<char>],
    path: Vec<(usize, usize)>,
    found: BTreeSet<&'a str>,
}

impl<'a> Search<'a> {
    /// `words` are those that begin with the path's letters.
    fn visit(&mut self, cell @ (row, col): (usize, usize), words: &[&'a str]) {
        let Some(&letter) = self.grid.get(row).and_then(|letters| letters.get(col)) else { return };
        if self.path.contains(&cell) {
            return;
        }
        let next = |word: &str| word.as_bytes().get(self.path.len()).map(|&byte| char::from(byte));
        let words = &words[words.partition_point(|word| next(word) < Some(letter))..];
        let words = &words[..words.partition_point(|word| next(word) == Some(letter))];
        let Some(&first) = words.first() else { return };
        self.path.push(cell);
        if first.len() == self.path.len() {
            self.found.insert(first);
        }
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for neighbour in [(up, col), (row, col + 1), (row + 1, col), (row, left)] {
            self.visit(neighbour, words);
        }
        self.path.pop();
    }
}
