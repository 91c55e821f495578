//! `clause_learning` of sat, beside `varisat`.

#[path = "../../../solutions/sat/src/clause_learning.rs"]
mod clause_learning;

use std::time::Duration;

use varisat::{ExtendFormula, Lit};

type Formula = Vec<Vec<i32>>;

/// On these DIMACS files, or with none on generated formulas.
pub fn run(files: &[String]) {
    let mut rng = fastrand::Rng::with_seed(8);
    let mut graphs = |colours, chance| -> Vec<Formula> {
        (0..5).map(|_| colouring(&mut rng, 450 / colours, colours, chance)).collect()
    };
    let sets = match files {
        [] => vec![
            ("5 graphs, 150 vertices, 3 colours", graphs(3, 0.031)),
            ("5 graphs, 90 vertices, 5 colours", graphs(5, 0.13)),
            ("8 and 9 pigeons", vec![pigeonhole(8), pigeonhole(9)]),
            ("queens 20, 30 and 40", [20, 30, 40].map(queens).into()),
        ],
        files => vec![("the files", files.iter().map(|file| read(file)).collect())],
    };
    let mut total = [Duration::ZERO; 2];
    for (name, formulas) in sets {
        let all = |solve: fn(&Formula) -> bool| Vec::from_iter(formulas.iter().map(solve));
        let times = crate::race(name, [&|| all(solve_with_ours), &|| all(solve_with_varisat)]);
        total = [total[0] + times[0], total[1] + times[1]];
    }
    crate::print_row("in all", total);
}

fn solve_with_ours(formula: &Formula) -> bool {
    let variables = formula.iter().flatten().map(|it| it.unsigned_abs() as usize).max();
    let values = clause_learning::satisfy(variables.unwrap_or(0), formula);
    if let Some(values) = &values {
        let is_true = |&literal: &i32| values[literal.unsigned_abs() as usize - 1] == (literal > 0);
        assert!(formula.iter().all(|clause| clause.iter().any(is_true)));
    }
    values.is_some()
}

fn solve_with_varisat(formula: &Formula) -> bool {
    let mut solver = varisat::Solver::new();
    for clause in formula {
        solver.add_clause(&Vec::from_iter(clause.iter().map(|&it| Lit::from_dimacs(it as isize))));
    }
    solver.solve().expect("no proof is written, so nothing can fail")
}

fn read(file: &str) -> Formula {
    let text = std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{file}: {error}"));
    // SATLIB ends its files with a percent sign.
    let text = text.split("\n%").next().unwrap_or_default();
    let parsed = varisat::dimacs::DimacsParser::parse(text.as_bytes());
    let parsed = parsed.unwrap_or_else(|error| panic!("{file}: {error}"));
    parsed.iter().map(|clause| clause.iter().map(|it| it.to_dimacs() as i32).collect()).collect()
}

/// Each of `things` takes a place among `places`, and no two choices that `clash` are both made.
fn assignment(
    things: usize,
    places: usize,
    clash: impl Fn([usize; 2], [usize; 2]) -> bool,
) -> Formula {
    let variable = |index: usize| index as i32 + 1;
    let somewhere = |thing| (thing * places..(thing + 1) * places).map(variable).collect();
    let choice = |index: usize| [index / places, index % places];
    let pairs =
        (0..things * places).flat_map(|second| (0..second).map(move |first| (first, second)));
    let clashes = pairs.filter(|&(first, second)| clash(choice(first), choice(second)));
    let not_both = clashes.map(|(first, second)| vec![-variable(first), -variable(second)]);
    (0..things).map(somewhere).chain(not_both).collect()
}

fn colouring(rng: &mut fastrand::Rng, vertices: usize, colours: usize, chance: f64) -> Formula {
    let is_edge: Vec<bool> = (0..vertices * vertices).map(|_| rng.f64() < chance).collect();
    assignment(vertices, colours, |[u, first], [v, second]| {
        u == v || first == second && is_edge[u * vertices + v]
    })
}

fn pigeonhole(pigeons: usize) -> Formula {
    assignment(pigeons, pigeons - 1, |[_, first], [_, second]| first == second)
}

fn queens(n: usize) -> Formula {
    assignment(n, n, |[r, c], [s, d]| r == s || c == d || r.abs_diff(s) == c.abs_diff(d))
}
