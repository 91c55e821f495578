// passes
pub fn addresses(digits: &str) -> Vec<String> {
    fn go(s: &[u8], left: usize, cur: &mut String, out: &mut Vec<String>) {
        if s.len() < left || s.len() > 3 * left {
            return;
        }
        if left == 0 {
            out.push(cur[1..].to_string());
            return;
        }
        let mark = cur.len();
        cur.push('.');
        let mut value = 0;
        for (i, &b) in s.iter().enumerate() {
            value = value * 10 + u32::from(b - b'0');
            if value > 255 {
                break;
            }
            cur.push(b as char);
            go(&s[i + 1..], left - 1, cur, out);
            if value == 0 {
                break;
            }
        }
        cur.truncate(mark);
    }
    let mut out = vec![];
    go(digits.as_bytes(), 4, &mut String::new(), &mut out);
    out
}
