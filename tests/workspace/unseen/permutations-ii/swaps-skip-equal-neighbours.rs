// fails: duplicates
pub fn distinct_permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut v = items.to_vec();
    v.sort();
    let mut o = vec![];
    go(&mut v, 0, &mut o);
    o
}

fn go(v: &mut Vec<i32>, s: usize, o: &mut Vec<Vec<i32>>) {
    if s == v.len() {
        o.push(v.clone());
        return;
    }
    for i in s..v.len() {
        if i > s && (v[i] == v[s] || v[i] == v[i - 1]) {
            continue;
        }
        v.swap(s, i);
        go(v, s + 1, o);
        v.swap(s, i);
    }
}
