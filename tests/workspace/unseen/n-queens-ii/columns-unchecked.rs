// fails: wrong-check
pub fn count_n_queens(n: usize) -> u64 {
    let mut total = 0;
    extend(n as i32, &mut vec![], &mut total);
    total
}

fn extend(n: i32, placed: &mut Vec<i32>, total: &mut u64) {
    let r = placed.len() as i32;
    if r == n {
        *total += 1;
        return;
    }
    for c in 0..n {
        let hit = placed.iter().zip(0..).any(|(&pc, pr)| (pc - c).abs() == r - pr);
        if hit {
            continue;
        }
        placed.push(c);
        extend(n, placed, total);
        placed.pop();
    }
}
