//! DPLL: set all that is forced, then guess a variable and try it both ways.

pub fn satisfy(variables: usize, clauses: &[Vec<i32>]) -> Option<Vec<bool>> {
    let mut search = Search { clauses, values: vec![None; variables], trail: Vec::new() };
    // A variable that is still open at the end may have either value.
    search.solve().then(|| search.values.iter().map(|value| value.unwrap_or(false)).collect())
}

struct Search<'a> {
    clauses: &'a [Vec<i32>],
    values: Vec<Option<bool>>,
    /// The literals made true so far, guessed or forced, in order.
    trail: Vec<i32>,
}

impl Search<'_> {
    fn solve(&mut self) -> bool {
        if !self.propagate() {
            return false;
        }
        let Some(variable) = self.busiest_variable() else {
            return true;
        };
        let mark = self.trail.len();
        for guess in [variable, -variable] {
            // Choose.
            self.assign(guess);
            // Explore.
            if self.solve() {
                return true;
            }
            // Un-choose the guess, and all that it forced.
            for literal in self.trail.drain(mark..) {
                self.values[index(literal)] = None;
            }
        }
        false
    }

    /// Sets the last open literal of each clause that needs it. `false` means a conflict.
    fn propagate(&mut self) -> bool {
        loop {
            let before = self.trail.len();
            for clause in self.clauses {
                if self.holds(clause) {
                    continue;
                }
                let mut open = clause.iter().filter(|&&literal| self.is_open(literal));
                match (open.next(), open.next()) {
                    (None, _) => return false,
                    (Some(&unit), None) => self.assign(unit),
                    _ => {}
                }
            }
            if self.trail.len() == before {
                return true;
            }
        }
    }

    /// The open variable that most short clauses wait for. `None` if every clause holds.
    fn busiest_variable(&self) -> Option<i32> {
        let mut weights = vec![0_u64; self.values.len()];
        for clause in self.clauses.iter().filter(|clause| !self.holds(clause)) {
            let open = clause.iter().filter(|&&literal| self.is_open(literal));
            let weight = if open.clone().count() == 2 { 5 } else { 1 };
            open.for_each(|&literal| weights[index(literal)] += weight);
        }
        let wanted = (1..).zip(weights).filter(|&(_, weight)| weight > 0);
        wanted.max_by_key(|&(_, weight)| weight).map(|(variable, _)| variable)
    }

    fn assign(&mut self, literal: i32) {
        self.values[index(literal)] = Some(literal > 0);
        self.trail.push(literal);
    }

    fn holds(&self, clause: &[i32]) -> bool {
        clause.iter().any(|&literal| self.values[index(literal)] == Some(literal > 0))
    }

    fn is_open(&self, literal: i32) -> bool {
        self.values[index(literal)].is_none()
    }
}

fn index(literal: i32) -> usize {
    literal.unsigned_abs() as usize - 1
}
