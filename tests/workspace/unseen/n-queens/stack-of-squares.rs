// fails: wrong-base-case
#[derive(Clone, Copy, PartialEq)]
struct Square(usize, usize);

impl Square {
    fn attacks(self, o: Square) -> bool {
        self.1 == o.1 || self.0.abs_diff(o.0) == self.1.abs_diff(o.1)
    }
}

pub fn solve_n_queens(n: usize) -> Vec<Vec<String>> {
    let mut boards = Vec::new();
    let mut stack: Vec<Vec<Square>> = vec![vec![]];
    while let Some(queens) = stack.pop() {
        let row = queens.len();
        if row == n - 1 {
            let line = |r| (0..n).map(|c| if queens.contains(&Square(r, c)) { 'Q' } else { '.' }).collect::<String>();
            boards.push((0..n).map(line).collect());
            continue;
        }
        for col in 0..n {
            let new = Square(row, col);
            if !queens.iter().any(|q| q.attacks(new)) {
                let mut next = queens.clone();
                next.push(new);
                stack.push(next);
            }
        }
    }
    boards
}
