//! Clause learning: at each conflict, write down its cause, and jump back to where that matters.

use std::cmp::Reverse;
use std::mem;

/// Conflicts between restarts, times the Luby sequence.
const RESTART_UNIT: usize = 256;
/// Each conflict counts this much more than the one before, so old ones fade.
const GROWTH: f64 = 1.01;
/// How many learned clauses are kept at first. Each slows propagation down.
const FIRST_MEMORY: usize = 200;
/// In choosing what to forget, a literal more counts as this many conflicts longer idle.
const AGE_OF_A_LITERAL: usize = 200;
/// How many reasons deep to look for proof that a learned literal is needless.
const DEEPEST_PROOF: usize = 4;

/// Twice the variable, plus one if it is negated. So `literal ^ 1` is its opposite.
type Literal = usize;

pub fn satisfy(variables: usize, clauses: &[Vec<i32>]) -> Option<Vec<bool>> {
    let mut solver = Solver::new(variables);
    for clause in clauses {
        let literal = |&it: &i32| 2 * (it.unsigned_abs() as usize - 1) + usize::from(it < 0);
        let mut literals: Vec<Literal> = clause.iter().map(literal).collect();
        literals.sort_unstable();
        literals.dedup();
        match literals[..] {
            [] => return None,
            [unit] if solver.is_false(unit) => return None,
            [unit] if solver.is_true[unit] => {}
            [unit] => solver.assign(unit, None),
            _ => drop(solver.add(Clause { literals, last_used: 0 })),
        }
    }
    solver.size_up();
    solver.solve().then(|| solver.is_true.iter().step_by(2).copied().collect())
}

struct Clause {
    /// The first two are watched. If the clause has forced a literal, that is the first.
    literals: Vec<Literal>,
    /// The number of the last conflict that it had a part in.
    last_used: usize,
}

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another literal of the clause. While it is true, the clause need not be read.
    blocker: u32,
}

#[derive(Clone, Copy, Default)]
struct Variable {
    /// How many guesses stood when it was set.
    level: usize,
    /// The clause that forced it.
    reason: Option<usize>,
    /// Its last value, which is the one to guess next time.
    was_true: bool,
    /// Whether it is part of the conflict that is being explained.
    is_blamed: bool,
}

#[derive(Default)]
struct Solver {
    clauses: Vec<Clause>,
    /// For each literal, the clauses to look at when it turns false.
    watches: Vec<Vec<Watch>>,
    /// For each literal.
    is_true: Vec<bool>,
    variables: Vec<Variable>,
    /// For each variable, its part in recent conflicts.
    activity: Vec<f64>,
    bump: f64,
    conflicts: usize,
    /// The true literals in order, of which the first `propagated` have been followed up.
    trail: Vec<Literal>,
    propagated: usize,
    /// Where in the trail each guess is.
    guesses: Vec<usize>,
}

impl Solver {
    fn new(variables: usize) -> Self {
        Self {
            watches: vec![Vec::new(); 2 * variables],
            is_true: vec![false; 2 * variables],
            variables: vec![Variable::default(); variables],
            activity: vec![0.0; variables],
            bump: 1.0,
            ..Self::default()
        }
    }

    /// Until conflicts tell better, guess first what occurs often with both signs, in its commoner one.
    fn size_up(&mut self) {
        let mut uses = vec![0.0; self.is_true.len()];
        self.clauses.iter().flat_map(|clause| &clause.literals).for_each(|&it| uses[it] += 1.0);
        for (variable, &[plain, negated]) in uses.as_chunks().0.iter().enumerate() {
            self.activity[variable] = plain * negated / 10.0;
            // One plain use marks a choice among several. To make it forces more than to refuse it.
            self.variables[variable].was_true = plain > negated || plain == 1.0;
        }
    }

