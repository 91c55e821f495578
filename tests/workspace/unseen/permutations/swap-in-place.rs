// fails: wrong-choices
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    fn rec(a: &mut [i32], k: usize, acc: &mut Vec<Vec<i32>>) {
        if k + 1 >= a.len() {
            acc.push(a.to_owned());
        } else {
            for j in k + 1..a.len() {
                a.swap(k, j);
                rec(a, k + 1, acc);
                a.swap(k, j);
            }
        }
    }
    let mut a = Vec::from(items);
    let mut acc = Vec::new();
    rec(&mut a, 0, &mut acc);
    acc
}
