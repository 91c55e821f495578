// fails: wrong-choices
use std::collections::HashSet;

pub fn words_in(grid: &[Vec<char>], words: &[&str]) -> Vec<String> {
    let prefixes: HashSet<&str> = words.iter().flat_map(|w| (1..=w.len()).map(|n| &w[..n])).collect();
    let mut spelled = HashSet::new();
    let mut stack = vec![];
    for r in 0..grid.len() as i32 {
        for c in 0..grid[0].len() as i32 {
            stack.push((r, c, String::new(), vec![]));
        }
    }
    while let Some((r, c, mut text, mut used)) = stack.pop() {
        if r < 0 || c < 0 || r >= grid.len() as i32 || c >= grid[0].len() as i32 || used.contains(&(r, c)) {
            continue;
        }
        text.push(grid[r as usize][c as usize]);
        if !prefixes.contains(text.as_str()) {
            continue;
        }
        used.push((r, c));
        for (dr, dc) in [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1)] {
            stack.push((r + dr, c + dc, text.clone(), used.clone()));
        }
        spelled.insert(text);
    }
    words.iter().filter(|w| spelled.contains(**w)).map(|w| w.to_string()).collect()
}
