//! Fills the last rows of many boards at a time, in a loop with no branch to mispredict.

use std::array::from_fn;

use super::rows::{COLUMNS, Row, Squares};

/// So many rows fit a 128-bit register, and the compiler then handles them all in one instruction.
pub(super) const LANES: usize = 8;
/// How many boards advance together: enough for long loops, few enough to stay in the cache.
const BATCH: usize = 256;
/// A level holds less than a batch before a pass, and a pass adds at most one batch.
const CAPACITY: usize = 2 * BATCH;

/// The untried safe squares of each of the last rows. A lane with no row to fill is never empty.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Board([Squares; LANES]);

impl Board {
    fn of(lane: impl Fn(usize) -> Option<Squares>) -> Board {
        Board(from_fn(|index| lane(index).unwrap_or(Squares::MAX)))
    }

    fn and(self, other: Board) -> Board {
        Board(from_fn(|lane| self.0[lane] & other.0[lane]))
    }

    fn is_alive(self) -> bool {
        // `any` would stop at the first empty row, which takes a branch.
        !self.0.iter().fold(false, |is_dead, &row| is_dead | (row == 0))
    }
}

/// The live boards that wait for a queen in one row.
struct Level {
    lane: usize,
    boards: [Board; CAPACITY],
    waiting: usize,
    /// By column: the squares that a queen there leaves in the later rows.
    spared: [Board; COLUMNS],
    /// By column: every square but that one.
    others: [Board; COLUMNS],
}

/// A depth-first search that goes down a row only when it has a batch of boards to take along.
pub(super) struct Batches {
    levels: Vec<Level>,
    solutions: u64,
}

impl Batches {
    pub fn new(rows: &[Row]) -> Batches {
        let levels = (0..rows.len()).map(|lane| Level::new(rows, lane)).collect();
        Batches { levels, solutions: 0 }
    }

    /// Takes a board whose `rows` each have a safe square.
    pub fn add(&mut self, rows: &[Row]) {
        let first = &mut self.levels[0];
        first.boards[first.waiting] = Board::of(|lane| Some(rows.get(lane)?.safe));
        first.waiting += 1;
        self.solutions += drain(&mut self.levels, BATCH);
    }

    /// The number of solutions, once the batches that never filled up have been searched too.
    pub fn finish(mut self) -> u64 {
        let rest = (0..self.levels.len()).map(|depth| drain(&mut self.levels[depth..], 1));
        rest.sum::<u64>() + self.solutions
    }
}

/// Advances the first level's boards until fewer than `least` wait. Returns the solutions found.
fn drain(levels: &mut [Level], least: usize) -> u64 {
    let (level, deeper) = levels.split_first_mut().expect("a frame leaves a row to fill");
    if deeper.is_empty() {
        // One column is left for the last row, and a live board has it safe: a solution.
        return std::mem::take(&mut level.waiting) as u64;
    }
    let mut solutions = 0;
    while level.waiting >= least {
        level.advance(&mut deeper[0]);
        solutions += drain(deeper, BATCH);
    }
    solutions
}

impl Level {
    fn new(rows: &[Row], lane: usize) -> Level {
        let spared = |column| {
            Board::of(|later| {
                rows.get(later).filter(|_| later > lane).map(|&row| rows[lane].spares(column, row))
            })
        };
        let others = |column: usize| Board::of(|index| (index == lane).then_some(!(1 << column)));
        let boards = [Board([0; LANES]); CAPACITY];
        Level { lane, boards, waiting: 0, spared: from_fn(spared), others: from_fn(others) }
    }

    /// Tries one more square on each board of a batch, and hands the live results to `next`.
    fn advance(&mut self, next: &mut Level) {
        let batch = self.waiting.saturating_sub(BATCH)..self.waiting;
        let (mut parents, mut children) = (batch.start, next.waiting);
        // No `%` here changes an index. Each shows the compiler that no bounds check is needed.
        let lane = self.lane % LANES;
        for index in batch {
            let board = &self.boards[index % CAPACITY];
            let untried = board.0[lane];
            let column = untried.trailing_zeros() as usize % COLUMNS;
            let (child, parent) = (board.and(self.spared[column]), board.and(self.others[column]));

            // Always write, but step past only a live board: the next write buries a dead one.
            next.boards[children % CAPACITY] = child;
            children += usize::from(child.is_alive());
            self.boards[parents % CAPACITY] = parent;
            parents += usize::from(untried & untried.wrapping_sub(1) != 0);
        }
        (self.waiting, next.waiting) = (parents, children);
    }
}
