//! The inputs of Shortest Path, and what makes a path right. Any shortest path is.

pub mod cases;
mod sign;
mod suspects;

use kata_judge::domain::queens::Square;
use kata_judge::domain::squares::{self, name};
use kata_judge::text::{clip, count, grid};
use kata_judge::{Arguments, Cases, Evidence, Kata, Rng, Rules, Suspect, Symptom};

const MAX_PARSED_SIDE: usize = 500;
const MAX_DRAWN_SIDE: usize = 14;

/// Rows of `S`, `G`, `#` and `.`.
type Maze = Vec<String>;
type Path = Option<Vec<Square>>;

pub struct Problem;

impl Kata for Problem {
    const NAME: &str = "shortest-path";
    const EXAMPLE: &str = "S#G/.../...";

    type Function = fn(&[Vec<bool>], Square, Square) -> Path;
    type Input = Maze;
    type Answer = Path;

    fn call(shortest_path: Self::Function, maze: Maze) -> Path {
        let walls: Vec<Vec<bool>> =
            maze.iter().map(|row| row.bytes().map(|cell| cell == b'#').collect()).collect();
        shortest_path(&walls, find_square(&maze, 'S'), find_square(&maze, 'G'))
    }

    fn cases(cases: &mut Cases<Maze>, rng: &mut Rng) {
        cases::add_all(cases, rng);
    }

    fn random(rng: &mut Rng) -> Option<Maze> {
        let (rows, cols) = (rng.usize(2..=20), rng.usize(2..=20));
        Some(cases::generate_scattered(rng, rows, cols))
    }

    fn benchmarks(_rng: &mut Rng) -> Vec<Maze> {
        [5, 7, 15, 61, 301].map(cases::build_pillar_hall).into()
    }

    fn parse(text: &str) -> Result<Maze, String> {
        let rows = text.split(|c: char| c == '/' || c.is_whitespace());
        let maze: Maze = rows.filter(|row| !row.is_empty()).map(str::to_owned).collect();
        let cells = maze.concat();
        if let Some(stray) = cells.chars().find(|&cell| !"SG#.".contains(cell)) {
            return Err(format!("a maze is made of S, G, # and ., but this one holds {stray:?}"));
        }
        for end in ['S', 'G'] {
            let found = cells.matches(end).count();
            if found != 1 {
                return Err(format!("a maze has one {end}, but this one has {found}"));
            }
        }
        let width = maze[0].len();
        if let Some(row) = maze.iter().position(|row| row.len() != width) {
            let length = count(maze[row].len(), "square");
            return Err(format!("row {row} has {length}, but row 0 has {width}"));
        }
        if width.max(maze.len()) > MAX_PARSED_SIDE {
            return Err(format!("a maze may have at most {MAX_PARSED_SIDE} rows and columns"));
        }
        Ok(maze)
    }

    fn from_arguments(given: &mut Arguments) -> Result<Maze, String> {
        let walls: Vec<Vec<bool>> = given.take("walls grid maze")?;
        let cell = |&is_wall: &bool| if is_wall { '#' } else { '.' };
        let mut maze: Vec<Vec<char>> =
            walls.iter().map(|row| row.iter().map(cell).collect()).collect();
        for (end, mark) in [("start", 'S'), ("goal", 'G')] {
            let (row, col): Square = given.take(end)?;
            match maze.get_mut(row).and_then(|cells| cells.get_mut(col)) {
                Some(cell @ '.') => *cell = mark,
                _ => {
                    return Err(format!(
                        "the {end}, ({row},{col}), needs a free square of its own"
                    ));
                }
            }
        }
        Ok(maze.iter().map(String::from_iter).collect())
    }

    fn write(maze: &Maze) -> String {
        maze.join("/")
    }

    fn describe(maze: &Maze) -> String {
        format!("a {} by {} maze", maze.len(), maze[0].len())
    }

    fn draw_input(maze: &Maze) -> Option<String> {
        Some(draw_maze(maze, &[]))
    }

    fn size(maze: &Maze) -> usize {
        maze.len() * maze[0].len()
    }

    fn traits(maze: &Maze) -> Vec<&'static str> {
        if maze.len() == maze[0].len() { Vec::new() } else { vec![sign::OBLONG] }
    }
}

impl Rules for Problem {
    /// The fewest steps.
    type Expected = Option<usize>;

    fn expected(_maze: &Maze, path: &Path) -> Option<usize> {
        path.as_ref().map(|path| path.len().saturating_sub(1))
    }

