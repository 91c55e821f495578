/// Those of the `words` that some path through the `grid` spells, each once.
///
/// They may come in any order. README.md has the rules and examples.
pub fn words_in(grid: &[Vec<char>], words: &[&str]) -> Vec<String> {
    todo!("look for {words:?} in {grid:?}")
}
