// fails: wrong-check,wrong-base-case
pub fn partition(text: &str) -> Vec<Vec<String>> {
    let c: Vec<char> = text.chars().collect();
    let mut out = vec![];
    'masks: for m in 0..1u32 << (c.len() - 1) {
        let (mut w, mut from) = (vec![], 0);
        for i in 1..c.len() {
            if m >> (i - 1) & 1 == 1 {
                if !c[from..i].iter().eq(c[from..i].iter().rev()) {
                    continue 'masks;
                }
                w.push(String::from_iter(&c[from..i]));
                from = i;
            }
        }
        w.push(String::from_iter(&c[from..]));
        out.push(w);
    }
    out
}
