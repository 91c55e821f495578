// fails: rust-pitfall
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut out = vec![];
    for code in 0..2u32.pow(items.len() as u32) {
        let mut bits = code as u8;
        let mut s = vec![];
        for &x in items {
            if bits % 2 == 1 {
                s.push(x);
            }
            bits /= 2;
        }
        out.push(s);
    }
    out
}
