// fails: no-progress
fn search(cs: &[char], start: usize, so_far: Vec<String>, res: &mut Vec<Vec<String>>) {
    if start == cs.len() {
        res.push(so_far);
        return;
    }
    for end in start..=cs.len() {
        let forward: String = cs[start..end].iter().collect();
        let backward: String = forward.chars().rev().collect();
        if forward == backward {
            let mut next = so_far.clone();
            next.push(forward);
            search(cs, end, next, res);
        }
    }
}

pub fn partition(text: &str) -> Vec<Vec<String>> {
    let cs: Vec<char> = text.chars().collect();
    let mut res = Vec::new();
    search(&cs, 0, Vec::new(), &mut res);
    res
}
