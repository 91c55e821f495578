//! Backtracking with Warnsdorff's rule: go first to the square with the fewest ways on.

type Square = (usize, usize);

const MOVES: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn knights_tour(rows: usize, cols: usize, start: Square) -> Option<Vec<Square>> {
    let mut search = Search { rows, cols, visited: vec![vec![false; cols]; rows], path: vec![] };
    let found = search.visit(start);
    found.then_some(search.path)
}

struct Search {
    rows: usize,
    cols: usize,
    visited: Vec<Vec<bool>>,
    path: Vec<Square>,
}

impl Search {
    /// On `true` the path is a tour. On `false` it is as it was before the call.
    fn visit(&mut self, here @ (row, col): Square) -> bool {
        // Choose.
        self.visited[row][col] = true;
        self.path.push(here);
        if self.path.len() == self.rows * self.cols {
            return true;
        }
        // Explore.
        let mut moves: Vec<Square> = self.moves_from(here).collect();
        moves.sort_by_key(|&next| self.moves_from(next).count());
        if moves.into_iter().any(|next| self.visit(next)) {
            return true;
        }
        // Un-choose.
        self.path.pop();
        self.visited[row][col] = false;
        false
    }

    /// The unvisited squares that are one move away.
    fn moves_from(&self, (row, col): Square) -> impl Iterator<Item = Square> {
        MOVES
            .into_iter()
            .map(move |(down, right)| {
                (row.wrapping_add_signed(down), col.wrapping_add_signed(right))
            })
            .filter(|&(row, col)| row < self.rows && col < self.cols && !self.visited[row][col])
    }
}
