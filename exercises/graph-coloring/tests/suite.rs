// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use std::collections::HashSet;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::rules::cases::{far_dead_end, late_regret};

type Signature = fn(&[Vec<usize>]) -> Vec<usize>;
const SOLUTION: Signature = graph_coloring::color_graph; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_two_triangles() {
    assert_snapshot!(SUITE.read("4: 0-1 0-2 1-2 1-3 2-3"), @"
    3 colours, one for each group:
    {0,3} {1} {2}
    ");
}

#[once_started]
#[test]
fn example_a_path() {
    assert_snapshot!(SUITE.read("4: 0-2 1-3 2-3"), @"
    2 colours, one for each group:
    {0,3} {1,2}
    ");
}

/// A graph is its number of vertices and its edges. Any colouring with this few colours will do.
#[rstest]
#[case::colours_count_from_zero("1:", 1)]
#[case::without_edges_one_colour_is_enough("3:", 1)]
#[case::every_vertex_may_need_its_own_colour("3: 0-1 0-2 1-2", 3)]
#[case::a_vertex_is_uncoloured_when_all_its_colours_fail("7: 0-1 0-2 0-3 4-5 4-6 5-6", 3)]
#[case::a_colour_that_fits_may_have_to_be_taken_back(
    "8: 0-1 0-5 0-7 1-3 1-6 2-3 2-5 3-6 3-7 4-5 4-6 4-7 5-7",
    3
)]
#[case::many_greedy_colourings_may_all_miss_the_fewest(
    "11: 0-1 0-4 0-5 0-6 0-7 0-10 1-2 1-5 1-6 1-7 1-8 2-3 2-6 2-7 2-8 2-9 3-4 3-7 3-8 3-9 3-10 \
     4-5 4-8 4-9 4-10 5-6 5-9 5-10 6-7 6-10 7-8 8-9 9-10",
    6
)]
#[once_started]
fn regression(#[case] graph: &str, #[case] fewest: usize) {
    let run = SUITE.read(graph);
    assert_eq!(HashSet::<usize>::from_iter(run.answer()).len(), fewest);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn a_vertex_with_no_colour_left_ends_the_branch_at_once() {
    let run = SUITE.call(far_dead_end(5));
    assert_eq!(HashSet::<usize>::from_iter(run.answer()).len(), 6);
    assert_eq!(run.flaw(), None);
}

/// A graph of 22 vertices, in which an early wrong colour shows only at the last three.
#[once_started]
#[test]
fn a_long_search_is_not_given_up() {
    let run = SUITE.call(late_regret());
    assert_eq!(HashSet::<usize>::from_iter(run.answer()).len(), 3);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
