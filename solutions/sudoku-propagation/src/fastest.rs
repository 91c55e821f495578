//! The fastest solver of `sudoku` counts too. Its code is in `solutions/sudoku/src/fastest.rs`.

pub use sudoku_solution::fastest::count_solutions;
