// fails: bad-undo
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn rec(s: &[char], from: usize, ends: &mut Vec<usize>, emit: &mut dyn FnMut(&[usize])) {
        if from == s.len() {
            emit(ends);
            return;
        }
        for to in from + 1..=s.len() {
            let w = &s[from..to];
            if w.iter().eq(w.iter().rev()) {
                ends.push(to);
                rec(s, to, ends, emit);
            }
            ends.pop();
        }
    }
    let s: Vec<char> = text.chars().collect();
    let mut out = vec![];
    rec(&s, 0, &mut vec![], &mut |ends| {
        let mut a = 0;
        let mut row = vec![];
        for &b in ends {
            row.push(String::from_iter(&s[a..b]));
            a = b;
        }
        out.push(row);
    });
    out
}
