// fails: wrong-choices
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let c: Vec<char> = text.chars().collect();
    let mut todo = vec![(0, vec![])];
    let mut out = vec![];
    while let Some((at, w)) = todo.pop() {
        if at == c.len() {
            out.push(w);
            continue;
        }
        for end in at + 1..=c.len().min(at + 10) {
            if c[at..end].iter().eq(c[at..end].iter().rev()) {
                todo.push((end, [w.clone(), vec![String::from_iter(&c[at..end])]].concat()));
            }
        }
    }
    out
}
