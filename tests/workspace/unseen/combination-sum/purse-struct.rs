// fails: missing-undo
struct Purse {
    coins: Vec<u32>,
    total: u32,
    goal: u32,
    ways: Vec<Vec<u32>>,
}

impl Purse {
    fn fill(&mut self, options: &[u32]) {
        if self.total >= self.goal {
            if self.total == self.goal {
                self.ways.push(self.coins.clone());
            }
            return;
        }
        for (i, &coin) in options.iter().enumerate() {
            self.coins.push(coin);
            self.total += coin;
            self.fill(&options[i..]);
            self.coins.pop();
        }
    }
}

pub fn combination_sum(candidates: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut p = Purse { coins: vec![], total: 0, goal: target, ways: vec![] };
    p.fill(candidates);
    p.ways
}
