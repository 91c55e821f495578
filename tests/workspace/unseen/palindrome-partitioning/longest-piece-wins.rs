// fails: wrong-exit
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let c: Vec<char> = text.chars().collect();
    if c.is_empty() {
        return vec![vec![]];
    }
    for n in (1..=c.len()).rev() {
        if c[..n].iter().eq(c[..n].iter().rev()) {
            return partition(&String::from_iter(&c[n..]))
                .into_iter()
                .map(|w| [vec![String::from_iter(&c[..n])], w].concat())
                .collect();
        }
    }
    vec![]
}
