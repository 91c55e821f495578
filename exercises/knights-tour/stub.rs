/// Any one way for a knight to visit each square of a `rows` by `cols` board once, from `start`.
///
/// A square is (row, col). `None` means that there is no way. README.md has the rules and examples.
pub fn knights_tour(
    rows: usize,
    cols: usize,
    start: (usize, usize),
) -> Option<Vec<(usize, usize)>> {
    todo!("tour a {rows} by {cols} board from {start:?}")
}
