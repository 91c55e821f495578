/// Whether `word` can be spelled by stepping up, down, left and right through `grid`, using each
/// cell at most once.
///
/// You may write in the grid while you search, but it must be as it was when you return.
/// README.md has the rules and examples.
pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    todo!("look for {word:?} in {grid:?}")
}
