// fails: duplicates
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn all(c: &[char]) -> Vec<Vec<String>> {
        if c.is_empty() {
            return vec![vec![]];
        }
        (1..=c.len())
            .filter(|&n| c[..n].iter().eq(c[..n].iter().rev()))
            .flat_map(|n| {
                all(&c[n..])
                    .into_iter()
                    .map(move |w| [vec![String::from_iter(&c[..n])], w].concat())
            })
            .collect()
    }
    let mut seen = std::collections::HashSet::new();
    let mut out = all(&text.chars().collect::<Vec<_>>());
    out.retain(|w| {
        let mut key = w.clone();
        key.sort();
        seen.insert(key)
    });
    out
}
