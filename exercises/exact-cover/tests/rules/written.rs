//! The written forms of a puzzle: `3: [0,1] [2]`, `dominoes 2x3` and `pentominoes 6x10`.

use kata_judge::Arguments;
use kata_judge::parse::{distinct, number, numbers};
use kata_judge::text::{clip, compact};

use super::tilings::{Puzzle, dominoes, pentominoes};

const MAX_ITEMS: usize = 1000;
const MAX_SIDE: usize = 100;
const PENTOMINO_SQUARES: usize = 60;
/// The squares, and the twelve pieces.
const PENTOMINO_ITEMS: usize = PENTOMINO_SQUARES + 12;

/// The short form of a puzzle that is a tiling.
pub fn find_name(puzzle: &Puzzle) -> Option<String> {
    let board = |squares: usize, tiling: fn(usize, usize) -> Puzzle| {
        let boards = (1..=squares).map(|rows| (rows, squares / rows));
        let mut boards = boards.filter(|&(rows, cols)| rows * cols == squares);
        boards.find(|&(rows, cols)| rows.max(cols) <= MAX_SIDE && tiling(rows, cols) == *puzzle)
    };
    let (pieces, (rows, cols)) = match puzzle.1.get(3)?.len() {
        2 => ("dominoes", board(puzzle.0, dominoes)?),
        6 if puzzle.0 == PENTOMINO_ITEMS => ("pentominoes", board(PENTOMINO_SQUARES, pentominoes)?),
        _ => return None,
    };
    Some(format!("{pieces} {rows}x{cols}"))
}

pub fn write(puzzle: &Puzzle) -> String {
    find_name(puzzle).unwrap_or_else(|| {
        let options: String =
            puzzle.1.iter().map(|option| format!(" {}", compact(option))).collect();
        format!("{}:{options}", puzzle.0)
    })
}

pub fn read(text: &str) -> Result<Puzzle, String> {
    if let Some(board) = text.trim().strip_prefix("dominoes") {
        return read_board(board).map(|(rows, cols)| dominoes(rows, cols));
    }
    if let Some(board) = text.trim().strip_prefix("pentominoes") {
        let (rows, cols) = read_board(board)?;
        if rows * cols != PENTOMINO_SQUARES {
            return Err(format!("the pentominoes cover 60 squares, not {}", rows * cols));
        }
        return Ok(pentominoes(rows, cols));
    }
    let (items, options) = text.split_once(':').ok_or(
        "give the number of items, a colon and the options, or a board such as `pentominoes 3x20`",
    )?;
    let items = number(items, "the number of items", 1..=MAX_ITEMS)?;
    let option = |text: &str| {
        let text = text.trim_start_matches(',').trim();
        if !(text.starts_with('[') && text.ends_with(']')) {
            return Err(format!("an option is written like [0,2], not \"{}\"", clip(text, 30)));
        }
        let option = distinct(numbers(text, "item", 0..=items - 1, items)?)?;
        if option.is_empty() {
            return Err("an option needs at least one item".to_owned());
        }
        Ok(option)
    };
    Ok((items, options.trim().split_inclusive(']').map(option).collect::<Result<_, _>>()?))
}

pub fn from_arguments(given: &mut Arguments) -> Result<Puzzle, String> {
    let (items, options): Puzzle = (given.take("items n")?, given.take("options")?);
    // Before the puzzle is written, since `name` tries every board of that size.
    Ok((number(&items.to_string(), "the number of items", 1..=MAX_ITEMS)?, options))
}

fn read_board(text: &str) -> Result<(usize, usize), String> {
    let (rows, cols) = text.split_once(['x', '×']).ok_or("a board is written like 3x20")?;
    let side = |text| number(text, "a side", 1..=MAX_SIDE);
    let (rows, cols) = (side(rows)?, side(cols)?);
    if rows * cols > MAX_ITEMS {
        return Err(format!("the board has {} squares, and the limit is {MAX_ITEMS}", rows * cols));
    }
    Ok((rows, cols))
}
