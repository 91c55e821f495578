// fails: wrong-choices
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    let mut row = items.to_vec();
    let mut out = vec![row.clone()];
    for _ in 1..items.len() {
        row.rotate_left(1);
        out.push(row.clone());
    }
    out
}
