// fails: wrong-check
struct Cutter {
    chars: Vec<char>,
    pal: Vec<Vec<bool>>,
    pieces: Vec<String>,
    all: Vec<Vec<String>>,
}

impl Cutter {
    fn new(text: &str) -> Self {
        let chars: Vec<char> = text.chars().collect();
        let n = chars.len();
        let mut pal = vec![vec![false; n]; n];
        for i in 0..n {
            for j in i..n {
                pal[i][j] = chars[i] == chars[j] && (j - i <= 2 || pal[i + 1][j - 1]);
            }
        }
        Cutter { chars, pal, pieces: vec![], all: vec![] }
    }

    fn go(&mut self, i: usize) {
        if i == self.chars.len() {
            self.all.push(self.pieces.clone());
        }
        for j in i..self.chars.len() {
            if self.pal[i][j] {
                self.pieces.push(self.chars[i..=j].iter().collect());
                self.go(j + 1);
                self.pieces.pop();
            }
        }
    }
}

pub fn partition(text: &str) -> Vec<Vec<String>> {
    let mut c = Cutter::new(text);
    c.go(0);
    c.all
}
