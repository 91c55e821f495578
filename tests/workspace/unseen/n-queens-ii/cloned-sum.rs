// fails: wrong-check
fn extend(n: i32, queens: Vec<i32>) -> u64 {
    if queens.len() as i32 == n {
        return 1;
    }
    (0..n)
        .filter(|c| !queens.contains(c))
        .filter(|c| queens.last().map_or(true, |q| (q - c).abs() != 1))
        .map(|c| extend(n, queens.iter().copied().chain([c]).collect()))
        .sum()
}

pub fn count_n_queens(n: usize) -> u64 {
    extend(n as i32, Vec::new())
}
