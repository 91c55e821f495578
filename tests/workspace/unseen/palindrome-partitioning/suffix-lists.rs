// fails: output-format
pub fn partition(text: &str) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![vec![]];
    }
    text.char_indices()
        .map(|(i, c)| text.split_at(i + c.len_utf8()))
        .filter(|(head, _)| head.chars().eq(head.chars().rev()))
        .flat_map(|(head, tail)| {
            partition(tail).into_iter().map(move |mut p| {
                p.push(head.to_string());
                p
            })
        })
        .collect()
}
