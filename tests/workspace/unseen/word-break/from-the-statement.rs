// passes
use std::collections::HashMap;

pub fn sentences(text: &str, words: &[&str]) -> Vec<String> {
    // For each prefix that can be cut, the words that it can end in.
    let mut endings: HashMap<&str, Vec<&str>> = HashMap::from([("", vec![])]);
    for prefix in (1..=text.len()).map(|end| &text[..end]) {
        for &word in words {
            if prefix.strip_suffix(word).is_some_and(|head| endings.contains_key(head)) {
                endings.entry(prefix).or_default().push(word);
            }
        }
    }
    let mut found = Vec::new();
    let mut todo = vec![(text, String::new())];
    while let Some((head, tail)) = todo.pop() {
        if head.is_empty() {
            found.push(tail.trim_end().to_owned());
        }
        for word in endings.get(head).into_iter().flatten() {
            todo.push((&head[..head.len() - word.len()], format!("{word} {tail}")));
        }
    }
    found
}
