//! The exercise's suite on every approach, the mistakes, and a check against an independent method.

// TODO(author): list each further approach, in both places.

#[path = "../hunt.rs"]
mod hunt;
#[path = "../../../exercises/lamps/tests/rules/mod.rs"]
mod rules;

use rules::Problem;

kata_judge::share_suite!(
    "../../../exercises/lamps/tests/suite.rs",
    lamps,
    teaching = lamps_solution,
);
kata_catalogue::tests!();

#[test]
fn every_approach_agrees_with_the_independent_solver() {
    hunt::HUNT.assert_agrees(&[("teaching", lamps_solution::lamp_rows)]);
}
