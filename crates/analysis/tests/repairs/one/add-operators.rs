pub fn expressions(digits: &str, target: i64) -> Vec<String> {
    let mut out = Vec::new();
    build(digits, target, String::new(), 0, 0, &mut out);
    out
}

fn build(rest: &str, target: i64, expr: String, value: i64, last: i64, out: &mut Vec<String>) {
    if rest.is_empty() {
        if value == target {
            out.push(expr);
        }
        return;
    }
    for len in 1..=rest.len() {
        let (head, tail) = rest.split_at(len);
        if head.starts_with('0') {
            break;
        }
        let n: i64 = head.parse().unwrap();
        if expr.is_empty() {
            build(tail, target, head.to_string(), n, n, out);
        } else {
            build(tail, target, format!("{expr}+{head}"), value + n, n, out);
            build(tail, target, format!("{expr}-{head}"), value - n, -n, out);
            let product = last * n;
            build(
                tail,
                target,
                format!("{expr}*{head}"),
                value - last + product,
                product,
                out,
            );
        }
    }
}
