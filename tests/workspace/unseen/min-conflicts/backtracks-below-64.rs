// fails: no-pruning
pub fn place_queens(n: usize) -> Option<Vec<usize>> {
    if n < 64 {
        let mut cols = Vec::new();
        return extend(n, &mut cols).then_some(cols);
    }
    let (mut evens, mut odds): (Vec<_>, Vec<_>) = (1..=n).partition(|col| col % 2 == 0);
    if n % 6 == 2 {
        odds.swap(0, 1);
        odds[2..].rotate_left(1);
    } else if n % 6 == 3 {
        evens.rotate_left(1);
        odds.rotate_left(2);
    }
    Some(evens.into_iter().chain(odds).map(|col| col - 1).collect())
}

fn extend(n: usize, cols: &mut Vec<usize>) -> bool {
    let row = cols.len();
    for col in 0..n {
        if cols.iter().enumerate().all(|(r, &c)| c != col && c.abs_diff(col) != row - r) {
            cols.push(col);
            if extend(n, cols) {
                return true;
            }
            cols.pop();
        }
    }
    row == n
}
