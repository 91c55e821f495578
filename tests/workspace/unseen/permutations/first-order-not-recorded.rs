// fails: wrong-base-case
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut a = items.to_vec();
    a.sort();
    let mut out = vec![];
    while let Some(i) = a.windows(2).rposition(|w| w[0] < w[1]) {
        let j = a.iter().rposition(|&x| x > a[i]).unwrap();
        a.swap(i, j);
        a[i + 1..].reverse();
        out.push(a.clone());
    }
    out
}
