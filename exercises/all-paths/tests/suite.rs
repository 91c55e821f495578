// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::{once_started, sorted};
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(&[Vec<usize>]) -> Vec<Vec<usize>>;
const SOLUTION: Signature = all_paths::all_paths; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_three_paths() {
    assert_snapshot!(SUITE.read("[[2,1,4],[4],[1,3],[],[]]"), @"
    3 paths
    [0,4]
    [0,1,4]
    [0,2,1,4]
    ");
}

#[once_started]
#[test]
fn example_no_path() {
    assert_snapshot!(SUITE.read("[[1],[],[1]]"), @"no paths");
}

#[rstest]
#[case::a_path_holds_both_its_ends("[[1],[]]", vec![vec![0, 1]])]
#[case::a_dead_end_is_no_path("[[1],[],[]]", vec![])]
#[case::the_goal_may_have_successors("[[2],[],[1]]", vec![vec![0, 2]])]
#[case::the_search_undoes_its_step_and_goes_on("[[1,2],[2],[]]", vec![vec![0, 1, 2], vec![0, 2]])]
#[case::an_edge_may_lead_to_a_lower_number("[[2],[3],[1],[]]", vec![vec![0, 2, 1, 3]])]
#[case::two_paths_may_share_a_vertex("[[1,2],[2],[3],[]]", vec![vec![0, 1, 2, 3], vec![0, 2, 3]])]
#[once_started]
fn regression(#[case] successors: &str, #[case] expected: Vec<Vec<usize>>) {
    assert_eq!(SUITE.read(successors).sorted(), sorted(expected));
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