    fn solve(&mut self) -> bool {
        let (mut run, mut end_of_run) = (1, RESTART_UNIT);
        let (given, mut memory) = (self.clauses.len(), FIRST_MEMORY);
        loop {
            if let Some(conflict) = self.propagate() {
                if self.guesses.is_empty() {
                    return false;
                }
                let lesson = self.explain(conflict);
                self.learn(lesson);
                self.conflicts += 1;
            } else if self.conflicts >= end_of_run {
                self.jump_back_to(0);
                run += 1;
                end_of_run = self.conflicts + RESTART_UNIT * luby(run);
            } else if self.clauses.len() > given + memory {
                self.jump_back_to(0);
                self.keep_the_busiest(given, memory / 2);
                memory += FIRST_MEMORY / 20;
            } else if let Some(guess) = self.next_guess() {
                self.guesses.push(self.trail.len());
                self.assign(guess, None);
            } else {
                return true;
            }
        }
    }

    /// Sets all that is forced. Gives a clause whose literals are all false, if that comes about.
    fn propagate(&mut self) -> Option<usize> {
        let mut conflict = None;
        while conflict.is_none() && self.propagated < self.trail.len() {
            let falsified = self.trail[self.propagated] ^ 1;
            self.propagated += 1;
            let mut watches = mem::take(&mut self.watches[falsified]);
            watches.retain_mut(|watch| {
                if conflict.is_some() || self.is_true[watch.blocker as usize] {
                    return true;
                }
                let literals = &mut self.clauses[watch.clause as usize].literals;
                let other = literals[0] ^ literals[1] ^ falsified;
                watch.blocker = other as u32;
                if self.is_true[other] {
                    return true;
                }
                (literals[0], literals[1]) = (other, falsified);
                if let Some(at) = literals[2..].iter().position(|&it| !self.is_true[it ^ 1]) {
                    literals.swap(1, 2 + at);
                    self.watches[literals[1]].push(*watch);
                    return false;
                }
                if self.is_false(other) {
                    conflict = Some(watch.clause as usize);
                } else {
                    self.assign(other, Some(watch.clause as usize));
                }
                true
            });
            self.watches[falsified] = watches;
        }
        conflict
    }

    /// Replaces literals of the newest level by their reasons, latest first, until only one is left:
    /// the first unique implication point. Gives that clause, with that literal first.
    fn explain(&mut self, conflict: usize) -> Vec<Literal> {
        let (mut lesson, mut of_this_level) = (vec![0], 0);
        let (mut clause, mut forced, mut end) = (conflict, None, self.trail.len());
        loop {
            let Clause { literals, last_used } = &mut self.clauses[clause];
            *last_used = self.conflicts;
            for &literal in literals.iter().filter(|&&it| Some(it) != forced) {
                let variable = &mut self.variables[literal / 2];
                if variable.level > 0 && !mem::replace(&mut variable.is_blamed, true) {
                    self.activity[literal / 2] += self.bump;
                    match variable.level == self.guesses.len() {
                        true => of_this_level += 1,
                        false => lesson.push(literal),
                    }
                }
            }
            let is_blamed = |&literal: &Literal| self.variables[literal / 2].is_blamed;
            end = self.trail[..end].iter().rposition(is_blamed).expect("one is still blamed");
            let latest = self.trail[end];
            self.variables[latest / 2].is_blamed = false;
            of_this_level -= 1;
            if of_this_level == 0 {
                lesson[0] = latest ^ 1;
                return self.shortened(lesson);
            }
            clause = self.variables[latest / 2].reason.expect("only a level's first is a guess");
            forced = Some(latest);
        }
    }

    /// Drops each literal that the others imply, and clears the blame.
    fn shortened(&mut self, lesson: Vec<Literal>) -> Vec<Literal> {
        let is_needed = |&it: &Literal| it == lesson[0] || !self.is_implied(it, DEEPEST_PROOF);
        let short = lesson.iter().copied().filter(is_needed).collect();
        lesson.iter().for_each(|literal| self.variables[literal / 2].is_blamed = false);
        short
    }

