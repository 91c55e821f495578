//! Fills the row with the fewest safe squares next, so that a dead end shows as soon as it exists.

pub fn first_board(n: usize) -> Option<Vec<usize>> {
    // Among equally tight rows, the first wins. Those in the middle attack the most squares.
    let mut rows: Vec<Row> = (0..n).map(|index| Row { index, safe: (0..n).collect() }).collect();
    rows.sort_by_key(|row| row.index.abs_diff(n / 2));
    let mut queens = vec![0; n];
    place(&rows, &mut queens).then_some(queens)
}

/// A row that has no queen yet, with the columns that no queen attacks.
struct Row {
    index: usize,
    safe: Vec<usize>,
}

impl Row {
    fn after_a_queen_at(&self, row: usize, col: usize) -> Row {
        let apart = self.index.abs_diff(row);
        let is_spared = |&other: &usize| other != col && other.abs_diff(col) != apart;
        Row { index: self.index, safe: self.safe.iter().copied().filter(is_spared).collect() }
    }
}

fn place(rows: &[Row], queens: &mut [usize]) -> bool {
    let Some(tightest) = rows.iter().min_by_key(|row| row.safe.len()) else {
        return true;
    };
    tightest.safe.iter().any(|&col| {
        queens[tightest.index] = col;
        // The other rows are narrowed in a copy, so there is nothing to undo.
        let others = rows.iter().filter(|row| row.index != tightest.index);
        let narrowed: Vec<Row> =
            others.map(|row| row.after_a_queen_at(tightest.index, col)).collect();
        place(&narrowed, queens)
    })
}
