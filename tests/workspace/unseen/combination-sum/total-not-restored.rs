// fails: missing-undo
pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    struct S {
        total: u32,
        bag: Vec<u32>,
        out: Vec<Vec<u32>>,
    }
    impl S {
        fn go(&mut self, c: &[u32], t: u32) {
            if self.total >= t {
                if self.total == t {
                    self.out.push(self.bag.clone());
                }
                return;
            }
            for i in 0..c.len() {
                self.total += c[i];
                self.bag.push(c[i]);
                self.go(&c[i..], t);
                self.bag.pop();
            }
        }
    }
    let mut s = S { total: 0, bag: vec![], out: vec![] };
    s.go(candidates, target);
    s.out
}
