/// A shortest path through a maze, as the squares from `start` to `goal`, both included.
///
/// A square is (row, col), and `walls[row][col]` is true for a wall. A step goes up, down, left or
/// right. `None` means that there is no path. README.md has the rules and examples.
pub fn shortest_path(
    walls: &[Vec<bool>],
    start: (usize, usize),
    goal: (usize, usize),
) -> Option<Vec<(usize, usize)>> {
    todo!("find a way from {start:?} to {goal:?} through {} rows", walls.len())
}
