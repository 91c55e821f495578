// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::rules::cases::{decoy, ring};

type Signature = fn(usize, &[Vec<i32>]) -> Option<Vec<bool>>;
const SOLUTION: Signature = sat::satisfy; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_all_forced() {
    assert_snapshot!(SUITE.call((3, vec![vec![1, 2], vec![-1], vec![-2, -3]])), @"
    Some([false,true,false])

    true literals: -1 2 -3
    ");
}

#[once_started]
#[test]
fn example_no_way() {
    assert_snapshot!(SUITE.read("2: [1,2] [1,-2] [-1,2] [-1,-2]"), @"None");
}

/// Any values will do, if there is one for each variable and every clause holds.
#[rstest]
#[case::a_variable_in_no_clause_gets_a_value_too(2, vec![], true)]
#[case::an_empty_clause_never_holds(1, vec![vec![]], false)]
#[case::variables_count_from_one(1, vec![vec![1]], true)]
#[case::false_is_tried_too(1, vec![vec![-1, -1]], true)]
#[case::a_forced_value_may_break_an_earlier_clause(2, vec![vec![-1, -2], vec![1], vec![2]], false)]
#[case::a_true_clause_forces_nothing(2, vec![vec![1, 2], vec![-1, 2], vec![-1, -2]], true)]
#[case::undo_takes_forced_values_back_too(2, vec![vec![1, -2], vec![-1, 2], vec![-1, -2]], true)]
#[once_started]
fn regression(
    #[case] variables: usize,
    #[case] clauses: Vec<Vec<i32>>,
    #[case] is_satisfiable: bool,
) {
    let run = SUITE.call((variables, clauses));
    assert_eq!(run.answer().is_some(), is_satisfiable);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn forced_values_are_set_before_the_next_guess() {
    assert_eq!(SUITE.call(ring(200, true)).answer(), None);
}

/// Unless variable 1 is false, seven pigeons must each have one of six holes to themselves.
#[once_started]
#[test]
fn a_long_search_is_not_given_up() {
    let run = SUITE.call(decoy(-1));
    assert_eq!(run.answer().and_then(|values| values.first().copied()), Some(false));
    assert_eq!(run.flaw(), None);
}

/// Two of 120 literals are given, and each two force the next, so just one assignment holds.
#[once_started]
#[test]
fn a_rare_answer_is_not_left_to_chance() {
    let run = SUITE.named("120 variables and 120 clauses");
    assert_eq!(run.answer().map(|values| values.len()), Some(120));
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
