//! The teaching solution, narrated: the sum as on paper, filled in from the right.

use std::collections::BTreeMap;

use kata_trace::{Picture, Recorder};

type Puzzle = (Vec<String>, String, u32);

pub fn examples() -> Vec<Puzzle> {
    let sums =
        [("A", "B", "AB"), ("TO", "GO", "OUT"), ("I", "BB", "ILL"), ("SEND", "MORE", "MONEY")];
    sums.map(|(upper, lower, total)| (vec![upper.into(), lower.into()], total.into(), 10)).into()
}

pub fn narrate(
    recorder: &mut Recorder,
    (mut words, total, base): Puzzle,
) -> Option<BTreeMap<char, u32>> {
    let title = format!("{}={total}", words.join("+"));
    words.push(total);
    let width = words.iter().map(String::len).max()?;
    let rows: Vec<Vec<char>> =
        words.iter().map(|word| format!("{word:>width$}").chars().collect()).collect();
    let texts = rows.iter().map(|row| row.iter().map(|letter| letter.to_string().replace(' ', "")));
    recorder.begin(title, Picture::grid(texts));
    let letters = ('A'..='Z').filter(|&letter| words.iter().any(|word| word.contains(letter)));
    let (mut level, mut attempts) = (1.0, 0.0);
    for free in (1..=base).rev().take(letters.count()) {
        level *= f64::from(free);
        attempts += level;
    }
    recorder.brute_force(attempts, "a free digit for every letter, and then the sum");
    let mut search = Search { words, rows, base, digits: BTreeMap::new() };
    search.add(recorder, width, 0).then_some(search.digits)
}

struct Search {
    /// The addends, and then the total.
    words: Vec<String>,
    /// The words, lined up on the right with spaces.
    rows: Vec<Vec<char>>,
    base: u32,
    digits: BTreeMap<char, u32>,
}

impl Search {
    fn add(&mut self, recorder: &mut Recorder, columns: usize, carry: u32) -> bool {
        recorder.call(format!("add(columns left = {columns}, carry = {carry})"), |recorder| {
            let Some(col) = columns.checked_sub(1) else { return self.finish(recorder, carry) };
            let mut letters = self.rows.iter().map(|row| row[col]);
            match letters.find(|letter| *letter != ' ' && !self.digits.contains_key(letter)) {
                Some(letter) => self.try_digits(recorder, letter, columns, carry),
                None => self.check(recorder, col, carry),
            }
        })
    }

    fn try_digits(
        &mut self,
        recorder: &mut Recorder,
        letter: char,
        columns: usize,
        carry: u32,
    ) -> bool {
        let leads = self.words.iter().any(|word| word.len() > 1 && word.starts_with(letter));
        let cells = self.cells_of(letter);
        for digit in u32::from(leads)..self.base {
            if self.digits.values().any(|&taken| taken == digit) {
                continue;
            }
            recorder.choose(format!("{letter}={digit}")).at(cells.clone());
            for &cell in &cells {
                recorder.put(cell, digit);
            }
            self.digits.insert(letter, digit);
            if self.add(recorder, columns, carry) {
                return true;
            }
            self.digits.remove(&letter);
            recorder.backtrack();
        }
        false
    }

    fn check(&mut self, recorder: &mut Recorder, col: usize, carry: u32) -> bool {
        let digit = |row: &Vec<char>| self.digits.get(&row[col]).copied().unwrap_or(0);
        let mut digits: Vec<u32> = self.rows.iter().map(digit).collect();
        let wanted = digits.pop().unwrap_or(0);
        let sum = carry + digits.iter().sum::<u32>();
        let (written, carried) = (sum % self.base, sum / self.base);
        let cells = (0..self.rows.len()).map(|row| (row, col));
        if written != wanted {
            recorder.prune(format!("the column makes {sum}, which writes {written}, not {wanted}"));
            recorder.along(cells);
            return false;
        }
        recorder
            .note(format!("the column makes {sum}: write {written}, carry {carried}"))
            .at(cells);
        self.add(recorder, col, carried)
    }

    fn finish(&self, recorder: &mut Recorder, carry: u32) -> bool {
        if carry == 0 {
            let pairs = self.digits.iter().map(|(letter, digit)| format!("{letter}={digit}"));
            recorder.solution(pairs.collect::<Vec<_>>().join(" "));
        } else {
            recorder.prune(format!("a carry of {carry} is left over"));
        }
        carry == 0
    }

    fn cells_of(&self, letter: char) -> Vec<(usize, usize)> {
        let width = self.rows[0].len();
        let cells = (0..self.rows.len() * width).map(|index| (index / width, index % width));
        cells.filter(|&(row, col)| self.rows[row][col] == letter).collect()
    }
}
