// fails: no-progress
fn clash(placed: &[usize], col: usize) -> bool {
    let row = placed.len();
    placed.iter().enumerate().any(|(r, &c)| c == col || r + c == row + col || r + col == row + c)
}

pub fn count_n_queens(n: usize) -> u64 {
    let mut placed = Vec::with_capacity(n);
    let mut col = 0;
    let mut found = 0;
    loop {
        if col == n {
            match placed.pop() {
                Some(c) => col = c,
                None => break,
            }
        } else if clash(&placed, col) {
            col += 1;
        } else if placed.len() + 1 == n {
            found += 1;
            col += 1;
        } else {
            placed.push(col);
            col = 0;
        }
    }
    found
}
