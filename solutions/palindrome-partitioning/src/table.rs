//! Work out once which pieces are palindromes, so that the search only looks them up.

pub fn partition(text: &str) -> Vec<Vec<String>> {
    let chars: Vec<char> = text.chars().collect();
    let is_palindrome = palindrome_table(&chars);
    let mut search = Search { chars, is_palindrome, path: Vec::new(), found: Vec::new() };
    search.cut(0);
    search.found
}

/// `table[first][last]` says whether `chars[first..=last]` is a palindrome.
fn palindrome_table(chars: &[char]) -> Vec<Vec<bool>> {
    let mut table = vec![vec![false; chars.len()]; chars.len()];
    // A piece depends on its inside, which starts one later, so later starts come first.
    for first in (0..chars.len()).rev() {
        for last in first..chars.len() {
            let is_inside_one = last - first < 2 || table[first + 1][last - 1];
            table[first][last] = chars[first] == chars[last] && is_inside_one;
        }
    }
    table
}

struct Search {
    chars: Vec<char>,
    is_palindrome: Vec<Vec<bool>>,
    path: Vec<String>,
    found: Vec<Vec<String>>,
}

impl Search {
    fn cut(&mut self, first: usize) {
        if first == self.chars.len() {
            self.found.push(self.path.clone());
            return;
        }
        for last in first..self.chars.len() {
            if !self.is_palindrome[first][last] {
                continue;
            }
            // Choose.
            self.path.push(self.chars[first..=last].iter().collect());
            // Explore.
            self.cut(last + 1);
            // Un-choose.
            self.path.pop();
        }
    }
}
