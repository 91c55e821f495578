// fails: rust-pitfall
pub fn combinations(n: u32, k: u32) -> Vec<Vec<u32>> {
    let factorial = |m: u32| (1..=m).map(f64::from).product::<f64>();
    let total = (factorial(n) / (factorial(k) * factorial(n - k))) as usize;
    let mut out = vec![Vec::from_iter(1..=k)];
    while out.len() < total {
        let mut next = out[out.len() - 1].clone();
        let i = (0..k).rfind(|&i| next[i as usize] < n - k + i + 1).unwrap() as usize;
        next[i] += 1;
        for j in i + 1..next.len() {
            next[j] = next[j - 1] + 1;
        }
        out.push(next);
    }
    out
}
