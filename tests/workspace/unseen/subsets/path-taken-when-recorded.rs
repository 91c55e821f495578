// fails: bad-undo,rust-pitfall
pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn go(v: &[i32], bag: &mut Vec<i32>, out: &mut Vec<Vec<i32>>) {
        match v {
            [] => out.push(std::mem::take(bag)),
            [x, tail @ ..] => {
                bag.push(*x);
                go(tail, bag, out);
                bag.pop();
                go(tail, bag, out);
            }
        }
    }
    let mut out = vec![];
    go(items, &mut vec![], &mut out);
    out
}
