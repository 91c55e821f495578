//! The teaching solution, narrated for the visualizer. It keeps the path where that one marks the
//! grid, so that the picture can still show the letters.

use kata_trace::{Look, Picture, Recorder, full_tree};

type Cell = (usize, usize);

/// The inputs that the page offers, smallest first.
pub fn examples() -> Vec<(Vec<String>, String)> {
    let input = |(grid, word): (&str, &str)| {
        (grid.split('/').map(str::to_owned).collect(), word.to_owned())
    };
    [
        ("AA/AB", "AAAB"),
        ("STAR/TONE/APIS", "STONES"),
        ("STAR/TONE/APIS", "STATS"),
        ("ANAB/NANA/ANAN", "ANANANAB"),
        ("AAAA/AAAC/AACB", "AAAAB"),
    ]
    .map(input)
    .to_vec()
}

pub fn narrate(
    recorder: &mut Recorder,
    (rows, word): (Vec<String>, String),
) -> (bool, Vec<String>) {
    let grid: Vec<Vec<char>> = rows.iter().map(|row| row.chars().collect()).collect();
    let (height, width) = (grid.len(), grid[0].len());
    recorder.begin(&word, Picture::grid(&grid).row("word", word.chars()));
    let from_each_start = 1.0 + full_tree(4, word.len() - 1);
    recorder
        .brute_force((height * width) as f64 * from_each_start, "any start, and any of four steps");
    let mut search = Search { grid, word: word.chars().collect(), path: Vec::new() };
    let found = (0..height).any(|row| (0..width).any(|col| search.spells(recorder, (row, col))));
    (found, rows)
}

struct Search {
    grid: Vec<Vec<char>>,
    word: Vec<char>,
    path: Vec<Cell>,
}

impl Search {
    fn spells(&mut self, recorder: &mut Recorder, (row, col): Cell) -> bool {
        let rest = String::from_iter(&self.word[self.path.len()..]);
        recorder.call(format!("spells({},{}, {rest:?})", row as isize, col as isize), |recorder| {
            if rest.is_empty() {
                recorder.solution(format!("the path {:?}", self.path));
                return true;
            }
            if !self.attempt(recorder, (row, col)) {
                return false;
            }
            recorder
                .place()
                .look((row, col), Look::Chosen)
                .look(("word", self.path.len()), Look::Chosen);
            if let Some(&last) = self.path.last() {
                recorder.link(last, (row, col));
            }
            self.path.push((row, col));
            let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
            let neighbours = [(up, col), (row, col + 1), (row + 1, col), (row, left)];
            let found = neighbours.into_iter().any(|cell| self.spells(recorder, cell));
            self.path.pop();
            // A path that was found stays in the picture.
            if !found {
                recorder.backtrack();
            }
            found
        })
    }

    /// Tries a cell for the next letter, and says whether the path may step on it.
    fn attempt(&self, recorder: &mut Recorder, (row, col): Cell) -> bool {
        recorder.attempt(format!("({},{})", row as isize, col as isize));
        let Some(&letter) = self.grid.get(row).and_then(|letters| letters.get(col)) else {
            recorder.conflict("is outside the grid");
            return false;
        };
        let (index, wanted) = (self.path.len(), self.word[self.path.len()]);
        recorder.at([(row, col)]);
        if self.path.contains(&(row, col)) {
            recorder.conflict("is already on the path");
            return false;
        }
        if letter != wanted {
            recorder.conflict(format!("holds {letter}, not {wanted}")).against([("word", index)]);
            return false;
        }
        recorder.valid();
        true
    }
}
