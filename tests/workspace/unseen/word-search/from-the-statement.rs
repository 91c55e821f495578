// passes
/// Spells the word from its end, with the used cells as bits, and never writes in the grid.
pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let cells: Vec<(usize, usize, char)> = grid
        .iter()
        .enumerate()
        .flat_map(|(row, line)| {
            line.iter().enumerate().map(move |(col, &letter)| (row, col, letter))
        })
        .collect();
    let letters: Vec<char> = word.chars().rev().collect();
    let mut todo: Vec<(Option<(usize, usize)>, u64)> = vec![(None, 0)];
    while let Some((last, used)) = todo.pop() {
        let Some(&wanted) = letters.get(used.count_ones() as usize) else { return true };
        for (bit, &(row, col, letter)) in cells.iter().enumerate() {
            if letter == wanted
                && used >> bit & 1 == 0
                && last.is_none_or(|(r, c)| r.abs_diff(row) + c.abs_diff(col) == 1)
            {
                todo.push((Some((row, col)), used | 1 << bit));
            }
        }
    }
    false
}
