//! Warnsdorff's rule with counts kept up to date, and ties given to the square furthest from the centre.

use std::cmp::Reverse;

type Square = (usize, usize);

pub fn knights_tour(rows: usize, cols: usize, (row, col): Square) -> Option<Vec<Square>> {
    let square = |index: usize| (index / cols, index % cols);
    let from_centre = |(row, col): Square| {
        (2 * row + 1).abs_diff(rows).pow(2) + (2 * col + 1).abs_diff(cols).pow(2)
    };
    let neighbours_of = |index: usize| {
        let (row, col) = square(index);
        let nearby = row.saturating_sub(2) * cols..rows.min(row + 3) * cols;
        let is_move = |&to: &usize| row.abs_diff(to / cols) * col.abs_diff(to % cols) == 2;
        let mut neighbours: Vec<usize> = nearby.filter(is_move).collect();
        neighbours.sort_by_key(|&to| Reverse(from_centre(square(to))));
        neighbours
    };
    let neighbours: Vec<Vec<usize>> = (0..rows * cols).map(neighbours_of).collect();
    let mut search = Search {
        neighbours: &neighbours,
        ways_on: neighbours.iter().map(Vec::len).collect(),
        visited: vec![false; rows * cols],
        path: Vec::new(),
    };
    search.visit(row * cols + col).then(|| search.path.into_iter().map(square).collect())
}

/// Squares are numbered row by row.
struct Search<'a> {
    /// The outermost first, an order that the stable sort keeps among ties.
    neighbours: &'a [Vec<usize>],
    ways_on: Vec<usize>,
    visited: Vec<bool>,
    path: Vec<usize>,
}

impl Search<'_> {
    fn visit(&mut self, here: usize) -> bool {
        let neighbours = &self.neighbours[here];
        // Choose.
        self.visited[here] = true;
        self.path.push(here);
        neighbours.iter().for_each(|&next| self.ways_on[next] -= 1);
        // Explore.
        let mut moves = neighbours.clone();
        moves.retain(|&next| !self.visited[next]);
        moves.sort_by_key(|&next| self.ways_on[next]);
        if self.path.len() == self.visited.len() || moves.into_iter().any(|next| self.visit(next)) {
            return true;
        }
        // Un-choose.
        neighbours.iter().for_each(|&next| self.ways_on[next] += 1);
        self.path.pop();
        self.visited[here] = false;
        false
    }
}
