// fails: rust-pitfall
struct Solver {
    cells: [[u8; 9]; 9],
}

impl Solver {
    fn allowed(&self, r: usize, c: usize, d: u8) -> bool {
        (0..9).all(|i| self.cells[r][i] != d && self.cells[i][c] != d && self.cells[r / 3 * 3 + i / 3][c / 3 * 3 + i % 3] != d)
    }

    fn solve(&mut self) -> bool {
        let Some(i) = self.cells.iter().flatten().position(|&v| v == 0) else { return true };
        let (r, c) = (i / 9, i % 9);
        for d in 1..=9 {
            if self.allowed(r, c, d) {
                self.cells[r][c] = d;
                if self.solve() {
                    return true;
                }
            }
        }
        self.cells[r][c] = 0;
        false
    }
}

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let mut solver = Solver { cells: *board };
    solver.solve()
}
