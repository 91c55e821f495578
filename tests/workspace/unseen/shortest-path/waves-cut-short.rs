// fails: wrong-exit
pub fn shortest_path(
    walls: &[Vec<bool>],
    start: (usize, usize),
    goal: (usize, usize),
) -> Option<Vec<(usize, usize)>> {
    let (rows, cols) = (walls.len(), walls[0].len());
    let mut from = vec![vec![None; cols]; rows];
    from[start.0][start.1] = Some(start);
    let mut wave = vec![start];
    while from[goal.0][goal.1].is_none() {
        if wave.is_empty() {
            return None;
        }
        let mut next = Vec::new();
        for &(row, col) in &wave {
            for (r, c) in [
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ] {
                if r < rows && c < cols && !walls[r][c] && from[r][c].is_none() {
                    from[r][c] = Some((row, col));
                    next.push((r, c));
                }
            }
        }
        next.sort_by_key(|&(r, c)| r.abs_diff(goal.0) + c.abs_diff(goal.1));
        next.truncate(64);
        wave = next;
    }
    let mut path = vec![goal];
    let mut at = goal;
    while at != start {
        at = from[at.0][at.1]?;
        path.push(at);
    }
    path.reverse();
    Some(path)
}
