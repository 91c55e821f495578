// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

type Signature = fn(usize, usize, (usize, usize)) -> Option<Vec<(usize, usize)>>;
const SOLUTION: Signature = knights_tour::knights_tour; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_no_tour() {
    assert_snapshot!(SUITE.call((3, 3, (0, 0))), @"None");
}

#[once_started]
#[test]
fn example_three_by_four() {
    let run = SUITE.call((3, 4, (0, 0)));
    assert_eq!(run.flaw(), None);
    // Yours may be another tour.
    let rows = [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2];
    let cols = [0, 2, 0, 1, 3, 1, 2, 0, 2, 3, 1, 3];
    assert_snapshot!(run.also_right(Some(rows.into_iter().zip(cols).collect())), @"
        0   1   2   3
    0   1   4   7  10
    1   8  11   2   5
    2   3   6   9  12
    ");
}

/// Any tour will do, if it goes from the start to this many squares by knight's moves.
#[rstest]
#[case::the_start_is_part_of_the_tour(1, 1, (0, 0), Some(1))]
#[case::a_dead_end_is_a_failure(1, 2, (0, 0), None)]
#[case::undo_takes_the_square_off_the_path(3, 3, (0, 0), None)]
#[case::a_board_may_be_taller_than_it_is_wide(4, 3, (0, 0), Some(12))]
#[case::the_best_looking_move_may_have_to_be_taken_back(3, 7, (0, 0), Some(21))]
#[case::a_long_search_is_not_given_up(3, 8, (0, 0), Some(24))]
#[case::the_square_with_the_fewest_ways_on_goes_first(8, 8, (1, 0), Some(64))]
#[once_started]
fn regression(
    #[case] rows: usize,
    #[case] cols: usize,
    #[case] start: (usize, usize),
    #[case] squares: Option<usize>,
) {
    let run = SUITE.call((rows, cols, start));
    assert_eq!(run.answer().map(|tour| tour.len()), squares);
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
