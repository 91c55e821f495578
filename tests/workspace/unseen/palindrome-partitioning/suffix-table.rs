// passes
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let cuts: Vec<usize> = text.char_indices().map(|(i, _)| i).chain([text.len()]).collect();
    let mut ways: Vec<Vec<Vec<String>>> = vec![vec![vec![]]];
    for end in 1..cuts.len() {
        let mut here = vec![];
        for start in 0..end {
            let p = &text[cuts[start]..cuts[end]];
            if p.chars().rev().collect::<String>() == p {
                here.extend(ways[start].iter().map(|w| [w.clone(), vec![p.to_string()]].concat()));
            }
        }
        ways.push(here);
    }
    ways.pop().unwrap()
}
