// fails: wrong-base-case
use std::collections::HashMap;

type Pos = (i32, i32);

fn follow(free: &mut HashMap<Pos, char>, at: Pos, mut letters: std::str::Chars) -> bool {
    let Some(&here) = free.get(&at) else { return false };
    let Some(wanted) = letters.next() else { return true };
    if here != wanted {
        return false;
    }
    free.remove(&at);
    let hit = [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|d| follow(free, (at.0 + d.0, at.1 + d.1), letters.clone()));
    free.insert(at, here);
    hit
}

pub fn exists(grid: &mut [Vec<char>], word: &str) -> bool {
    let mut free = HashMap::new();
    let mut starts = vec![];
    for (r, row) in grid.iter().enumerate() {
        for (c, &ch) in row.iter().enumerate() {
            free.insert((r as i32, c as i32), ch);
            starts.push((r as i32, c as i32));
        }
    }
    starts.into_iter().any(|p| follow(&mut free, p, word.chars()))
}
