//! The teaching solution, narrated: a greedy start, then trades. Trades that fail are only counted.

use kata_trace::{Look, Picture, Recorder};

const TRIES: usize = 100;
const ROUNDS: usize = 20;
/// A larger board is not drawn, and its steps tell the story.
const LARGEST_DRAWN: usize = 40;

pub fn examples() -> Vec<usize> {
    vec![4, 6, 8, 12, 20]
}

pub fn narrate(recorder: &mut Recorder, n: usize) -> Option<Vec<usize>> {
    let picture = if n <= LARGEST_DRAWN { Picture::chessboard(n, n) } else { Picture::rows() };
    recorder.begin(format!("{n}×{n}"), picture.legend("♛", "queen at peace"));
    if n == 2 || n == 3 {
        recorder.note("known beforehand to have no board: repairing would never find out");
        return None;
    }
    let mut random = Random(0x5EED);
    loop {
        let mut board = Board::greedy(recorder, n, &mut random);
        for _ in 0..ROUNDS {
            for row in 0..n {
                board.repair(recorder, row, &mut random);
            }
            if board.conflicts == 0 {
                recorder.solution("no conflict is left");
                return Some(board.columns);
            }
        }
        recorder.note("stuck: no trade helps, so start afresh");
        board.drawn_queens(n).for_each(|queen| _ = recorder.clear(queen));
    }
}

struct Board {
    columns: Vec<usize>,
    /// How many queens stand on each `\` diagonal, and then on each `/` diagonal.
    counts: Vec<usize>,
    conflicts: usize,
    trades_tried: usize,
}

impl Board {
    fn greedy(recorder: &mut Recorder, n: usize, random: &mut Random) -> Board {
        let mut board = Board {
            columns: (0..n).collect(),
            counts: vec![0; 4 * n],
            conflicts: 0,
            trades_tried: 0,
        };
        for row in 0..n {
            let is_safe = (0..TRIES).any(|_| {
                board.columns.swap(row, row + random.below(n - row));
                board.queens_in_line(row) == 0
            });
            board.put_down(row);
            let why = if is_safe { "which is safe" } else { "since no unused column was safe" };
            recorder.advance(format!("start at ({row},{}), {why}", board.columns[row]));
            recorder.at(board.drawn_queens(n).nth(row));
            board.draw(recorder, row + 1);
        }
        board
    }

    fn repair(&mut self, recorder: &mut Recorder, row: usize, random: &mut Random) {
        let n = self.columns.len();
        for _ in 0..TRIES {
            if self.queens_in_line(row) == 2 {
                return;
            }
            let other = random.below(n);
            if other == row {
                continue;
            }
            let before = self.conflicts;
            let traders = |board: &Self| [row, other].map(|row| board.drawn_queens(n).nth(row));
            let vacated = traders(self);
            self.trades_tried += 1;
            self.trade(row, other);
            if self.conflicts >= before {
                self.trade(row, other);
                continue;
            }
            let after = self.conflicts;
            recorder.advance(format!(
                "rows {row} and {other} trade columns: conflicts {before} → {after}"
            ));
            recorder.at(traders(self).into_iter().flatten());
            vacated.into_iter().flatten().for_each(|square| _ = recorder.clear(square));
            self.draw(recorder, n);
        }
    }

    /// Draws the queens of the first `rows` rows. An attacked one is hollow, on red.
    fn draw(&self, recorder: &mut Recorder, rows: usize) {
        recorder.watch("conflicts", self.conflicts).watch("trades tried", self.trades_tried);
        for queen in self.drawn_queens(rows) {
            match self.queens_in_line(queen.0) {
                2 => recorder.put(queen, "♛"),
                _ => recorder.draw(queen, "♕", Look::Colour(0)),
            };
        }
    }

    fn drawn_queens(&self, rows: usize) -> impl Iterator<Item = (usize, usize)> {
        let rows = if self.columns.len() <= LARGEST_DRAWN { rows } else { 0 };
        self.columns[..rows].iter().copied().enumerate()
    }

    fn trade(&mut self, row: usize, other: usize) {
        self.pick_up(row);
        self.pick_up(other);
        self.columns.swap(row, other);
        self.put_down(row);
        self.put_down(other);
    }

    fn put_down(&mut self, row: usize) {
        self.conflicts += self.queens_in_line(row);
        self.lines(row).into_iter().for_each(|line| self.counts[line] += 1);
    }

    fn pick_up(&mut self, row: usize) {
        self.lines(row).into_iter().for_each(|line| self.counts[line] -= 1);
        self.conflicts -= self.queens_in_line(row);
    }

    fn queens_in_line(&self, row: usize) -> usize {
        self.lines(row).into_iter().map(|line| self.counts[line]).sum()
    }

    fn lines(&self, row: usize) -> [usize; 2] {
        let (n, column) = (self.columns.len(), self.columns[row]);
        [n + row - column, 2 * n + row + column]
    }
}

struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}
