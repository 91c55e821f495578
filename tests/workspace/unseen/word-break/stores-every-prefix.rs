// fails: no-pruning
pub fn sentences(text: &str, words: &[&str]) -> Vec<String> {
    let mut up_to: Vec<Vec<Vec<&str>>> = vec![Vec::new(); text.len() + 1];
    up_to[0].push(Vec::new());
    for start in 0..text.len() {
        for &word in words.iter().filter(|word| text.as_bytes()[start..].starts_with(word.as_bytes())) {
            let longer: Vec<_> = up_to[start].iter().map(|cut| [cut, &[word][..]].concat()).collect();
            up_to[start + word.len()].extend(longer);
        }
    }
    up_to[text.len()].iter().map(|cut| cut.join(" ")).collect()
}
