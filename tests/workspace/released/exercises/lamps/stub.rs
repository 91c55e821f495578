// TODO(author): give your signature, use each argument in `todo!`, and copy this to src/lib.rs.

/// Every row of `n` lamps in which no two neighbours are on: `*` is on, and `.` is off.
///
/// The rows may come in any order. README.md has examples.
pub fn lamp_rows(n: usize) -> Vec<String> {
    todo!("list every row of {n} lamps")
}
