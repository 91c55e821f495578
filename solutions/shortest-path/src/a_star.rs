//! A*: visits next the square whose path could still be shortest, were there no more walls.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::iter::successors;

type Square = (usize, usize);

pub fn shortest_path(walls: &[Vec<bool>], start: Square, goal: Square) -> Option<Vec<Square>> {
    let (rows, cols) = (walls.len(), walls[0].len());
    let at_least = |(row, col): Square| row.abs_diff(goal.0) + col.abs_diff(goal.1);
    let mut came_from = vec![vec![None; cols]; rows];
    let mut fewest_steps = vec![vec![usize::MAX; cols]; rows];
    fewest_steps[start.0][start.1] = 0;
    // The lowest estimate comes out first, and among equals the square that is furthest along.
    let mut frontier = BinaryHeap::from([(Reverse(at_least(start)), 0, start)]);
    while let Some((_, steps, here @ (row, col))) = frontier.pop() {
        if here == goal {
            let mut path: Vec<Square> =
                successors(Some(goal), |&(row, col)| came_from[row][col]).collect();
            path.reverse();
            return Some(path);
        }
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for next @ (row, col) in [(up, col), (row, left), (row + 1, col), (row, col + 1)] {
            if row < rows && col < cols && !walls[row][col] && steps + 1 < fewest_steps[row][col] {
                fewest_steps[row][col] = steps + 1;
                came_from[row][col] = Some(here);
                frontier.push((Reverse(steps + 1 + at_least(next)), steps + 1, next));
            }
        }
    }
    None
}
