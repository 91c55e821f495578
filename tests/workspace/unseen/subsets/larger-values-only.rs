// fails: wrong-check,wrong-choices
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], last: i32, bag: Vec<i32>, out: &mut Vec<Vec<i32>>) {
        for &x in v {
            if x > last {
                go(v, x, [bag.as_slice(), &[x]].concat(), out);
            }
        }
        out.push(bag);
    }
    let mut out = vec![];
    go(items, i32::MIN, vec![], &mut out);
    out
}
