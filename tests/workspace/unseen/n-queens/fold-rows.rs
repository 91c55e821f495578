// fails: output-format
pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let fits = |qs: &[usize], c: usize| qs.iter().rev().zip(1usize..).all(|(&q, d)| q != c && q.abs_diff(c) != d);
    (0..n)
        .fold(vec![Vec::<usize>::new()], |partial, _| {
            partial
                .iter()
                .flat_map(|qs| (0..n).filter(move |&c| fits(qs, c)).map(move |c| [&qs[..], &[c]].concat()))
                .collect()
        })
        .into_iter()
        .map(|qs| qs.into_iter().map(|c| format!("{}Q{}", ".".repeat(c), ".".repeat(n - c))).collect())
        .collect()
}
