// passes
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let n = text.chars().count();
    (0u32..1 << (n - 1))
        .filter_map(|cuts| {
            let mut parts = vec![];
            let mut piece = String::new();
            for (i, c) in text.chars().enumerate() {
                piece.push(c);
                if i == n - 1 || (cuts >> i) & 1 == 1 {
                    if !piece.chars().eq(piece.chars().rev()) {
                        return None;
                    }
                    parts.push(std::mem::take(&mut piece));
                }
            }
            Some(parts)
        })
        .collect()
}