    fn check(maze: &Maze, path: &Path, fewest: &Option<usize>) -> Result<(), Symptom> {
        let symptom = match (path, *fewest) {
            (None, None) => return Ok(()),
            (None, Some(fewest)) => {
                let steps = count(fewest, "step");
                Symptom::new(
                    sign::GAVE_UP,
                    format!("It returned None, but there is a path of {steps}."),
                )
            }
            (Some(path), _) => {
                let Some(flaw) = find_flaw(maze, path, *fewest) else { return Ok(()) };
                let correction =
                    if fewest.is_none() { "\nThere is no path: the answer is None." } else { "" };
                let listed = clip(&squares::write(path), 60);
                let text = format!("It returned [{listed}].\n{}{correction}", flaw.text);
                Symptom { text, ..flaw }.sign_if(fewest.is_none(), sign::NO_PATH)
            }
        };
        Err(symptom.drawing(&draw_maze(maze, path.as_deref().unwrap_or_default())))
    }

    fn draw(maze: &Maze, path: &Path) -> String {
        let Some(path) = path else {
            return format!("no path\n\n{}", draw_maze(maze, &[]));
        };
        let steps = count(path.len().saturating_sub(1), "step");
        format!("{steps}: {}\n\n{}", squares::write(path), draw_maze(maze, path))
    }

    /// Which wrong path comes out depends on the order of the neighbours.
    fn fingerprint(maze: &Maze, path: &Path) -> String {
        let flaw = path.as_ref().map(|path| find_flaw(maze, path, None));
        format!("{:?}", flaw.map(|flaw| flaw.map(|symptom| symptom.signs)))
    }

    fn suspects(evidence: &Evidence) -> Vec<Suspect> {
        suspects::suspects(evidence)
    }
}

/// The first rule that `path` breaks.
fn find_flaw(maze: &Maze, path: &[Square], fewest: Option<usize>) -> Option<Symptom> {
    let (start, goal) = (find_square(maze, 'S'), find_square(maze, 'G'));
    let cell = |&(row, col): &Square| maze.get(row)?.as_bytes().get(col).copied();
    let measure_step =
        |step: &[Square]| (step[0].0.abs_diff(step[1].0), step[0].1.abs_diff(step[1].1));
    let steps = path.len().saturating_sub(1);
    Some(if let Some(&outside) = path.iter().find(|square| cell(square).is_none()) {
        Symptom::new(sign::OUTSIDE, format!("{} is outside the maze.", name(outside)))
    } else if path.first() != Some(&start) {
        Symptom::new(
            sign::WRONG_START,
            format!("A path must begin with the start, {}.", name(start)),
        )
        .sign_if(path.first() == Some(&goal) && path.last() == Some(&start), sign::BACKWARDS)
    } else if path.last() != Some(&goal) {
        Symptom::new(sign::WRONG_END, format!("A path must end with the goal, {}.", name(goal)))
    } else if let Some(&wall) = path.iter().find(|square| cell(square) == Some(b'#')) {
        Symptom::new(sign::WALL, format!("{} is a wall.", name(wall)))
    } else if let Some(step) =
        path.windows(2).find(|step| !matches!(measure_step(step), (0, 1) | (1, 0)))
    {
        let text = format!(
            "{} to {} is not a step up, down, left or right.",
            name(step[0]),
            name(step[1])
        );
        Symptom::new(sign::JUMP, text).sign_if(measure_step(step) == (1, 1), sign::DIAGONAL)
    } else {
        let fewest = fewest.filter(|&fewest| fewest != steps)?;
        Symptom::new(
            sign::DETOUR,
            format!("That takes {steps} steps, and the shortest path takes {fewest}."),
        )
    })
}

fn find_square(maze: &Maze, end: char) -> Square {
    let in_row = |(row, cells): (usize, &String)| Some((row, cells.find(end)?));
    maze.iter().enumerate().find_map(in_row).expect("a maze has both its ends")
}

/// The maze with `path` in brackets, or a line about a maze too large to draw.
fn draw_maze(maze: &Maze, path: &[Square]) -> String {
    if maze.len().max(maze[0].len()) > MAX_DRAWN_SIDE {
        let (start, goal) = (name(find_square(maze, 'S')), name(find_square(maze, 'G')));
        let walls = count(maze.concat().matches('#').count(), "wall");
        return format!("start {start}, goal {goal}, {walls}");
    }
    grid(&maze.iter().map(|row| row.chars().collect()).collect::<Vec<Vec<char>>>(), path)
}
