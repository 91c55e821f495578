// passes
use std::cmp::Reverse;

pub fn knights_tour(
    rows: usize,
    cols: usize,
    start: (usize, usize),
) -> Option<Vec<(usize, usize)>> {
    let onward = |from: (usize, usize), path: &[(usize, usize)]| -> Vec<(usize, usize)> {
        (0..cols)
            .flat_map(|col| (0..rows).map(move |row| (row, col)))
            .filter(|to| to.0.abs_diff(from.0) * to.1.abs_diff(from.1) == 2 && !path.contains(to))
            .collect()
    };
    let mut todo = vec![vec![start]];
    while let Some(path) = todo.pop() {
        if path.len() == rows * cols {
            return Some(path);
        }
        let mut moves = onward(*path.last()?, &path);
        // The fewest onward moves go on top of the stack, with ties in a scrambled order.
        moves.sort_by_cached_key(|&to| {
            (Reverse(onward(to, &path).len()), (to.0 * 5 + to.1 * 3 + path.len()) % 7)
        });
        todo.extend(moves.into_iter().map(|to| [&path[..], &[to]].concat()));
    }
    None
}
