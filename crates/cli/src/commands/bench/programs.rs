//! Selects the solutions to benchmark, and builds them with the same optimization settings.

use std::rc::Rc;

use anyhow::{Result, ensure};
use kata_core::text::{WIDTH, wrap};
use kata_core::{FailureKind, Source, WorkerCommand};
use kata_course::{CheckResult, JudgeClient, Kata, Worker};

use crate::output;

/// The name of the learner's solution, in the tables and in `--only`.
pub const LEARNER_PROGRAM_NAME: &str = "yours";

/// A compiled solution.
pub struct Program {
    pub name: String,
    pub source: Source,
    /// One worker contains all the reference approaches.
    worker: Rc<Worker>,
    index_in_worker: usize,
}

impl Program {
    /// Returns the command that starts this solution.
    pub fn command(&self) -> WorkerCommand {
        self.worker.command(self.index_in_worker)
    }
}

/// The solutions to benchmark.
#[derive(Default)]
pub struct ProgramSet {
    /// The learner's solution first, if it can be timed.
    pub programs: Vec<Program>,
    /// Paragraphs about the learner's solution, printed after the tables.
    pub remarks: Vec<String>,
    /// Whether the learner's solution is incorrect or does not compile.
    pub has_failure: bool,
}

/// Returns the names in `only` and `baseline`, or all names if `only` is empty, in the course's
/// order. An unknown name is an error.
pub fn select_names(kata: &Kata, only: &[String], baseline: Option<&str>) -> Result<Vec<String>> {
    let mut names = vec![LEARNER_PROGRAM_NAME.to_owned()];
    let requested: Vec<&str> = only.iter().map(String::as_str).chain(baseline).collect();
    match kata.open_solution() {
        Ok(solution) => names.extend(solution.list_approaches()?),
        Err(error) if requested.iter().any(|&name| name != LEARNER_PROGRAM_NAME) => {
            return Err(error);
        }
        Err(_) => {}
    }
    for &name in &requested {
        let (kata, choices) = (kata.name(), names.join(", "));
        ensure!(
            names.iter().any(|known| known == name),
            "{kata} has no `{name}`. It has: {choices}"
        );
    }
    names.retain(|name| only.is_empty() || requested.contains(&name.as_str()));
    Ok(names)
}

impl ProgramSet {
    /// Builds the solutions in `names`, a result of [`select_names`]. `source` is the learner's
    /// solution.
    pub fn build(client: &JudgeClient, names: &[String], source: &Source) -> Result<Self> {
        let mut program_set = Self::default();
        let approaches = match names {
            [first, rest @ ..] if first == LEARNER_PROGRAM_NAME => {
                program_set.add_learner_solution(client, source)?;
                rest
            }
            _ => names,
        };
        if !approaches.is_empty() {
            program_set.add_approaches(client, approaches)?;
        }
        Ok(program_set)
    }

    /// Adds `source` if it passes, or fails only on a time or memory limit: such code is what a
    /// learner wants to optimize.
    fn add_learner_solution(&mut self, client: &JudgeClient, source: &Source) -> Result<()> {
        let kata_name = client.target().name();
        let check_result = client.check_source(source)?;
        let failure = check_result.verdict().and_then(|verdict| verdict.failure.as_ref());
        match (&check_result, failure) {
            (CheckResult::Judged(_), None) => {}
            (_, Some(failure))
                if matches!(failure.kind, FailureKind::Timeout | FailureKind::OutOfMemory) =>
            {
                let remark = format!(
                    "Yours does not pass the tests yet: it runs out of time or memory for {}.",
                    failure.label
                );
                self.remarks.push(wrap(&remark, WIDTH));
            }
            _ => {
                self.has_failure = !matches!(check_result, CheckResult::NotStarted);
                self.remarks
                    .push(format!("Yours was not timed.\n\n{}", check_result.to_text(kata_name)));
                return Ok(());
            }
        }

        output::announce_slow_step("building your solution for speed");
        let worker = Rc::new(client.compiler().compile_for_benchmark(source)??);
        self.programs.push(Program {
            name: LEARNER_PROGRAM_NAME.into(),
            source: source.clone(),
            worker,
            index_in_worker: 0,
        });
        Ok(())
    }

    fn add_approaches(&mut self, client: &JudgeClient, approaches: &[String]) -> Result<()> {
        output::announce_slow_step("building the approaches for speed");
        let worker = Rc::new(client.compiler().compile_approaches(approaches)?);
        self.programs.extend(approaches.iter().enumerate().map(|(index, name)| Program {
            name: name.clone(),
            source: Source::default(),
            worker: Rc::clone(&worker),
            index_in_worker: index,
        }));
        Ok(())
    }
}
