// fails: wrong-choices,wrong-exit
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let letters: Vec<char> = text.chars().collect();
    let is_pal = |s: &String| s.chars().zip(s.chars().rev()).all(|(a, b)| a == b);
    let mut finished = Vec::new();
    let mut work = vec![(0usize, Vec::<String>::new())];
    while let Some((pos, parts)) = work.pop() {
        if pos == letters.len() {
            finished.push(parts);
            continue;
        }
        let mut piece = String::new();
        for k in pos..letters.len() {
            piece.push(letters[k]);
            if !is_pal(&piece) {
                break;
            }
            let mut p = parts.clone();
            p.push(piece.clone());
            work.push((k + 1, p));
        }
    }
    finished
}
