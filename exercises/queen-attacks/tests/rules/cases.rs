//! The cases: every pair on a small board, then boards in which just one pair may clash.

use kata_judge::domain::queens::Square;
use kata_judge::{Cases, Rng, Stage};

use super::{ATTACKS, IS_SAFE, MAX_QUEENS, Question, SIDE};

const LAST_INDEX: usize = SIDE - 1;

pub fn add_all(cases: &mut Cases<Question>, rng: &mut Rng) {
    cases.add(
        Stage::Examples,
        [build_pair_question((0, 2), (2, 0)), build_pair_question((0, 0), (1, 2))],
    );
    cases.add(Stage::Examples, [build_board_question(&[(0, 1), (1, 3), (2, 0)])]);
    cases.add(Stage::Examples, [build_board_question(&[(0, 1), (1, 3), (2, 0), (3, 1)])]);

    cases.add(
        Stage::Small,
        [
            build_board_question(&[]),
            build_board_question(&[(0, 0)]),
            build_board_question(&[(1, 2)]),
        ],
    );
    let squares: Vec<Square> = (0..16).map(|index| (index / 4, index % 4)).collect();
    // `is_safe` is asked sparingly, since right code may clear a table of all lines on each call.
    for (index, &first) in squares.iter().enumerate() {
        for (gap, &second) in squares[index + 1..].iter().enumerate() {
            let queens = if gap % 2 == 0 { [first, second] } else { [second, first] };
            cases.add(
                Stage::Small,
                [
                    build_pair_question(first, second),
                    build_pair_question(second, first),
                    build_board_question(&queens),
                ],
            );
        }
    }
    cases.add(Stage::Small, (0..80).map(|index| generate_nearly_safe(rng, 3 + index % 4, 9)));

    // Far corners, near misses, and squares that only a narrow integer takes for one line.
    let corners = [(0, 0), (0, LAST_INDEX), (LAST_INDEX, 0), (LAST_INDEX, LAST_INDEX)];
    let near_misses = [(LAST_INDEX - 1, LAST_INDEX), (1, LAST_INDEX - 2)];
    let narrow = [(256, 1), (65_536, 1), (1, 65_536), (65_535, 1), (70, 64)];
    // Twenty bits hold a row, but these diagonals are 2²⁰ away from a corner's.
    let wide = [(524_289, 524_287), (48_578, 1)];
    // With a corner, these have keys of different kinds that meet if all lines share one table.
    let centre = [0, 1, 2].map(|step| (SIDE / 2, SIDE / 2 + step - 1));
    let far = [&corners[..], &near_misses, &narrow, &wide, &centre].concat();
    for (index, &first) in far.iter().enumerate() {
        for &second in &far[..index] {
            cases.add(Stage::Edges, [build_pair_question(first, second)]);
            cases.add(
                Stage::Edges,
                corners.contains(&second).then(|| build_board_question(&[second, first])),
            );
        }
    }
    cases.add(Stage::Edges, (0..12).map(|_| generate_nearly_safe(rng, 40, SIDE)));
    // More queens on one line than a byte can count.
    cases.add(Stage::Edges, [build_board_question(&Vec::from_iter((0..257).map(|col| (0, col))))]);
    // A crowd, and far from it one queen on each kind of line through (1200,2400), then one on none.
    let distant = [
        (1_200, LAST_INDEX),
        (LAST_INDEX, 2_400),
        (901_200, 902_400),
        (3_599, 1),
        (901_200, 900_000),
    ];
    cases.add(Stage::Edges, distant.map(|queen| (IS_SAFE.into(), 2_500, vec![queen])));

    let top = MAX_QUEENS - 2;
    let on_the_top_stair_s_diagonal = (top + 300_000, 2 * top + 300_000);
    cases.add(Stage::Speed, [(IS_SAFE.into(), MAX_QUEENS, Vec::new())]);
    cases.add(Stage::Speed, [(IS_SAFE.into(), top + 1, vec![on_the_top_stair_s_diagonal])]);
}

pub fn generate_random(rng: &mut Rng) -> Question {
    let queens = rng.usize(2..=8);
    match generate_nearly_safe(rng, queens, 30) {
        (_, _, listed) if queens == 2 => build_pair_question(listed[0], listed[1]),
        question => question,
    }
}

fn build_pair_question(first: Square, second: Square) -> Question {
    (ATTACKS.into(), 0, vec![first, second])
}

fn build_board_question(queens: &[Square]) -> Question {
    (IS_SAFE.into(), 0, queens.to_vec())
}

/// Queens from a safe board, in no order. Half the time, one more stands in line with one of them.
fn generate_nearly_safe(rng: &mut Rng, count: usize, side: usize) -> Question {
    // With an odd side that 3 does not divide, the squares (row, 2 row + shift) are safe.
    let wrap = (side..).find(|wrap| wrap % 2 != 0 && wrap % 3 != 0).unwrap_or(side);
    let (shift, is_safe) = (rng.usize(..wrap), rng.bool());
    let mut queens: Vec<Square> = Vec::new();
    while queens.len() < count {
        let row = rng.usize(..side);
        let col = match queens.first() {
            Some(&(other_row, other_col)) if !is_safe && queens.len() + 1 == count => {
                let row_distance = row.abs_diff(other_row);
                let in_line =
                    [other_col, other_col + row_distance, other_col.wrapping_sub(row_distance)];
                if row_distance == 0 { rng.usize(..side) } else { in_line[rng.usize(..3)] }
            }
            _ => (2 * row + shift) % wrap,
        };
        if col < side && !queens.contains(&(row, col)) {
            queens.push((row, col));
        }
    }
    rng.shuffle(&mut queens);
    build_board_question(&queens)
}
