//! Carry the value along with the text, and keep apart the last term, which a `*` can still change.

pub fn expressions(digits: &str, target: i64) -> Vec<String> {
    let mut search = Search { target, text: String::new(), found: Vec::new() };
    search.extend(digits, 0, 0);
    search.found
}

struct Search {
    target: i64,
    text: String,
    found: Vec<String>,
}

impl Search {
    /// The text so far comes to `sum + term`, where `term` is its last product, with its sign.
    fn extend(&mut self, rest: &str, sum: i64, term: i64) {
        if rest.is_empty() && sum + term == self.target {
            self.found.push(self.text.clone());
        }
        let mark = self.text.len();
        let mut number = 0;
        for (index, digit) in rest.bytes().enumerate() {
            if index > 0 && rest.starts_with('0') {
                break;
            }
            number = 10 * number + i64::from(digit - b'0');
            let (piece, after) = rest.split_at(index + 1);
            let choices: &[(&str, i64, i64)] = if mark == 0 {
                &[("", 0, number)]
            } else {
                &[("+", sum + term, number), ("-", sum + term, -number), ("*", sum, term * number)]
            };
            for &(operator, sum, term) in choices {
                // Choose.
                self.text.push_str(operator);
                self.text.push_str(piece);
                // Explore. The two numbers go by value, so they need no undo.
                self.extend(after, sum, term);
                // Un-choose.
                self.text.truncate(mark);
            }
        }
    }
}
