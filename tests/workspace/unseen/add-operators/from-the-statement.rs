// passes
/// Every way to put `+`, `-` and `*` between the `digits` so that the value is `target`.
pub fn expressions(digits: &str, target: i64) -> Vec<String> {
    let mut search = Search {
        target,
        text: String::new(),
        found: Vec::new(),
    };
    search.extend(digits, 0, 0);
    search.found
}

struct Search {
    target: i64,
    text: String,
    found: Vec<String>,
}

impl Search {
    /// `sum` holds the finished terms, and `term` the signed product that a `*` would go on with.
    fn extend(&mut self, rest: &str, sum: i64, term: i64) {
        if rest.is_empty() {
            if sum + term == self.target {
                self.found.push(self.text.clone());
            }
            return;
        }
        let mark = self.text.len();
        let mut number = 0;
        for (i, digit) in rest.bytes().enumerate() {
            number = number * 10 + i64::from(digit - b'0');
            let (piece, tail) = rest.split_at(i + 1);
            let moves: &[(&str, i64, i64)] = if mark == 0 {
                &[("", 0, number)]
            } else {
                &[
                    ("+", sum + term, number),
                    ("-", sum + term, -number),
                    ("*", sum, term * number),
                ]
            };
            for &(sign, sum, term) in moves {
                self.text.push_str(sign);
                self.text.push_str(piece);
                self.extend(tail, sum, term);
                self.text.truncate(mark);
            }
            if number == 0 {
                break;
            }
        }
    }
}
