//! Says what is wrong with an answer. The verdict never depends on this file.
//!
//! A bare `true` or `false` tells little, so each is examined: which rule would have to go for a
//! wrong `true` to be right, and what do all the paths that a wrong `false` missed have in common?

use kata_judge::Symptom;
use kata_judge::domain::letters::{Cell, are_neighbours, example_walk};
use kata_judge::text::{before_and_after, clip, grid};

use super::sign;
use super::{Input, to_char_grid};

pub struct Puzzle<'a> {
    rows: &'a [String],
    word: &'a [u8],
    height: usize,
    width: usize,
}

/// Whether a cell may come next, after the cells so far.
type Rule<'a> = &'a dyn Fn(&[Cell], Cell) -> bool;

impl<'a> Puzzle<'a> {
    pub fn new((rows, word): &'a Input) -> Self {
        Self { rows, word: word.as_bytes(), height: rows.len(), width: rows[0].len() }
    }

    pub fn path(&self) -> Option<Vec<Cell>> {
        self.path_that(&|_, _| true)
    }

    pub fn draw(&self, marked: &[Cell]) -> String {
        grid(&to_char_grid(self.rows), marked)
    }

    /// For a `true` that should be `false`. It has a sign for each rule whose loss would explain it.
    pub fn invented(&self) -> Symptom {
        let spells = |walk: &[Cell], cell| self.letter(cell) == self.word[walk.len()];
        let by_steps = |step: &dyn Fn(Cell, Cell) -> bool| {
            self.walk(&|walk, cell| {
                spells(walk, cell)
                    && !walk.contains(&cell)
                    && walk.last().is_none_or(|&last| step(last, cell))
            })
        };
        let by_letters =
            |matches: Rule| self.walk(&|walk, cell| is_step(walk, cell) && matches(walk, cell));
        let is_touching =
            |from: Cell, to: Cell| from.0.abs_diff(to.0).max(from.1.abs_diff(to.1)) == 1;
        let is_wrapping = |from: Cell, to: Cell| {
            let (rows, cols) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
            let reading_order = |(row, col): Cell| row * self.width + col;
            are_neighbours(from, to)
                || [(self.height - 1, 0), (0, self.width - 1)].contains(&(rows, cols))
                || reading_order(from).abs_diff(reading_order(to)) == 1
        };
        let reusing = self.walk(&|walk, cell| {
            spells(walk, cell) && walk.last().is_none_or(|&last| are_neighbours(last, cell))
        });
        let any_case = by_letters(&|walk, cell| {
            self.letter(cell).eq_ignore_ascii_case(&self.word[walk.len()])
        });
        let but_first = by_letters(&|walk, cell| walk.is_empty() || spells(walk, cell));
        let explanations = [
            (sign::REUSE, "a cell could be used twice", reusing),
            (sign::DIAGONAL, "steps could be diagonal", by_steps(&is_touching)),
            (sign::WRAP, "steps could wrap round an edge", by_steps(&is_wrapping)),
            (sign::CASE, "upper and lower case were the same", any_case),
            (sign::JUMP, "steps could jump", by_steps(&|_, _| true)),
        ];
        let last = self.word.len() - 1;
        let but_last = Self { word: &self.word[..last], ..*self }.path();
        let nearest = explanations
            .iter()
            .find_map(|(_, explanation, walk)| Some((explanation, walk.as_ref()?)));
        let (remark, marked) = match (nearest, &but_last) {
            (Some((explanation, walk)), _) => {
                (format!(" It would be there if {explanation}: {}.", format_path(walk)), &walk[..])
            }
            (None, Some(path)) if last > 0 => {
                (format!(" All but its last letter is there: {}.", format_path(path)), &path[..])
            }
            _ => (String::new(), &[][..]),
        };
        let text = format!("It returned `true`, but no path spells the word.{remark}");
        let symptom = Symptom::new(sign::INVENTED, text).drawing(&self.draw(marked));
        explanations
            .iter()
            .fold(symptom, |symptom, (sign, _, walk)| symptom.sign_if(walk.is_some(), sign))
            .sign_if(but_last.is_some(), sign::BUT_LAST)
            .sign_if(but_first.is_some(), sign::BUT_FIRST)
    }

