// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::rules::cases::{guarded_knots, hidden_knot, twisted_ring};

type Constraint = (usize, usize, Vec<(i32, i32)>);
type Signature = fn(&[Vec<i32>], &[Constraint]) -> Option<Vec<i32>>;
const SOLUTION: Signature = csp::solve; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_one_pair() {
    assert_snapshot!(SUITE.read("1,2 1,2; 1 0: 1,2"), @"Some([2,1])");
}

#[once_started]
#[test]
fn example_no_way() {
    assert_snapshot!(SUITE.read("1,2 1,2 1,2; 0 1: 1,2 2,1; 0 2: 1,2 2,1; 1 2: 1,2 2,1"), @"None");
}

#[once_started]
#[test]
fn example_zebra() {
    assert_snapshot!(SUITE.read("zebra"), @"
    house 1: yellow, Norwegian, fox, water, Kools
    house 2: blue, Ukrainian, horse, tea, Chesterfield
    house 3: red, Englishman, snails, milk, Old Gold
    house 4: ivory, Spaniard, dog, juice, Lucky Strike
    house 5: green, Japanese, zebra, coffee, Parliament
    ");
}

/// Domains come first, then `FIRST SECOND: ALLOWED PAIRS`. Any values that fit them all will do.
#[rstest]
#[case::a_variable_with_one_value_is_checked_too("1 1; 0 1:", false)]
#[case::arcs_are_revised_again_when_a_domain_shrinks("queens 6", true)]
#[case::a_failed_guess_gives_way_to_the_next_value("queens 4", true)]
#[case::the_same_solver_colours_a_map("australia", true)]
#[once_started]
fn regression(#[case] problem: &str, #[case] can_be_met: bool) {
    let run = SUITE.read(problem);
    assert_eq!(run.answer().is_some(), can_be_met);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn a_lost_value_is_followed_to_the_neighbours_of_neighbours() {
    assert_eq!(SUITE.call(twisted_ring(40, false)).answer(), None);
}

#[once_started]
#[test]
fn the_smallest_domain_is_guessed_first() {
    assert_eq!(SUITE.call(hidden_knot(false)).answer(), None);
}

/// Six switches of three values. Two of the three pass every check, and fail at a later guess.
#[once_started]
#[test]
fn a_long_search_is_not_given_up() {
    let run = SUITE.call(guarded_knots());
    assert_eq!(run.answer().map(|values| values.len()), Some(24));
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
