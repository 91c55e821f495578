// passes
use std::collections::BTreeMap;

pub fn partition(text: &str) -> Vec<Vec<String>> {
    // The partitions of each prefix, by its length in bytes.
    let mut prefixes = BTreeMap::from([(0, vec![Vec::<String>::new()])]);
    for end in text.char_indices().map(|(at, c)| at + c.len_utf8()) {
        let mut here = Vec::new();
        for (&start, heads) in &prefixes {
            let piece = &text[start..end];
            if piece.chars().eq(piece.chars().rev()) {
                here.extend(heads.iter().map(|head| [&head[..], &[piece.to_owned()]].concat()));
            }
        }
        prefixes.insert(end, here);
    }
    prefixes.remove(&text.len()).unwrap()
}
