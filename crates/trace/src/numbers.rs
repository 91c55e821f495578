//! Formats numbers for display.

/// Formats `number` with thousands separators: `15,720`.
pub fn format_thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", format_thousands(number / 1000), number % 1000),
    }
}

/// Formats a finite `number` of at least 1 as `about 4.6 × 10⁴⁸`.
pub fn format_scientific(number: f64) -> String {
    const SUPERSCRIPT_DIGITS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];
    let formatted = format!("{number:.1e}");
    let (mantissa, exponent) = formatted.split_once('e').expect("a finite number has an exponent");
    let superscript: String =
        exponent.bytes().map(|digit| SUPERSCRIPT_DIGITS[usize::from(digit - b'0')]).collect();
    let qualifier = if number == f64::MAX { "over" } else { "about" };
    format!("{qualifier} {mantissa} × 10{superscript}")
}

/// Formats `fraction` without rounding it to 0% or 100%.
pub(crate) fn format_percentage(fraction: f64) -> String {
    match fraction * 100.0 {
        percent if percent > 99.99 => "over 99.99%".to_owned(),
        percent if percent >= 99.0 => format!("{percent:.2}%"),
        percent if percent >= 1.0 => format!("{percent:.0}%"),
        _ => "under 1%".to_owned(),
    }
}

/// `number` followed by `noun`, in the plural unless `number` is 1.
pub(crate) fn format_count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", format_thousands(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_is_never_rounded_to_0_or_100() {
        let percentages = [0.001, 0.5, 0.994, 0.99918, 0.999_999].map(format_percentage);
        assert_eq!(percentages, ["under 1%", "50%", "99.40%", "99.92%", "over 99.99%"]);
    }

    #[test]
    fn large_numbers_are_grouped_or_in_scientific_notation() {
        assert_eq!(format_thousands(19_003_060), "19,003,060");
        assert_eq!(format_scientific(4.64e48), "about 4.6 × 10⁴⁸");
        assert_eq!(format_scientific(f64::MAX), "over 1.8 × 10³⁰⁸");
    }
}
