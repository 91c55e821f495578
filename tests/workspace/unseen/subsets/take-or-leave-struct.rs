// fails: missing-undo
struct Builder<'a> {
    items: &'a [i32],
    bag: Vec<i32>,
    all: Vec<Vec<i32>>,
}

impl Builder<'_> {
    fn decide(&mut self, i: usize) {
        match self.items.get(i) {
            None => self.all.push(self.bag.clone()),
            Some(&x) => {
                self.bag.push(x);
                self.decide(i + 1);
                self.decide(i + 1);
            }
        }
    }
}

pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    let mut b = Builder { items, bag: vec![], all: vec![] };
    b.decide(0);
    b.all
}
