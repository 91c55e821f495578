// passes
pub fn expressions(digits: &str, target: i64) -> Vec<String> {
    let mut all = vec![digits[..1].to_string()];
    for d in digits.chars().skip(1) {
        all = all.iter().flat_map(|e| ["", "+", "-", "*"].map(|op| format!("{e}{op}{d}"))).collect();
    }
    all.retain(|e| e.split(['+', '-', '*']).all(|n| n == "0" || !n.starts_with('0')));
    let product = |t: &str| t.split('*').map(|n| n.parse::<i64>().unwrap()).product::<i64>();
    all.retain(|e| e.replace('-', "+-").split('+').map(product).sum::<i64>() == target);
    all
}
