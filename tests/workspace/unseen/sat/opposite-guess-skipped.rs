// fails: wrong-check,wrong-exit
pub fn satisfy(variables: usize, clauses: &[Vec<i32>]) -> Option<Vec<bool>> {
    let mut clauses = clauses.to_vec();
    for clause in &mut clauses {
        clause.sort_unstable();
        clause.dedup();
    }
    let mut values = vec![false; variables];
    search(&clauses, &mut values).then_some(values)
}

fn search(clauses: &[Vec<i32>], values: &mut [bool]) -> bool {
    let Some(shortest) = clauses.iter().min_by_key(|clause| clause.len()) else {
        return true;
    };
    let Some(&guess) = shortest.first() else {
        return false;
    };
    for literal in [guess, -guess] {
        let Some(rest) = assume(clauses, literal, values) else {
            continue;
        };
        if search(&rest, values) {
            return true;
        }
        // A guess that leaves no new pair has cost nothing, so its opposite can do no better.
        if rest
            .iter()
            .all(|clause| clause.len() > 2 || clauses.contains(clause))
        {
            break;
        }
    }
    false
}

fn assume(clauses: &[Vec<i32>], literal: i32, values: &mut [bool]) -> Option<Vec<Vec<i32>>> {
    let mut rest = clauses.to_vec();
    let mut unit = Some(literal);
    while let Some(literal) = unit {
        values[literal.unsigned_abs() as usize - 1] = literal > 0;
        rest.retain(|clause| !clause.contains(&literal));
        for clause in &mut rest {
            clause.retain(|&l| l != -literal);
            if clause.is_empty() {
                return None;
            }
        }
        unit = rest.iter().find(|c| c.len() == 1).map(|c| c[0]);
    }
    Some(rest)
}
