// fails: duplicates,wrong-choices
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let c: Vec<char> = text.chars().collect();
    let mut out = vec![];
    for m in 0..1u32 << c.len() {
        let mut w = vec![String::new()];
        for i in 0..c.len() {
            w.last_mut().unwrap().push(c[i]);
            if i + 1 < c.len() && m >> i & 1 == 1 {
                w.push(String::new());
            }
        }
        if w.iter().all(|p| p.chars().eq(p.chars().rev())) {
            out.push(w);
        }
    }
    out
}
