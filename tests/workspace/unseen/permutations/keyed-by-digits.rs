// fails: duplicates
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn all(v: &[i32]) -> Vec<Vec<i32>> {
        if v.is_empty() {
            return vec![vec![]];
        }
        (0..v.len())
            .flat_map(|i| {
                all(&[&v[..i], &v[i + 1..]].concat()).into_iter().map(move |mut r| {
                    r.push(v[i]);
                    r
                })
            })
            .collect()
    }
    let mut keys = std::collections::HashSet::new();
    all(items)
        .into_iter()
        .filter(|r| keys.insert(r.iter().map(i32::to_string).collect::<String>()))
        .collect()
}
