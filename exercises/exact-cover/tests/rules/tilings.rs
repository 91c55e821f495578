//! Tiling puzzles as exact covers. Squares are numbered down each column in turn.

use std::collections::BTreeSet;

/// The number of items, and the options.
pub type Puzzle = (usize, Vec<Vec<usize>>);
/// The (row, column) of each square, sorted, and pushed against the top and the left.
type Shape = Vec<(usize, usize)>;

const V_PENTOMINO: &str = "#../#../###";
const PENTOMINOES: [&str; 12] = [
    ".##/##./.#.",
    "#####",
    "####/#...",
    "###./..##",
    "###/##.",
    "###/.#./.#.",
    "#.#/###",
    V_PENTOMINO,
    "#../##./.##",
    ".#./###/.#.",
    "####/.#..",
    "##./.#./.##",
];

pub fn dominoes(rows: usize, cols: usize) -> Puzzle {
    let shapes = enumerate_orientations("##");
    (rows * cols, shapes.iter().flat_map(|shape| enumerate_placements(shape, rows, cols)).collect())
}

/// After the squares comes an item for each piece, so that it is used once.
pub fn pentominoes(rows: usize, cols: usize) -> Puzzle {
    let mut options = Vec::new();
    for (piece, picture) in PENTOMINOES.into_iter().enumerate() {
        // The V points another way in each of a tiling's four images, so fixing it keeps one.
        let kept = if picture == V_PENTOMINO { 1 } else { usize::MAX };
        for shape in enumerate_orientations(picture).iter().take(kept) {
            for mut option in enumerate_placements(shape, rows, cols) {
                option.push(rows * cols + piece);
                options.push(option);
            }
        }
    }
    (rows * cols + PENTOMINOES.len(), options)
}

fn enumerate_orientations(picture: &str) -> BTreeSet<Shape> {
    let mut shape = Shape::new();
    for (row, line) in picture.split('/').enumerate() {
        shape.extend(line.match_indices('#').map(|(col, _)| (row, col)));
    }
    let mut shapes = BTreeSet::new();
    // Two mirrors at 45 degrees, used in turn, go through all eight orientations.
    for step in 0..8 {
        let bottom = shape.iter().map(|&(row, _)| row).max().unwrap_or(0);
        for (row, col) in &mut shape {
            (*row, *col) = if step % 2 == 0 { (*col, *row) } else { (bottom - *row, *col) };
        }
        shape.sort_unstable();
        shapes.insert(shape.clone());
    }
    shapes
}

fn enumerate_placements(
    shape: &Shape,
    rows: usize,
    cols: usize,
) -> impl Iterator<Item = Vec<usize>> {
    (0..rows * cols).filter_map(move |corner| {
        let squares = shape.iter().map(|(row, col)| (corner % rows + row, corner / rows + col));
        squares.map(|(row, col)| (row < rows && col < cols).then_some(col * rows + row)).collect()
    })
}
