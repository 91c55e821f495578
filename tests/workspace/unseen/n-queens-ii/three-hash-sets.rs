// passes
use std::collections::HashSet;

#[derive(Default)]
struct State {
    files: HashSet<i64>,
    ups: HashSet<i64>,
    downs: HashSet<i64>,
    found: u64,
}

fn step(s: &mut State, rank: i64, n: i64) {
    if rank >= n {
        s.found += 1;
        return;
    }
    for file in 0..n {
        if !s.files.contains(&file)
            && !s.ups.contains(&(rank + file))
            && !s.downs.contains(&(rank - file))
        {
            s.files.insert(file);
            s.ups.insert(rank + file);
            s.downs.insert(rank - file);
            step(s, rank + 1, n);
            s.files.remove(&file);
            s.ups.remove(&(rank + file));
            s.downs.remove(&(rank - file));
        }
    }
}

pub fn count_n_queens(n: usize) -> u64 {
    let mut s = State::default();
    step(&mut s, 0, n as i64);
    s.found
}
