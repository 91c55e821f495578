// fails: rust-pitfall,output-format
struct Solver {
    cells: [u8; 81],
    rows: [u16; 9],
    cols: [u16; 9],
    blocks: [u16; 9],
}

impl Solver {
    fn flip(&mut self, p: usize, d: u8) {
        self.rows[p / 9] ^= 1 << d;
        self.cols[p % 9] ^= 1 << d;
        self.blocks[p / 27 * 3 + p % 9 / 3] ^= 1 << d;
    }

    fn run(&mut self, p: usize) -> bool {
        if p == 81 {
            return true;
        }
        if self.cells[p] != 0 {
            return self.run(p + 1);
        }
        let busy = self.rows[p / 9] | self.cols[p % 9] | self.blocks[p / 27 * 3 + p % 9 / 3];
        for d in 1..=9 {
            if busy >> d & 1 == 0 {
                self.cells[p] = d;
                self.flip(p, d);
                if self.run(p + 1) {
                    return true;
                }
                self.flip(p, d);
                self.cells[p] = 0;
            }
        }
        false
    }
}

pub fn solve_sudoku(board: &mut [[u8; 9]; 9]) -> bool {
    let mut s = Solver { cells: [0; 81], rows: [0; 9], cols: [0; 9], blocks: [0; 9] };
    for p in 0..81 {
        s.cells[p] = board[p / 9][p % 9];
        s.flip(p, s.cells[p]);
    }
    s.run(0)
}
