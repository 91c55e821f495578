//! The teaching solution, narrated: a ripple of distances, with no tree and nothing taken back.

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

use kata_trace::{Look, Picture, Recorder};

type Square = (usize, usize);

pub fn examples() -> Vec<Vec<String>> {
    let mazes = [
        "S#G/.../...",
        "S..#./...#./..#.G/.#...",
        "....../.###../...#../S..#.G/####..",
        "S...#...../.##.#.###./.#......#./.#.####.#./...#..#.../.#...G#.#./.####.#.#./..........",
    ];
    mazes.map(|maze| maze.split('/').map(str::to_owned).collect()).into()
}

pub fn narrate(recorder: &mut Recorder, maze: Vec<String>) -> Option<Vec<Square>> {
    let (rows, cols) = (maze.len(), maze[0].len());
    let holding = |wanted: u8| -> Vec<Square> {
        let squares = (0..rows * cols).map(|index| (index / cols, index % cols));
        squares.filter(|&(row, col)| maze[row].as_bytes()[col] == wanted).collect()
    };
    let (start, goal) = (holding(b'S')[0], holding(b'G')[0]);
    let ends =
        maze.iter().map(|row| row.chars().map(|cell| cell.to_string().replace(['.', '#'], "")));
    recorder.begin(format!("{rows}×{cols}"), Picture::grid(ends).walls(holding(b'#')));

    let mut came_from = HashMap::from([(start, None)]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((here @ (row, col), distance)) = queue.pop_front() {
        recorder.advance(format!("visit ({row},{col}), at distance {distance}")).at([here]);
        recorder.look(here, Look::Dim).watch("in the queue", queue.len());
        if here == goal {
            let mut path: Vec<Square> =
                successors(Some(goal), |square| came_from[square]).collect();
            show_the_way_back(recorder, &path);
            path.reverse();
            return Some(path);
        }
        let (up, left) = (row.wrapping_sub(1), col.wrapping_sub(1));
        for next @ (row, col) in [(up, col), (row, left), (row + 1, col), (row, col + 1)] {
            let is_open = row < rows && col < cols && maze[row].as_bytes()[col] != b'#';
            if is_open && !came_from.contains_key(&next) {
                came_from.insert(next, Some(here));
                queue.push_back((next, distance + 1));
                recorder.note(format!("({row},{col}) is new, and joins the queue")).at([next]);
                recorder.watch("in the queue", queue.len());
                if next != goal {
                    recorder.draw(next, distance + 1, Look::Plain);
                }
            }
        }
    }
    recorder.note("the queue is empty: the goal cannot be reached");
    None
}

fn show_the_way_back(recorder: &mut Recorder, from_the_goal: &[Square]) {
    for step in from_the_goal.windows(2) {
        let (later, earlier) = (step[0], step[1]);
        recorder
            .note(format!(
                "({},{}) was reached from ({},{})",
                later.0, later.1, earlier.0, earlier.1
            ))
            .look(later, Look::Chosen)
            .look(earlier, Look::Chosen)
            .link(earlier, later);
    }
    recorder.solution(format!("a path of length {}", from_the_goal.len() - 1));
}
