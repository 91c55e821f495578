// fails: output-format
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(a: &mut [i32], k: usize, out: &mut Vec<Vec<i32>>) {
        if k == a.len() {
            let mut r = a.to_vec();
            r.sort();
            out.push(r);
        }
        for i in k..a.len() {
            a.swap(k, i);
            go(a, k + 1, out);
            a.swap(k, i);
        }
    }
    let mut out = vec![];
    go(&mut items.to_vec(), 0, &mut out);
    out
}
