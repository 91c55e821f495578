//! One call of the learner's function, as a test sees it.

use std::fmt::{self, Debug, Display};
use std::marker::PhantomData;
use std::panic::Location;

use kata_judge::internal::{CaseResult, Suite};
use kata_judge::{ListRules, Rules};

use crate::report::{self, WrongAnswerGuard};
use crate::sorted::{Sorted, sorted};

/// A call that returned. It displays as the kata's drawing of the answer.
///
/// If the rules reject the answer, the test fails when this is dropped, whatever it asserted. So
/// keep it in a variable until the assertions are made.
pub struct Run<K> {
    untyped: UntypedRun,
    kata: PhantomData<K>,
}

/// The non-generic part of a [`Run`], which is not recompiled on each save.
struct UntypedRun {
    suite: &'static Suite,
    result: CaseResult,
    answer: String,
    _wrong_answer_guard: Option<WrongAnswerGuard>,
}

impl UntypedRun {
    fn new(suite: &'static Suite, case_index: usize, caller: &Location) -> Self {
        let result = suite.get_case_result(case_index);
        let heading = format!("{}:{}, with {}", caller.file(), caller.line(), result.input.label);
        let Some(answer) = result.answer.clone() else {
            report::fail_without_answer(suite, &heading, &result);
        };
        let guard = result.failure.is_some().then(|| WrongAnswerGuard::new(suite, heading));
        Self { suite, result, answer, _wrong_answer_guard: guard }
    }
}

impl<K: Rules> Run<K> {
    pub(crate) fn new(suite: &'static Suite, case_index: usize, caller: &Location) -> Self {
        Self { untyped: UntypedRun::new(suite, case_index, caller), kata: PhantomData }
    }

    /// The arguments.
    pub fn input(&self) -> K::Input {
        serde_json::from_str(&self.untyped.result.input.json)
            .expect("the judge serialized this input")
    }

    /// What was returned, and any `&mut` argument as it was left.
    pub fn answer(&self) -> K::Answer {
        serde_json::from_str(&self.untyped.answer).expect("the worker serialized this answer")
    }

    /// The rule of the statement that the answer breaks, for katas with many correct answers.
    pub fn flaw(&self) -> Option<String> {
        self.untyped.result.failure.as_ref().map(|failure| failure.summary())
    }

    /// Draws another `answer` to the same input, such as the statement's. Panics if it is wrong.
    #[track_caller]
    pub fn also_right(&self, answer: K::Answer) -> String {
        let input = self.input();
        let expected =
            serde_json::from_str(&self.untyped.result.expected).expect("the key matches the rules");
        if let Err(symptom) = K::check(&input, &answer, &expected) {
            panic!("the test's own answer is wrong: {symptom}");
        }
        K::draw(&input, &answer)
    }
}

impl<K: ListRules<Entry: Debug>> Run<K> {
    /// The list, to compare with [`sorted`]. Entries whose inner order is free are sorted too.
    pub fn sorted(&self) -> Sorted {
        let mut entries = self.answer();
        entries.iter_mut().for_each(K::normalize);
        sorted(entries)
    }
}

impl<K> Display for Run<K> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.untyped.suite.draw_answer(&self.untyped.result))
    }
}
