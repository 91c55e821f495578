// passes
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    items.iter().fold(vec![vec![]], |rows: Vec<Vec<i32>>, &x| {
        rows.iter()
            .flat_map(|r| (0..=r.len()).map(move |at| [&r[..at], &[x], &r[at..]].concat()))
            .collect()
    })
}
