//! Queens without backtracking: put them all down, nearly right, and repair what is wrong.
//!
//! The queens' columns are always a permutation, so only diagonals can clash. Nothing is searched
//! in order, so nothing is ever ruled out: this finds a board but cannot prove that there is none.

/// How many random choices a queen tries in one turn.
const TRIES: usize = 100;
/// Small boards can get stuck where no swap helps. After this many rounds, start afresh.
const ROUNDS: usize = 20;

/// Returns the column of each row's queen, or `None` if no such board exists.
pub fn place_queens(n: usize) -> Option<Vec<usize>> {
    if n == 2 || n == 3 {
        return None; // Known beforehand: the loop below would never find out.
    }
    let mut random = Random(0x5EED);
    loop {
        let mut board = Board::greedy(n, &mut random);
        for _ in 0..ROUNDS {
            for row in 0..n {
                board.repair(row, &mut random);
            }
            if board.conflicts == 0 {
                return Some(board.columns);
            }
        }
    }
}

struct Board {
    columns: Vec<usize>,
    /// How many queens stand on each `\` diagonal, and on each `/` diagonal.
    falling: Vec<u32>,
    rising: Vec<u32>,
    /// How many pairs of queens share one.
    conflicts: u64,
}

impl Board {
    /// Gives each row an unused column: a safe one, if a few tries find it.
    fn greedy(n: usize, random: &mut Random) -> Board {
        let mut board = Board {
            columns: (0..n).collect(),
            falling: vec![0; 2 * n],
            rising: vec![0; 2 * n],
            conflicts: 0,
        };
        for row in 0..n {
            for _ in 0..TRIES {
                board.columns.swap(row, row + random.below(n - row));
                if board.queens_in_line(row) == 0 {
                    break;
                }
            }
            board.put_down(row);
        }
        board
    }

    /// While this row's queen is attacked, tries trading columns, and keeps the trades that help.
    fn repair(&mut self, row: usize, random: &mut Random) {
        for _ in 0..TRIES {
            if self.queens_in_line(row) == 2 {
                return; // Only itself, once on each line.
            }
            let other = random.below(self.columns.len());
            if other != row {
                let before = self.conflicts;
                self.trade(row, other);
                if self.conflicts >= before {
                    self.trade(row, other);
                }
            }
        }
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
        let (falling, rising) = self.lines(row);
        self.falling[falling] += 1;
        self.rising[rising] += 1;
    }

    fn pick_up(&mut self, row: usize) {
        let (falling, rising) = self.lines(row);
        self.falling[falling] -= 1;
        self.rising[rising] -= 1;
        self.conflicts -= self.queens_in_line(row);
    }

    fn queens_in_line(&self, row: usize) -> u64 {
        let (falling, rising) = self.lines(row);
        u64::from(self.falling[falling] + self.rising[rising])
    }

    /// The `\` diagonal and the `/` diagonal through this row's chosen square.
    fn lines(&self, row: usize) -> (usize, usize) {
        let column = self.columns[row];
        (self.columns.len() + row - column, row + column)
    }
}

/// Marsaglia's xorshift generator. With a fixed seed, every run gives the same board.
struct Random(u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}
