//! A balanced string is its first pair, with one balanced string inside it and another after it.

pub fn parentheses(pairs: usize) -> Vec<String> {
    let mut by_pairs = vec![vec![String::new()]];
    for _ in 0..pairs {
        let mut strings = Vec::new();
        for (insides, afters) in by_pairs.iter().zip(by_pairs.iter().rev()) {
            for inside in insides {
                strings.extend(afters.iter().map(|after| format!("({inside}){after}")));
            }
        }
        by_pairs.push(strings);
    }
    by_pairs.swap_remove(pairs)
}
