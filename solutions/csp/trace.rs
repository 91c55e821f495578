//! The teaching solution, narrated on a table with a row for each variable's values.

use std::collections::VecDeque;

use kata_trace::{Look, Picture, Recorder};

use crate::Constraint;

type Csp = (Vec<Vec<i32>>, Vec<Constraint>);

pub fn examples() -> Vec<Csp> {
    let queens = |n: usize| {
        let pairs = || (0..n as i32).flat_map(|left| (0..n as i32).map(move |right| (left, right)));
        let mut constraints = Vec::new();
        for (upper, lower) in (0..n).flat_map(|lower| (0..lower).map(move |upper| (upper, lower))) {
            let attacks = [0, (lower - upper) as u32];
            let allowed = pairs().filter(|(left, right)| !attacks.contains(&left.abs_diff(*right)));
            constraints.push((upper, lower, allowed.collect()));
        }
        (vec![(0..n as i32).collect(); n], constraints)
    };
    [3, 4, 6, 8].map(queens).into()
}

pub fn narrate(recorder: &mut Recorder, (domains, constraints): Csp) -> Option<Vec<i32>> {
    recorder.begin(format!("{} variables", domains.len()), Picture::grid(&domains));
    let attempts = domains.iter().rfold(0.0, |below, domain| domain.len() as f64 * (1.0 + below));
    recorder.brute_force(attempts, "any value for every variable");
    let both_ways = |(first, second, allowed): Constraint| {
        let flipped = allowed.iter().map(|&(left, right)| (right, left)).collect();
        [(first, second, allowed), (second, first, flipped)]
    };
    let search =
        Search { arcs: constraints.into_iter().flat_map(both_ways).collect(), given: &domains };
    let mut narrowed = domains.clone();
    search.propagate(recorder, &mut narrowed, search.arcs.iter().collect())?;
    search.guess(recorder, &narrowed)
}

struct Search<'a> {
    arcs: Vec<Constraint>,
    given: &'a [Vec<i32>],
}

impl Search<'_> {
    fn guess(&self, recorder: &mut Recorder, domains: &[Vec<i32>]) -> Option<Vec<i32>> {
        let undecided = (0..domains.len()).filter(|&variable| domains[variable].len() > 1);
        recorder.call(format!("search({} undecided)", undecided.clone().count()), |recorder| {
            let Some(variable) = undecided.min_by_key(|&variable| domains[variable].len()) else {
                recorder.solution(format!("{:?}", domains.concat()));
                (0..domains.len())
                    .for_each(|variable| self.show(recorder, variable, &domains[variable]));
                return Some(domains.concat());
            };
            domains[variable].iter().find_map(|&value| {
                let mut narrowed = domains.to_vec();
                narrowed[variable] = vec![value];
                recorder.choose(format!("x{variable}={value}")).at(self.cells(variable, &[value]));
                self.show(recorder, variable, &[value]);
                let found = self
                    .propagate(recorder, &mut narrowed, self.arcs_into(variable).collect())
                    .and_then(|()| self.guess(recorder, &narrowed));
                if found.is_none() {
                    recorder.backtrack();
                }
                found
            })
        })
    }

    fn propagate<'a>(
        &'a self,
        recorder: &mut Recorder,
        domains: &mut [Vec<i32>],
        mut queue: VecDeque<&'a Constraint>,
    ) -> Option<()> {
        while let Some(&(from, to, ref allowed)) = queue.pop_front() {
            let (kept, lost): (Vec<i32>, Vec<i32>) = domains[from].iter().partition(|&&value| {
                domains[to].iter().any(|&other| allowed.contains(&(value, other)))
            });
            if kept.is_empty() {
                recorder.prune(format!("no value of x{from} has a partner in x{to}"));
                recorder.at(self.cells(from, &lost)).against(self.cells(to, &domains[to]));
                return None;
            }
            if !lost.is_empty() {
                recorder.note(format!("x{from} loses {lost:?}: no partner in x{to}"));
                recorder.at(self.cells(from, &lost)).along(self.cells(to, &domains[to]));
                self.show(recorder, from, &kept);
                domains[from] = kept;
                queue.extend(self.arcs_into(from));
            }
        }
        Some(())
    }

    fn arcs_into(&self, variable: usize) -> impl Iterator<Item = &Constraint> {
        self.arcs.iter().filter(move |&&(_, to, _)| to == variable)
    }

    fn cells(&self, variable: usize, values: &[i32]) -> Vec<(usize, usize)> {
        let given = self.given[variable].iter().enumerate();
        given.filter(|(_, value)| values.contains(value)).map(|(col, _)| (variable, col)).collect()
    }

    fn show(&self, recorder: &mut Recorder, variable: usize, left: &[i32]) {
        for (col, value) in self.given[variable].iter().enumerate() {
            if !left.contains(value) {
                recorder.draw((variable, col), "·", Look::Dim);
            } else if left.len() == 1 {
                recorder.look((variable, col), Look::Chosen);
            }
        }
    }
}
