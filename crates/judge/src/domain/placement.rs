//! Checks one placement of `n` queens, given as each row's column. Any without attacks is correct.

use super::queens::{self, Square};
use crate::Symptom;
use crate::text::{compact, count};

use crate::domain::sign;

/// The column of each row's queen, or `None` for "there is no such board".
pub type Placement = Option<Vec<usize>>;

/// A longer placement is truncated, and its board is not drawn.
const MAX_DISPLAYED_QUEENS: usize = 20;

/// Whether `n` non-attacking queens fit on an `n` by `n` board.
pub fn exists(n: usize) -> bool {
    n != 2 && n != 3
}

/// Accepts any correct `placement` of `n` queens.
///
/// The signs are `gave-up`, `too-short` (with `empty`), `too-long`,
/// `off-the-board` and those of [`queens::attack`].
pub fn check(n: usize, placement: &Placement) -> Result<(), Symptom> {
    let Some(columns) = placement else {
        let text = format!("It returned None, but there is a board for n = {n}.");
        return if exists(n) { Err(Symptom::new(sign::GAVE_UP, text)) } else { Ok(()) };
    };
    let flaw = if columns.len() != n {
        let sign = if columns.len() < n { sign::TOO_SHORT } else { sign::TOO_LONG };
        let text = format!("The list places {}, not {n}.", count(columns.len(), "queen"));
        Symptom::new(sign, text).sign_if(columns.is_empty(), sign::EMPTY)
    } else if let Some(row) = columns.iter().position(|&col| col >= n) {
        let (col, last) = (columns[row], n - 1);
        let text = format!("Row {row} has its queen in column {col}, and the last is {last}.");
        Symptom::new(sign::OFF_THE_BOARD, text)
    } else if has_no_attacks(columns) {
        return Ok(());
    } else {
        queens::attack(n, &to_squares(columns)).expect("the placement has an attack")
    };
    let correction =
        if exists(n) { "" } else { ", but there is no such board: the answer is None" };
    let text = format!("It returned {}{correction}.\n{}", format_columns(columns), flaw.text);
    Err(Symptom { text, ..flaw })
}

/// The answer as Rust prints it, above its board if that is small.
pub fn draw(placement: &Placement) -> String {
    match placement {
        None => "None".into(),
        Some(columns) if columns.len() > MAX_DISPLAYED_QUEENS => format_columns(columns),
        Some(columns) => {
            format!(
                "{}\n\n{}",
                format_columns(columns),
                queens::draw(columns.len(), &to_squares(columns), &[])
            )
        }
    }
}

/// The signs of a wrong `placement`. The board itself is omitted, since it depends on search order.
pub fn fingerprint(n: usize, placement: &Placement) -> String {
    check(n, placement).err().map(|symptom| symptom.signs.join(" ")).unwrap_or_default()
}

/// Runs in O(n), for up to a million queens. Every one of `columns` must be on the board.
fn has_no_attacks(columns: &[usize]) -> bool {
    let n = columns.len();
    let mut is_occupied = vec![[false; 3]; 2 * n];
    columns.iter().enumerate().all(|(row, &col)| {
        let mut lines = [col, n + row - col, row + col].into_iter().enumerate();
        lines.all(|(kind, key)| !std::mem::replace(&mut is_occupied[key][kind], true))
    })
}

fn to_squares(columns: &[usize]) -> Vec<Square> {
    columns.iter().copied().enumerate().collect()
}

fn format_columns(columns: &[usize]) -> String {
    if columns.len() <= MAX_DISPLAYED_QUEENS {
        return format!("Some({})", compact(columns));
    }
    format!("Some({})", compact(&columns[..MAX_DISPLAYED_QUEENS / 4]).replace(']', ",...]"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::items::all_lists;

    #[test]
    fn accepted_placement_counts_match_oeis_a000170() {
        let count_accepted = |n: usize| {
            let lists = all_lists(&Vec::from_iter(0..=n), 0..=n).into_iter();
            lists.filter(|columns| check(n, &Some(columns.clone())).is_ok()).count()
        };
        assert_eq!([1, 2, 3, 4].map(count_accepted), [1, 0, 0, 2]);
        let five = all_lists(&[0, 1, 2, 3, 4], 5..=5);
        assert_eq!(five.iter().filter(|columns| has_no_attacks(columns)).count(), 10);
    }

    #[test]
    fn none_is_accepted_only_for_two_and_three_queens() {
        assert_eq!(Vec::from_iter((1..9).filter(|&n| check(n, &None).is_ok())), [2, 3]);
    }

    #[test]
    fn a_wrong_placement_is_quoted_with_its_flaw() {
        let rows: [(usize, &[usize], &str, &str); 4] = [
            (4, &[1, 3], "too-short", ".\nThe list places 2 queens, not 4."),
            (1, &[0, 0], "too-long", ".\nThe list places 2 queens, not 1."),
            (
                4,
                &[1, 3, 0, 4],
                "off-the-board",
                "Row 3 has its queen in column 4, and the last is 3.",
            ),
            (2, &[], "too-short empty", "the answer is None.\nThe list places no queens, not 2."),
        ];
        for (n, columns, signs, ending) in rows {
            let placement = Some(columns.to_vec());
            let text = check(n, &placement).unwrap_err().to_string();
            let start = format!("It returned Some({})", compact(columns));
            assert!(text.starts_with(&start) && text.ends_with(ending), "{text}");
            assert_eq!(fingerprint(n, &placement), signs);
        }
    }

    #[test]
    fn small_board_is_drawn_and_long_list_is_truncated() {
        assert_eq!(draw(&Some(vec![0])), "Some([0])\n\n   0\n0  Q");
        assert!(draw(&Some(vec![0; MAX_DISPLAYED_QUEENS])).contains('Q'));
        assert_eq!(draw(&Some(vec![0; MAX_DISPLAYED_QUEENS + 1])), "Some([0,0,0,0,0,...])");
    }
}
