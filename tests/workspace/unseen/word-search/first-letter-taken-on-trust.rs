// fails: wrong-check
pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let target: Vec<char> = word.chars().collect();
    for y in 0..grid.len() {
        for x in 0..grid[y].len() {
            if grow(grid, &target, &mut vec![(y as i32, x as i32)]) {
                return true;
            }
        }
    }
    false
}

fn grow(g: &[Vec<char>], target: &[char], path: &mut Vec<(i32, i32)>) -> bool {
    if path.len() == target.len() {
        return true;
    }
    let (y, x) = *path.last().unwrap();
    for next in [(y, x - 1), (y + 1, x), (y, x + 1), (y - 1, x)] {
        let inside =
            next.0 >= 0 && next.1 >= 0 && next.0 < g.len() as i32 && next.1 < g[0].len() as i32;
        if inside
            && !path.contains(&next)
            && g[next.0 as usize][next.1 as usize] == target[path.len()]
        {
            path.push(next);
            if grow(g, target, path) {
                return true;
            }
            path.pop();
        }
    }
    false
}
