// `SUITE` calls your function under limits of time and memory, on the cases in rules/. The first
// assertion to fail shows its diff, and the judge explains the smallest input that fails.

mod rules;

use insta::assert_snapshot;
use kata_suite::once_started;
use pretty_assertions::assert_eq;
use rstest::rstest;

use crate::rules::cases::open_room;

type Square = (usize, usize);
type Signature = fn(&[Vec<bool>], Square, Square) -> Option<Vec<Square>>;
const SOLUTION: Signature = shortest_path::shortest_path; // Keep the stub's name and signature.
kata_suite::suite!(SOLUTION);

#[once_started]
#[test]
fn example_around_a_wall() {
    assert_snapshot!(SUITE.read("S#G/.../..."), @"
    4 steps: (0,0) (1,0) (1,1) (1,2) (0,2)

       0  1  2
    0 [S] # [G]
    1 [.][.][.]
    2  .  .  .
    ");
}

#[once_started]
#[test]
fn example_no_path() {
    assert_snapshot!(SUITE.read("S#/#G"), @"
    no path

       0  1
    0  S  #
    1  #  G
    ");
}

/// Rows are written with `/` between them. Any path from S to G with this many squares will do.
#[rstest]
#[case::a_path_runs_from_the_start_to_the_goal("SG", Some(2))]
#[case::steps_go_up_and_left_too("G./.S", Some(3))]
#[case::a_wall_stops_a_step("S#G", None)]
#[case::the_nearest_squares_are_visited_first("G.S/...", Some(3))]
#[once_started]
fn regression(#[case] maze: &str, #[case] squares: Option<usize>) {
    let run = SUITE.read(maze);
    assert_eq!(run.answer().map(|path| path.len()), squares);
    assert_eq!(run.flaw(), None);
}

/// From corner to corner of a square room without walls.
#[rstest]
#[case::each_square_is_visited_once(open_room(24, (0, 0), (23, 23)), 47)]
#[case::a_long_search_is_not_given_up(open_room(60, (59, 59), (0, 0)), 119)]
#[once_started]
fn large_room(#[case] maze: Vec<String>, #[case] squares: usize) {
    let run = SUITE.call(maze);
    assert_eq!(run.answer().map(|path| path.len()), Some(squares));
    assert_eq!(run.flaw(), None);
}

#[once_started]
#[test]
fn every_case_passes() {
    SUITE.passes_every_case();
}
