//! Mazes with rival routes, and distances by lowering estimates until none changes.

use kata_hunt::{Hunt, Rng, draw};

type Square = (usize, usize);

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: solve_by_relaxing,
    is_in_domain: |maze| maze.len() <= 60 && maze[0].len() <= 60,
    shapes: &[
        ("sparse", |rng| generate_maze(rng, 12, |rng, _| draw::chance(rng, 12))),
        ("dense", |rng| generate_maze(rng, 12, |rng, _| draw::chance(rng, 36))),
        ("corridors", |rng| {
            generate_maze(rng, 20, |rng, (row, col)| {
                draw::chance(rng, [0, 35, 100][row % 2 + col % 2])
            })
        }),
        ("chained", |rng| {
            generate_maze(rng, 16, |rng, (_, col)| col % 2 == 1 && draw::chance(rng, 80))
        }),
        ("rings", |rng| {
            let ring = |(row, col): Square| row.abs_diff(7).max(col.abs_diff(7));
            generate_maze(rng, 18, |rng, square| ring(square) % 2 == 1 && draw::chance(rng, 88))
        }),
        ("rival corridors", generate_two_corridors),
        ("extreme", |rng| generate_maze(rng, 40, |rng, _| draw::chance(rng, 30))),
    ],
};

fn generate_maze(
    rng: &mut Rng,
    usual_side: usize,
    is_wall: impl Fn(&mut Rng, Square) -> bool,
) -> Vec<String> {
    let rows = draw::size(rng, 1..=usual_side, 60);
    let cols = draw::size(rng, if rows == 1 { 2 } else { 1 }..=usual_side, 60);
    let cell = |index| if is_wall(rng, (index / cols, index % cols)) { '#' } else { '.' };
    let mut cells: Vec<char> = (0..rows * cols).map(cell).collect();
    for (index, end) in draw::some(rng, 2, 0..rows * cols).into_iter().zip(['S', 'G']) {
        cells[index] = end;
    }
    cells.chunks(cols).map(String::from_iter).collect()
}

/// Walls, but for two long walks between far corners, which now and then step back.
fn generate_two_corridors(rng: &mut Rng) -> Vec<String> {
    let last = rng.usize(20..60);
    let mut cells = vec![vec!['#'; last + 1]; last + 1];
    for _ in 0..2 {
        let mut positions = [0, 0];
        while positions != [last, last] {
            let (axis, is_back) = (rng.usize(..2), draw::chance(rng, 12));
            for _ in 0..rng.usize(1..=if is_back { 2 } else { 9 }) {
                positions[axis] = if is_back {
                    positions[axis].max(1) - 1
                } else {
                    last.min(positions[axis] + 1)
                };
                cells[positions[0]][positions[1]] = '.';
            }
        }
    }
    (cells[0][0], cells[last][last]) = draw::one_of(rng, &[('S', 'G'), ('G', 'S')]);
    cells.into_iter().map(String::from_iter).collect()
}

fn solve_by_relaxing(walls: &[Vec<bool>], start: Square, goal: Square) -> Option<Vec<Square>> {
    let (rows, cols) = (walls.len(), walls[0].len());
    let square_count = rows * cols;
    let mut to_goal = vec![vec![square_count; cols]; rows];
    to_goal[goal.0][goal.1] = 0;
    let nearest = |to_goal: &[Vec<usize>], (row, col): Square| {
        let adjacent_cells = [
            (row + 1, col),
            (row, col + 1),
            (row.wrapping_sub(1), col),
            (row, col.wrapping_sub(1)),
        ];
        let inside = adjacent_cells.into_iter().filter(|&(row, col)| row < rows && col < cols);
        inside.map(|(row, col)| (to_goal[row][col], (row, col))).min().expect("two squares")
    };
    let mut open = Vec::from_iter((0..square_count).map(|index| (index / cols, index % cols)));
    open.retain(|&(row, col)| !walls[row][col]);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for &(row, col) in open.iter().chain(open.iter().rev()) {
            let steps = nearest(&to_goal, (row, col)).0 + 1;
            if steps < to_goal[row][col] {
                (to_goal[row][col], has_changed) = (steps, true);
            }
        }
    }
    let onward = |&positions: &Square| (positions != goal).then(|| nearest(&to_goal, positions).1);
    (to_goal[start.0][start.1] < square_count)
        .then(|| std::iter::successors(Some(start), onward).collect())
}
