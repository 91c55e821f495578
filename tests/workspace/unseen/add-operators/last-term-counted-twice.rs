// fails: wrong-check
pub fn expressions(digits: &str, target: i64) -> Vec<String> {
    fn dfs(s: &str, i: usize, expr: String, value: i64, last: i64, target: i64, out: &mut Vec<String>) {
        if i == s.len() {
            if value == target {
                out.push(expr);
            }
            return;
        }
        for j in i + 1..=s.len() {
            if j > i + 1 && &s[i..=i] == "0" {
                break;
            }
            let x: i64 = s[i..j].parse().unwrap();
            if i == 0 {
                dfs(s, j, x.to_string(), x, x, target, out);
                continue;
            }
            dfs(s, j, format!("{expr}+{x}"), value + x, x, target, out);
            dfs(s, j, format!("{expr}-{x}"), value - x, -x, target, out);
            dfs(s, j, format!("{expr}*{x}"), value + last * x, last * x, target, out);
        }
    }
    let mut out = vec![];
    dfs(digits, 0, String::new(), 0, 0, target, &mut out);
    out
}
