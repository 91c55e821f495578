// passes
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let mut seen = std::collections::HashSet::new();
    let mut todo = vec![text.chars().map(String::from).collect::<Vec<_>>()];
    while let Some(w) = todo.pop() {
        if !seen.insert(w.clone()) {
            continue;
        }
        for span in 2..=3 {
            for i in 0..(w.len() + 1).saturating_sub(span) {
                let p = w[i..i + span].concat();
                if p.chars().eq(p.chars().rev()) {
                    todo.push([&w[..i], &[p], &w[i + span..]].concat());
                }
            }
        }
    }
    println!("{} found", seen.len());
    seen.into_iter().collect()
}