    /// For a `false` that should be `true`. It has a sign for each thing that every path needs.
    pub fn missed(&self) -> Symptom {
        let path = self.path().unwrap_or_default();
        let text = match &path[..] {
            [] => "It returned `false`, but the word is there.".to_owned(),
            path => format!("It returned `false`, but the word is there: {}.", format_path(path)),
        };
        let needs = |rule: Rule| self.path_that(&|walk, cell| !rule(walk, cell)).is_none();
        let heading = |from: Cell, to: Cell| {
            (to.0 as isize - from.0 as isize, to.1 as isize - from.1 as isize)
        };
        let needs_step =
            |way| needs(&|walk, cell| walk.last().is_some_and(|&last| heading(last, cell) == way));
        let is_turn = |walk: &[Cell], cell| matches!(*walk, [.., one, two] if heading(one, two) != heading(two, cell));
        let starts: Vec<Cell> =
            self.cells().filter(|&cell| self.letter(cell) == self.word[0]).collect();
        let needs_other_start =
            |start| needs(&|walk, cell| walk.is_empty() && Some(&cell) != start);
        let ends_boxed_in = needs(&|walk, end| {
            let is_free = |cell| are_neighbours(end, cell) && !walk.contains(&cell);
            walk.len() + 1 == self.word.len() && !self.cells().any(is_free)
        });
        let has_rival = |step: usize| {
            let fits =
                |&cell: &Cell| is_step(&path[..step], cell) && self.letter(cell) == self.word[step];
            self.cells().filter(fits).count() > 1
        };
        let is_near = |(row, col): Cell| row == 0 || col == 0;
        let is_far = |(row, col): Cell| row + 1 == self.height || col + 1 == self.width;
        let last_cell = (self.height - 1, self.width - 1);
        let signs = [
            (sign::NEEDS_UP, needs_step((-1, 0))),
            (sign::NEEDS_DOWN, needs_step((1, 0))),
            (sign::NEEDS_LEFT, needs_step((0, -1))),
            (sign::NEEDS_RIGHT, needs_step((0, 1))),
            (sign::NEEDS_TURN, needs(&is_turn)),
            (sign::NEEDS_NEAR_EDGE, needs(&|_, cell| is_near(cell))),
            (sign::NEEDS_FAR_EDGE, needs(&|_, cell| is_far(cell))),
            (sign::STARTS_AT_NEAR_EDGE, needs(&|walk, cell| walk.is_empty() && is_near(cell))),
            (sign::STARTS_AT_FAR_EDGE, needs(&|walk, cell| walk.is_empty() && is_far(cell))),
            (sign::NOT_FIRST_START, needs_other_start(starts.first())),
            (sign::NOT_LAST_START, needs_other_start(starts.last())),
            (sign::NOT_LAST_CELL, needs_other_start(Some(&last_cell))),
            (sign::ENDS_BOXED_IN, ends_boxed_in),
            (sign::HAS_RIVAL, (0..path.len()).any(has_rival)),
        ];
        let symptom = Symptom::new(sign::MISSED, text).drawing(&self.draw(&path));
        signs.into_iter().fold(symptom, |symptom, (sign, holds)| symptom.sign_if(holds, sign))
    }

    /// For a grid that is not as it was.
    pub fn left_changed(&self, is_found: bool, after: &[String]) -> Symptom {
        let visible = |row: &String| {
            row.chars().take(12).map(|c| if c.is_ascii_graphic() { c } else { '?' }).collect()
        };
        let (old, new) = (to_char_grid(self.rows), to_char_grid(after));
        let now = |(row, col): Cell| new.get(row).and_then(|letters| letters.get(col));
        let changed: Vec<Cell> =
            self.cells().filter(|&(row, col)| now((row, col)) != Some(&old[row][col])).collect();
        let detail = changed.first().and_then(|&(row, col)| {
            Some(format!(
                ": ({row},{col}) was {:?}, and is now {:?}",
                old[row][col],
                now((row, col))?
            ))
        });
        let text = format!(
            "It returned `{is_found}`, and left the grid changed{}.",
            detail.unwrap_or_default()
        );
        let drawn: Vec<Vec<char>> = after.iter().map(visible).collect();
        Symptom::new(sign::INPUT_CHANGED, text)
            .sign_if(has_wrong_letter(self.rows, after), sign::WRONG_LETTER)
            .drawing(&before_and_after(&self.draw(&changed), &grid(&drawn, &changed)))
    }

    /// A path that spells the word, and whose every cell also meets `rule`.
    fn path_that(&self, rule: Rule) -> Option<Vec<Cell>> {
        self.walk(&|walk, cell| {
            self.letter(cell) == self.word[walk.len()] && is_step(walk, cell) && rule(walk, cell)
        })
    }

    fn walk(&self, rule: Rule) -> Option<Vec<Cell>> {
        example_walk((self.height, self.width), self.word.len(), rule)
    }

    fn letter(&self, (row, col): Cell) -> u8 {
        self.rows[row].as_bytes()[col]
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.height * self.width).map(|index| (index / self.width, index % self.width))
    }
}

fn is_step(walk: &[Cell], cell: Cell) -> bool {
    walk.last().is_none_or(|&last| are_neighbours(last, cell)) && !walk.contains(&cell)
}

/// Whether a cell now holds another of the letters that most cases use. Nobody marks with those.
pub fn has_wrong_letter(before: &[String], after: &[String]) -> bool {
    let is_swapped =
        |(old, new): (char, char)| matches!(new, 'a' | 'b') && !old.eq_ignore_ascii_case(&new);
    before.concat().chars().zip(after.concat().chars()).any(is_swapped)
}

/// `(0,0) (0,1)`.
pub fn format_path(path: &[Cell]) -> String {
    let cells: Vec<String> = path.iter().map(|(row, col)| format!("({row},{col})")).collect();
    clip(&cells.join(" "), 220)
}
