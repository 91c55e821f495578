//! Boards cut from fresh grids, and their completions as exact covers.

use kata_hunt::sudoku::{chained, clustered, completions, misled, scattered};
use kata_hunt::{Hunt, Rng, draw};
use kata_judge::domain::sudoku::Board;

pub const HUNT: Hunt<super::Problem> = Hunt {
    solver: |board, limit| completions(board, limit).len(),
    is_in_domain: |(board, limit)| {
        board.as_flattened().iter().all(|&digit| digit <= 9) && (1..=1000).contains(limit)
    },
    shapes: &[
        ("scattered", |rng| (scattered(rng, 62), generate_limit(rng))),
        ("clustered", |rng| (clustered(rng), generate_limit(rng))),
        ("chained", |rng| (chained(rng), generate_limit(rng))),
        ("misled", |rng| {
            let board = scattered(rng, 58);
            (misled(rng, board), generate_limit(rng))
        }),
        ("overwritten", |rng| (generate_overwritten(rng), generate_limit(rng))),
    ],
};

fn generate_limit(rng: &mut Rng) -> usize {
    draw::size(rng, 1..=30, 1000)
}

/// Any digit in any cell, which mostly makes a clash.
fn generate_overwritten(rng: &mut Rng) -> Board {
    let mut board = scattered(rng, 75);
    board[rng.usize(..9)][rng.usize(..9)] = rng.u8(1..=9);
    board
}