    /// Whether the blamed variables force this one, through at most `depth` reasons in a row.
    fn is_implied(&self, literal: Literal, depth: usize) -> bool {
        let holds = |&cause: &Literal| {
            let variable = &self.variables[cause / 2];
            variable.is_blamed || variable.level == 0 || self.is_implied(cause, depth - 1)
        };
        let reason = self.variables[literal / 2].reason.filter(|_| depth > 0);
        reason.is_some_and(|reason| self.clauses[reason].literals[1..].iter().all(holds))
    }

    /// Jumps back to the level at which `lesson` forces its first literal, and sets that.
    fn learn(&mut self, mut lesson: Vec<Literal>) {
        let level = |literal: &Literal| self.variables[literal / 2].level;
        lesson[1..].sort_unstable_by_key(|literal| Reverse(level(literal)));
        let (forced, target) = (lesson[0], lesson.get(1).map_or(0, level));
        self.jump_back_to(target);
        let clause = Clause { literals: lesson, last_used: self.conflicts };
        let reason = (clause.literals.len() > 1).then(|| self.add(clause));
        self.assign(forced, reason);
        self.bump *= GROWTH;
        if self.bump > 1e100 {
            self.activity.iter_mut().chain([&mut self.bump]).for_each(|weight| *weight /= 1e100);
        }
    }

    /// The watches need no undo: a literal that turns open again is as good to watch as any.
    fn jump_back_to(&mut self, level: usize) {
        let Some(&first) = self.guesses.get(level) else { return };
        for literal in self.trail.drain(first..) {
            self.is_true[literal] = false;
            self.variables[literal / 2].was_true = literal % 2 == 0;
        }
        self.guesses.truncate(level);
        self.propagated = first;
    }

    /// Forgets the learned clauses, which follow the `given` ones, that are long or have lain idle.
    /// Only for level 0, whose reasons nothing reads.
    fn keep_the_busiest(&mut self, given: usize, count: usize) {
        let mut learned = self.clauses.split_off(given);
        for &watched in learned.iter().flat_map(|clause| &clause.literals[..2]) {
            self.watches[watched].retain(|watch| (watch.clause as usize) < given);
        }
        learned.sort_by_key(|clause| {
            self.conflicts - clause.last_used + AGE_OF_A_LITERAL * clause.literals.len()
        });
        for clause in learned.into_iter().take(count) {
            self.add(clause);
        }
    }

    fn next_guess(&self) -> Option<Literal> {
        let (mut busiest, mut most) = (None, -1.0);
        for (variable, &activity) in self.activity.iter().enumerate() {
            if activity > most && !self.is_true[2 * variable] && !self.is_false(2 * variable) {
                (busiest, most) = (Some(variable), activity);
            }
        }
        busiest.map(|variable| 2 * variable + usize::from(!self.variables[variable].was_true))
    }

    fn add(&mut self, clause: Clause) -> usize {
        let (index, literals) = (self.clauses.len(), &clause.literals);
        for (watched, blocker) in [(literals[0], literals[1]), (literals[1], literals[0])] {
            self.watches[watched].push(Watch { clause: index as u32, blocker: blocker as u32 });
        }
        self.clauses.push(clause);
        index
    }

    fn assign(&mut self, literal: Literal, reason: Option<usize>) {
        self.is_true[literal] = true;
        let variable = &mut self.variables[literal / 2];
        (variable.level, variable.reason) = (self.guesses.len(), reason);
        self.trail.push(literal);
    }

    fn is_false(&self, literal: Literal) -> bool {
        self.is_true[literal ^ 1]
    }
}

/// 1, 1, 2, 1, 1, 2, 4, 1, ... from `index` 1: mostly short runs, and now and then a longer one.
fn luby(index: usize) -> usize {
    let power = 1 << index.ilog2();
    if index + 1 == 2 * power { power } else { luby(index + 1 - power) }
}
