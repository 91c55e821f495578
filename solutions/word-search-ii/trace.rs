//! The teaching solution, narrated. A row of the words shows the trie: those that begin with the path
//! stay lit.

use kata_trace::{Look, Picture, Recorder, full_tree};

type Cell = (usize, usize);

pub fn examples() -> Vec<(Vec<String>, Vec<String>)> {
    let list = |text: &str| text.split(['/', ' ']).map(str::to_owned).collect();
    let inputs = [
        ("te/na", "tea ten net"),
        ("car/ste", "car care cat cart"),
        ("star/tone/apis", "star stare stone stats son pin"),
    ];
    inputs.map(|(rows, words)| (list(rows), list(words))).into()
}

pub fn narrate(recorder: &mut Recorder, (rows, words): (Vec<String>, Vec<String>)) -> Vec<String> {
    let grid: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let (height, width) = (grid.len(), grid[0].len());
    let picture = Picture::grid(&grid).row("words", &words).empty_row("prefix");
    recorder.begin(format!("{height} by {width}"), picture);
    let longest = words.iter().map(String::len).max().unwrap_or(1);
    let attempts = (height * width) as f64 * (1.0 + full_tree(4, longest - 1));
    recorder.brute_force(attempts, "any start, and any of four steps");
    let mut search = Search { grid, words: &words, path: Vec::new(), found: Vec::new() };
    for row in 0..height {
        for col in 0..width {
            search.visit(recorder, (row, col), "");
        }
    }
    search.found
}

struct Search<'a> {
    grid: Vec<Vec<char>>,
    words: &'a [String],
    path: Vec<Cell>,
    found: Vec<String>,
}

impl Search<'_> {
    fn visit(&mut self, recorder: &mut Recorder, cell @ (row, col): Cell, prefix: &str) {
        let place = format!("{},{}", row.cast_signed(), col.cast_signed());
        recorder.call(format!("visit({place}, prefix = {prefix:?})"), |recorder| {
            let Some(&letter) = self.grid.get(row).and_then(|it| it.get(col)) else { return };
            let longer = format!("{prefix}{letter}");
            recorder.attempt(letter).at([cell]);
            if self.path.contains(&cell) {
                recorder.conflict("is already on the path");
                return;
            }
            if !self.words.iter().any(|word| word.starts_with(&longer)) {
                recorder.conflict(format!("makes {longer:?}, which begins no word"));
                return;
            }
            recorder.valid().place().look(cell, Look::Chosen).push("prefix", letter);
            if let Some(&last) = self.path.last() {
                recorder.link(last, cell);
            }
            for index in (0..self.words.len()).filter(|&at| !self.words[at].starts_with(&longer)) {
                recorder.look(("words", index), Look::Dim);
            }
            if self.words.contains(&longer) && !self.found.contains(&longer) {
                recorder.solution(&longer);
                self.found.push(longer.clone());
            }
            self.path.push(cell);
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            for neighbour in [(up, col), (row, col + 1), (row + 1, col), (row, left)] {
                self.visit(recorder, neighbour, &longer);
            }
            self.path.pop();
            recorder.backtrack();
        });
    }
}
