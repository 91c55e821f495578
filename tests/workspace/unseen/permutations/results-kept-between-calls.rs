// fails: missing-undo
pub fn permutations(items: &[i32]) -> Vec<Vec<i32>> {
    static ALL: std::sync::Mutex<Vec<Vec<i32>>> = std::sync::Mutex::new(Vec::new());
    fn go(a: &mut [i32], n: usize) {
        if n == 0 {
            ALL.lock().unwrap().push(a.to_vec());
        }
        for i in 0..n {
            a.swap(i, n - 1);
            go(a, n - 1);
            a.swap(i, n - 1);
        }
    }
    go(&mut items.to_vec(), items.len());
    ALL.lock().unwrap().clone()
}
