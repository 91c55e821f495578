// passes
use std::collections::BTreeSet;

/// Rewrites the formula at each step. Guesses the last literal of the last clause, false first.
pub fn satisfy(variables: usize, clauses: &[Vec<i32>]) -> Option<Vec<bool>> {
    let formula: Vec<BTreeSet<i32>> =
        clauses.iter().map(|clause| clause.iter().copied().collect()).collect();
    let mut todo = vec![(formula, vec![true; variables])];
    while let Some((formula, values)) = todo.pop() {
        let Some(last) = formula.last() else { return Some(values) };
        let tries = match formula
            .iter()
            .filter(|clause| clause.len() < 2)
            .min_by_key(|clause| clause.len())
        {
            Some(forced) => forced.iter().copied().collect(),
            None => {
                let literal = *last.last().unwrap();
                vec![literal, -literal]
            }
        };
        for literal in tries {
            let mut values = values.clone();
            values[literal.unsigned_abs() as usize - 1] = literal > 0;
            let rest = formula
                .iter()
                .filter(|clause| !clause.contains(&literal))
                .map(|clause| {
                    let mut clause = clause.clone();
                    clause.remove(&-literal);
                    clause
                })
                .collect();
            todo.push((rest, values));
        }
    }
    None
}
