//! `fastest` of exact-cover, beside `xcov`.

#[path = "../../../solutions/exact-cover/src/fastest.rs"]
mod fastest;
#[expect(dead_code, reason = "the dominoes are not needed here")]
#[path = "../../../exercises/exact-cover/tests/rules/tilings.rs"]
mod tilings;

use tilings::Puzzle;
use xcov::{DlxBuilder, ExactCoverProblem, MrvExactCoverSearch};

const SUDOKUS: usize = 200;

pub fn run() {
    let mut rng = fastrand::Rng::with_seed(8);
    let sudokus: Vec<Puzzle> = (0..SUDOKUS).map(|_| sudoku(&minimal_givens(&mut rng))).collect();
    for (name, puzzles) in [
        ("pentominoes 6x10", vec![tilings::pentominoes(6, 10)]),
        ("200 minimal Sudokus", sudokus),
        ("queens 12", vec![queens(12)]),
        ("Langford pairs 12", vec![langford(12)]),
    ] {
        let all = |count: fn(usize, &[Vec<usize>]) -> u64| {
            Vec::from_iter(puzzles.iter().map(|(items, options)| count(*items, options)))
        };
        crate::race(name, [&|| all(fastest::count_covers), &|| all(count_with_xcov)]);
    }
}

fn count_with_xcov(items: usize, options: &[Vec<usize>]) -> u64 {
    let mut builder = DlxBuilder::new(items, 0);
    for option in options {
        let mut from_one: Vec<usize> = option.iter().map(|item| item + 1).collect();
        from_one.sort_unstable();
        builder.add_option(&from_one);
    }
    let mut search = MrvExactCoverSearch::new(builder.build());
    std::iter::from_fn(|| search.search().then_some(1)).sum()
}

/// Cells, then digits in rows, in columns and in boxes.
fn sudoku(givens: &[Option<usize>]) -> Puzzle {
    let option = |cell: usize, digit: usize| {
        let units = [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3];
        [cell].into_iter().chain(units.map(|unit| 81 + unit * 9 + digit)).collect()
    };
    let options = givens.iter().enumerate().flat_map(|(cell, given)| {
        let digits = (0..9).filter(move |digit| given.is_none_or(|given| given == *digit));
        digits.map(move |digit| option(cell, digit))
    });
    (324, options.collect())
}

/// One solution, and no given that could go.
fn minimal_givens(rng: &mut fastrand::Rng) -> Vec<Option<usize>> {
    let digit = |cell: usize| Some((cell / 9 * 3 + cell / 27 + cell) % 9);
    let mut givens: Vec<_> = (0..81).map(digit).collect();
    let mut cells = Vec::from_iter(0..81);
    rng.shuffle(&mut cells);
    for cell in cells {
        let given = givens[cell].take();
        let (items, options) = sudoku(&givens);
        if fastest::count_covers(items, &options) > 1 {
            givens[cell] = given;
        }
    }
    givens
}

/// Rows, columns and diagonals. Each diagonal has an option of its own, so that it may stay empty.
fn queens(n: usize) -> Puzzle {
    let items = 6 * n - 2;
    let square = |at: usize| {
        let (row, col) = (at / n, at % n);
        vec![row, n + col, 2 * n + row + col, 5 * n - 2 + row - col]
    };
    (items, (0..n * n).map(square).chain((2 * n..items).map(|item| vec![item])).collect())
}

/// The numbers, then the places. The two copies of `k` have `k` places between them.
fn langford(n: usize) -> Puzzle {
    let pairs = (1..=n).flat_map(|k| (n..3 * n - k - 1).map(move |at| vec![k - 1, at, at + k + 1]));
    (3 * n, pairs.collect())
}
