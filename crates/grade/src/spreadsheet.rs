//! Prepares text for the CSV files that instructors open in a spreadsheet.

use anyhow::Result;

const FORMULA_PREFIXES: [char; 4] = ['=', '+', '-', '@'];

/// The text that `writer` holds. It has a byte-order mark unless it is ASCII: Excel misreads other
/// text without one, and some scripts fail on one.
pub fn finish_csv(writer: csv::Writer<Vec<u8>>) -> Result<String> {
    let text = String::from_utf8(writer.into_inner()?)?;
    Ok(if text.is_ascii() { text } else { format!("\u{feff}{text}") })
}

/// Inserts an apostrophe wherever a formula could start in `field`. That includes each position after
/// a semicolon, which is the delimiter in locales with a decimal comma.
pub fn escape_formulas(field: &str) -> String {
    let escape_cell =
        |cell: &str| match cell.trim_start_matches([' ', '"']).starts_with(FORMULA_PREFIXES) {
            true => format!("'{cell}"),
            false => cell.to_owned(),
        };
    let single_line = field.replace(char::is_control, " ");
    single_line.split(';').map(escape_cell).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_escaped() {
        for (field, expected) in [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("a;-1", "a;'-1"),
            ("Anne-Marie O'Neil", "Anne-Marie O'Neil"),
        ] {
            assert_eq!(escape_formulas(field), expected);
        }
    }
}
