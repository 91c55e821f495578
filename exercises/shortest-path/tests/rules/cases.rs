//! The cases: every tiny maze, random ones, and rooms with more paths than anyone can try.

use kata_judge::domain::items::all_lists;
use kata_judge::domain::queens::Square;
use kata_judge::{Cases, Kata, Rng, Stage};

use super::{Maze, Problem};

const SIDE: usize = 60;
const LAST_INDEX: usize = SIDE - 1;

pub fn add_all(cases: &mut Cases<Maze>, rng: &mut Rng) {
    let read = |text| Problem::parse(text).expect("a maze");
    cases.add(Stage::Examples, ["S#G/.../...", "S#/#G"].map(read));
    for (rows, cols) in [(1, 2), (2, 1), (1, 3), (3, 1), (2, 2), (2, 3)] {
        cases.add(Stage::Small, enumerate_mazes(rows, cols));
    }
    cases.add(Stage::Small, ["S../.../G..", "S.G/.../...", ".../.../G.S", "..G/.../..S"].map(read));
    cases.add(
        Stage::Small,
        (0..150).map(|index| generate_scattered(rng, 3 + index % 3, 3 + index % 2)),
    );
    // Heading straight for the goal is a trap in these.
    let traps = ["....../.###../...#../S..#.G/####..", "...../.###./.S.#./#..#G/#...."];
    cases.add(Stage::Small, traps.map(read));

    cases.add(Stage::Edges, [build_maze(1, SIDE, (0, LAST_INDEX), (0, 0), |_| false)]);
    cases.add(Stage::Edges, [build_maze(SIDE, 1, (0, 0), (LAST_INDEX, 0), |(row, _)| row == 30)]);
    let winding = |(row, col)| row % 2 == 1 && col != if row % 4 == 1 { LAST_INDEX } else { 0 };
    cases.add(Stage::Edges, [build_maze(SIDE, SIDE, (0, 0), (LAST_INDEX, 0), winding)]);

    cases.add(Stage::Speed, [open_room(24, (0, 0), (23, 23))]);
    cases.add(Stage::Speed, (0..30).map(|index| generate_scattered(rng, 25 + index, SIDE - index)));
    cases.add(
        Stage::Speed,
        [build_pillar_hall(SIDE), open_room(SIDE, (LAST_INDEX, LAST_INDEX), (0, 0))],
    );
    let walled_in =
        |square| [(LAST_INDEX - 1, LAST_INDEX), (LAST_INDEX, LAST_INDEX - 1)].contains(&square);
    cases.add(Stage::Speed, [build_maze(SIDE, SIDE, (0, 0), (LAST_INDEX, LAST_INDEX), walled_in)]);
    let divided = |(row, col)| col == 30 && row < LAST_INDEX;
    cases.add(Stage::Speed, [build_maze(SIDE, SIDE, (0, 31), (0, 29), divided)]);
    // The only way leads far from the goal, in each of the four directions.
    for (near, far) in [(0, LAST_INDEX), (LAST_INDEX, 0)] {
        let down = build_maze(SIDE, 3, (near, 0), (near, 2), |(row, col)| col == 1 && row != far);
        let across = build_maze(3, SIDE, (0, near), (2, near), |(row, col)| row == 1 && col != far);
        cases.add(Stage::Edges, [down, across]);
    }
    cases.add(Stage::Edges, [build_late_detour()]);
    cases.add(Stage::Speed, [1, LAST_INDEX - 1].map(build_distant_exit));
}

/// About one square in four is a wall.
pub fn generate_scattered(rng: &mut Rng, rows: usize, cols: usize) -> Maze {
    let start = rng.usize(..rows * cols);
    let goal = (start + rng.usize(1..rows * cols)) % (rows * cols);
    let square = |index| (index / cols, index % cols);
    build_maze(rows, cols, square(start), square(goal), |_| rng.u8(..4) == 0)
}

/// A square maze without walls.
pub fn open_room(side: usize, start: Square, goal: Square) -> Maze {
    build_maze(side, side, start, goal, |_| false)
}

/// From corner to corner of a hall with a pillar on every other square of every other row.
pub fn build_pillar_hall(side: usize) -> Maze {
    build_maze(side, side, (0, 0), (side - 1, side - 1), |(row, col)| row % 2 == 1 && col % 2 == 1)
}

fn enumerate_mazes(rows: usize, cols: usize) -> Vec<Maze> {
    let fillings = all_lists(&['.', '#', 'S', 'G'], rows * cols..=rows * cols);
    let has_one = |cells: &[char], end| cells.iter().filter(|&&cell| cell == end).count() == 1;
    let mazes = fillings.iter().filter(|cells| has_one(cells, 'S') && has_one(cells, 'G'));
    mazes.map(|cells| cells.chunks(cols).map(String::from_iter).collect()).collect()
}

fn build_maze(
    rows: usize,
    cols: usize,
    start: Square,
    goal: Square,
    mut is_wall: impl FnMut(Square) -> bool,
) -> Maze {
    let mut cell = |square| match square {
        _ if square == start => 'S',
        _ if square == goal => 'G',
        _ if is_wall(square) => '#',
        _ => '.',
    };
    (0..rows).map(|row| (0..cols).map(|col| cell((row, col))).collect()).collect()
}

/// From the middle of a hall, whose one door is in the corner farthest from the goal. A search that
/// keeps only the most promising squares of a wide front never finds it.
fn build_distant_exit(door: usize) -> Maze {
    let is_wall = |(row, col): Square| {
        let from_the_edge = row.min(col).min(LAST_INDEX - row).min(LAST_INDEX - col);
        from_the_edge == 1 && (row, col) != (door, door.clamp(2, LAST_INDEX - 2))
    };
    let corner = if door == 1 { LAST_INDEX } else { 0 };
    build_maze(SIDE, SIDE, (SIDE / 2, SIDE / 2), (corner, corner), is_wall)
}

/// Two corridors from corner to corner. One loses two steps at once, and the other four at the very
/// end, so a search that overrates the distance left, even by a fiftieth, takes the longer.
fn build_late_detour() -> Maze {
    let bump = |(along, out): Square, position: usize, depth: usize| {
        along.abs_diff(position) == 1 && out <= depth || along == position && out == depth
    };
    let is_open = |square @ (row, col): Square| {
        let is_border = row % LAST_INDEX == 0 || col % LAST_INDEX == 0;
        is_border && ![(0, 4), (LAST_INDEX, LAST_INDEX - 4)].contains(&square)
            || bump((col, row), 4, 1)
            || bump((col, LAST_INDEX - row), LAST_INDEX - 4, 2)
    };
    build_maze(SIDE, SIDE, (0, 0), (LAST_INDEX, LAST_INDEX), |square| !is_open(square))
}
