//! Reads and writes scores with an export's decimal separator.

use super::table::{Table, fold_text};

/// The decimal separator of `table`: the one that its numbers use, or else the one that goes with
/// its delimiter. The column to fill is the best evidence, and the last columns the next best.
pub fn find_decimal_separator(table: &Table) -> char {
    let columns = [table.target_column].into_iter().chain(table.list_other_columns().rev());
    let mut cells = columns.flat_map(|column| table.list_values(column));
    let decimal = cells.find_map(|cell| regex!(r"^\d+([.,])(?:\d\d?|\d{4,})$").captures(cell));
    let is_comma = decimal.map_or(table.delimiter == b';', |decimal| &decimal[1] == ",");
    if is_comma { ',' } else { '.' }
}

/// Parses `1,000.00`, `1.000,00`, `1 000` or `10,5`. One separator before three digits may group
/// thousands: it does unless it is the `decimal_separator`, in which case there is no certain value.
pub fn parse_number(text: &str, decimal_separator: char) -> Option<f64> {
    let text = fold_text(text)
        .replace(|character: char| character.is_whitespace() || character == '\'', "");
    let grouped = regex!(r"^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:\.\d{3})+)$").is_match(&text);
    let (integer, fraction) = match text.rsplit_once([',', '.']) {
        Some(_) if grouped && text.contains(decimal_separator) => return None,
        Some(parts) if !grouped => parts,
        _ => (text.as_str(), ""),
    };
    let number = format!("{}.{fraction}", integer.replace([',', '.'], ""));
    number.parse().ok().filter(|number: &f64| number.is_finite())
}

pub fn format_number(number: f64, decimal_separator: char) -> String {
    number.to_string().replace('.', &decimal_separator.to_string())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn separators_are_told_apart_or_the_number_is_unknown() {
        for (text, decimal_separator, expected) in [
            ("1,000", '.', Some(1000.0)),
            ("1.000", ',', Some(1000.0)),
            ("1.000", '.', None),
            ("1\u{a0}000", '.', Some(1000.0)),
            ("1,000.50", '.', Some(1000.5)),
            ("1.000,50", '.', Some(1000.5)),
            ("200,00", '.', Some(200.0)),
            ("0.125", '.', Some(0.125)),
            ("EX", '.', None),
            ("", '.', None),
        ] {
            assert_eq!(parse_number(text, decimal_separator), expected, "{text}");
        }
    }

    proptest! {
        #[test]
        fn a_written_mark_is_read_back(hundredths in 0..1_000_000_u32, separator in "[.,]") {
            let (mark, separator) = (f64::from(hundredths) / 100.0, separator.parse().unwrap());
            prop_assert_eq!(parse_number(&format_number(mark, separator), separator), Some(mark));
        }
    }
}
