// fails: output-format
pub fn partition(text: &str) -> Vec<Vec<String>> {
    fn go(c: &[char], line: String, out: &mut Vec<String>) {
        if c.is_empty() {
            return out.push(line);
        }
        for n in 1..=c.len() {
            if c[..n].iter().eq(c[..n].iter().rev()) {
                go(&c[n..], format!("{line}{},", String::from_iter(&c[..n])), out);
            }
        }
    }
    let mut out = vec![];
    go(&text.chars().collect::<Vec<_>>(), String::new(), &mut out);
    out.iter().map(|l| l.split_terminator(',').map(String::from).collect()).collect()
}
