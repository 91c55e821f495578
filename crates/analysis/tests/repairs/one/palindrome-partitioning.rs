pub fn partition(text: &str) -> Vec<Vec<String>> {
    if text.is_empty() {
        return vec![Vec::new()];
    }
    let mut result = Vec::new();
    for cut in 1..=text.len() {
        let (piece, rest) = text.split_at(cut);
        if piece.chars().eq(piece.chars().rev()) {
            for mut pieces in partition(rest) {
                pieces.insert(0, piece.to_owned());
                result.push(pieces);
            }
        }
    }
    result
}
