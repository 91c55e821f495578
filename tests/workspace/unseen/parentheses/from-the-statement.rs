// passes
pub fn parentheses(pairs: usize) -> Vec<String> {
    let mut by_size = vec![vec![String::new()]];
    for _ in 0..pairs {
        let next = by_size
            .iter()
            .zip(by_size.iter().rev())
            .flat_map(|(heads, insides)| {
                heads.iter().flat_map(move |head| {
                    insides.iter().map(move |inside| format!("{head}({inside})"))
                })
            })
            .collect();
        by_size.push(next);
    }
    by_size.swap_remove(pairs)
}
