//! The teaching solution, narrated: guesses branch, and forced values follow in a line.

use kata_trace::{Look, Picture, Recorder, full_tree};

type Formula = (usize, Vec<Vec<i32>>);

pub fn examples() -> Vec<Formula> {
    // Each pigeon needs a hole, and there is one hole too few.
    let pigeons = |holes: i32| {
        let sits = move |pigeon: i32, hole: i32| pigeon * holes + hole + 1;
        let mut clauses = Vec::new();
        for pigeon in 0..=holes {
            clauses.push((0..holes).map(|hole| sits(pigeon, hole)).collect());
            for other in 0..pigeon {
                clauses
                    .extend((0..holes).map(|hole| vec![-sits(other, hole), -sits(pigeon, hole)]));
            }
        }
        ((holes * (holes + 1)) as usize, clauses)
    };
    let no_way = vec![vec![1, 2], vec![1, -2], vec![-1, 2], vec![-1, -2]];
    let small = vec![vec![-1, 2], vec![-1, 3], vec![-2, -3], vec![1, -2]];
    vec![(2, no_way), (3, small), pigeons(2), pigeons(3)]
}

pub fn narrate(recorder: &mut Recorder, (variables, clauses): Formula) -> Option<Vec<bool>> {
    let picture = Picture::rows()
        .row("clauses", clauses.iter().map(|clause| written(clause)))
        .empty_row("true literals")
        .caption(
            "A clause needs one true literal. 2 means that x2 is true, and -2 that it is false.",
        )
        .meaning(Look::Chosen, "true literal")
        .meaning(Look::Dim, "satisfied clause");
    recorder.begin(format!("{variables} variables"), picture);
    recorder.brute_force(full_tree(2, variables), "both values of every variable");
    let trail = solve(recorder, variables, &clauses, Vec::new())?;
    Some((1..=variables as i32).map(|variable| trail.contains(&variable)).collect())
}

fn solve(
    recorder: &mut Recorder,
    variables: usize,
    clauses: &[Vec<i32>],
    mut trail: Vec<i32>,
) -> Option<Vec<i32>> {
    recorder.call(format!("solve({} set)", trail.len()), |recorder| {
        propagate(recorder, clauses, &mut trail)?;
        let mut weights = vec![0; variables];
        for open in clauses.iter().filter_map(|clause| open_literals(clause, &trail)) {
            for literal in &open {
                weights[literal.unsigned_abs() as usize - 1] += if open.len() == 2 { 5 } else { 1 };
            }
        }
        let wanted = (1_i32..).zip(weights).filter(|&(_, weight)| weight > 0);
        let Some((variable, _)) = wanted.max_by_key(|&(_, weight)| weight) else {
            recorder.solution(written(&trail));
            return Some(trail);
        };
        [variable, -variable].into_iter().find_map(|guess| {
            let mut trail = trail.clone();
            recorder.choose(format!("x{variable}={}", guess > 0));
            assign(recorder, clauses, &mut trail, guess);
            let found = solve(recorder, variables, clauses, trail);
            if found.is_none() {
                recorder.backtrack();
            }
            found
        })
    })
}

/// `None` means a conflict.
fn propagate(recorder: &mut Recorder, clauses: &[Vec<i32>], trail: &mut Vec<i32>) -> Option<()> {
    loop {
        let before = trail.len();
        for (index, clause) in clauses.iter().enumerate() {
            match open_literals(clause, trail).as_deref() {
                Some([]) => {
                    recorder.prune(format!("{} has no literal left", written(clause)));
                    recorder.against([("clauses", index)]);
                    return None;
                }
                Some(&[unit]) => {
                    let (clause, variable) = (written(clause), unit.abs());
                    recorder.note(format!("{clause} forces x{variable}={}", unit > 0));
                    assign(recorder.at([("clauses", index)]), clauses, trail, unit);
                }
                _ => {}
            }
        }
        if trail.len() == before {
            return Some(());
        }
    }
}

fn assign(recorder: &mut Recorder, clauses: &[Vec<i32>], trail: &mut Vec<i32>, literal: i32) {
    trail.push(literal);
    recorder.push("true literals", literal);
    for index in (0..clauses.len()).filter(|&index| clauses[index].contains(&literal)) {
        recorder.look(("clauses", index), Look::Dim);
    }
}

/// `None` if the clause holds.
fn open_literals(clause: &[i32], trail: &[i32]) -> Option<Vec<i32>> {
    let holds = clause.iter().any(|literal| trail.contains(literal));
    (!holds).then(|| clause.iter().copied().filter(|literal| !trail.contains(&-literal)).collect())
}

fn written(literals: &[i32]) -> String {
    format!("{literals:?}").replace(' ', "")
}
