// fails: wrong-base-case
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    match items {
        [] => vec![],
        [only] => vec![vec![], vec![*only]],
        [head, tail @ ..] => {
            let without = subsets(tail);
            let with: Vec<Vec<i32>> = without.iter().map(|s| [&[*head], &s[..]].concat()).collect();
            without.into_iter().chain(with).collect()
        }
    }
}
