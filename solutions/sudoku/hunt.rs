//! Boards cut from fresh grids, and a completion as an exact cover.

use kata_hunt::sudoku::{chained, clustered, completions, misled, scattered};
use kata_hunt::{Hunt, Rng};
use kata_judge::domain::sudoku::{Board, clashes};

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: |board| completions(board, 1).pop().map(|completion| *board = completion).is_some(),
    is_in_domain: |board| {
        board.as_flattened().iter().all(|&digit| digit <= 9) && clashes(board).is_empty()
    },
    shapes: &[
        ("dense", |rng| scattered(rng, 30)),
        ("sparse", |rng| scattered(rng, 56)),
        ("clustered", clustered),
        ("chained", chained),
        ("misled", |rng| generate_with_guess(rng, |rng| scattered(rng, 50))),
        ("clustered and misled", |rng| generate_with_guess(rng, clustered)),
    ],
};

fn generate_with_guess(rng: &mut Rng, shape: fn(&mut Rng) -> Board) -> Board {
    let board = shape(rng);
    misled(rng, board)
}
