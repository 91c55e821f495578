//! Formats the tables of times and speedups in 80 columns.

use kata_core::text::{WIDTH, clip};

use super::benchmark::Measurement;

const MAX_LABEL_WIDTH: usize = 32;
const COLUMN_GAP: usize = 2;
/// The width of `too slow`, so that both tables have the same columns.
const MIN_CELL_WIDTH: usize = 8;

/// The label of an input group, and the measurement of each program.
type Row = (String, Vec<Measurement>);

/// Elides the middle of a long label, since inputs differ at one end or the other.
pub fn shorten_label(text: &str) -> String {
    let length = text.chars().count();
    if length <= MAX_LABEL_WIDTH {
        return clip(text, MAX_LABEL_WIDTH);
    }
    let end: String = text.chars().skip(length - MAX_LABEL_WIDTH / 2).collect();
    clip(text, MAX_LABEL_WIDTH / 2) + &clip(&end, MAX_LABEL_WIDTH / 2)
}

/// Returns the table of times, and then the speedups over the program at `baseline_index`, as
/// paragraphs. `label_width` is fixed, so adding a row changes no earlier row.
pub fn format_tables(
    names: &[&str],
    rows: &[Row],
    baseline_index: usize,
    label_width: usize,
) -> Vec<String> {
    let times: Vec<(&str, Vec<String>)> = rows
        .iter()
        .map(|(label, measurements)| (&**label, measurements.iter().map(format_time).collect()))
        .collect();
    let mut speedups = Vec::new();
    for (label, measurements) in rows {
        if let Measurement::Seconds(baseline_seconds) = measurements[baseline_index] {
            speedups.push((
                &**label,
                measurements
                    .iter()
                    .map(|measurement| format_speedup(baseline_seconds, measurement))
                    .collect(),
            ));
        }
    }
    let mut paragraphs = format_panels(names, &times, label_width);
    if names.len() > 1 && !speedups.is_empty() {
        paragraphs.push(format!("Times as fast as {}", names[baseline_index]));
        paragraphs.extend(format_panels(names, &speedups, label_width));
    }
    paragraphs
}

/// Formats one table. Columns that do not fit go into further panels.
fn format_panels(names: &[&str], rows: &[(&str, Vec<String>)], label_width: usize) -> Vec<String> {
    let mut panels: Vec<Vec<String>> = Vec::new();
    for (column, &name) in names.iter().enumerate() {
        let cells = || [name].into_iter().chain(rows.iter().map(|(_, cells)| &*cells[column]));
        let width =
            COLUMN_GAP + cells().map(|cell| cell.chars().count()).fold(MIN_CELL_WIDTH, usize::max);
        if panels.last().is_none_or(|lines| lines[0].chars().count() + width > WIDTH) {
            let labels = [""].into_iter().chain(rows.iter().map(|&(label, _)| label));
            panels.push(labels.map(|label| format!("  {label:label_width$}")).collect());
        }
        for (line, cell) in panels.last_mut().into_iter().flatten().zip(cells()) {
            *line += &format!("{cell:>width$}");
        }
    }
    let join_lines =
        |lines: &Vec<String>| Vec::from_iter(lines.iter().map(|line| line.trim_end())).join("\n");
    panels.iter().map(join_lines).collect()
}

fn format_time(measurement: &Measurement) -> String {
    match *measurement {
        Measurement::Seconds(seconds) => {
            let units = [(1e-9, "ns"), (1e-6, "µs"), (1e-3, "ms")];
            let best_unit = units.into_iter().find(|(scale, _)| seconds / scale < 999.5);
            let (scale, unit) = best_unit.unwrap_or((1.0, "s"));
            format!("{} {unit}", format_significant(seconds / scale))
        }
        Measurement::TooSlow => "too slow".into(),
        Measurement::OutOfMemory => "too big".into(),
        Measurement::Failed => "failed".into(),
        Measurement::Skipped => String::new(),
    }
}

fn format_speedup(baseline_seconds: f64, measurement: &Measurement) -> String {
    match *measurement {
        // A low-resolution clock can measure zero.
        Measurement::Seconds(seconds) if baseline_seconds > 0.0 && seconds > 0.0 => {
            format_significant(baseline_seconds / seconds) + "×"
        }
        _ => String::new(),
    }
}

/// Formats three significant digits from 1 up, and two below 1.
fn format_significant(number: f64) -> String {
    let decimals = match number {
        99.95.. => 0,
        9.995.. => 1,
        0.0995.. | ..=0.0 => 2,
        _ => 1 + (-number.log10().floor()) as usize,
    };
    format!("{number:.decimals$}")
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::Measurement::{Seconds, Skipped, TooSlow};
    use super::*;

    #[test]
    fn speedups_are_relative_to_the_baseline_until_it_is_dropped() {
        let rows = [
            ("n = 8".into(), vec![Seconds(0.5), Seconds(2e-3), Seconds(250e-6)]),
            ("n = 10".into(), vec![TooSlow, TooSlow, Seconds(0.0125)]),
            ("n = 12".into(), vec![Skipped, Skipped, Seconds(1.5)]),
        ];
        let expected = "             yours      sets   bitmask
  n = 8     500 ms   2.00 ms    250 µs
  n = 10  too slow  too slow   12.5 ms
  n = 12                        1.50 s
Times as fast as sets
             yours      sets   bitmask
  n = 8    0.0040×     1.00×     8.00×";
        assert_eq!(
            format_tables(
                &["yours", "sets", "bitmask"],
                &rows,
                1,
                rows.iter().map(|row| row.0.len()).max().unwrap()
            )
            .join("\n"),
            expected
        );
    }

    #[test]
    fn rounding_up_moves_to_the_next_unit() {
        let times = [999.4e-6, 999.6e-6, 9.996, 0.0].map(|seconds| format_time(&Seconds(seconds)));
        assert_eq!(times, ["999 µs", "1.00 ms", "10.0 s", "0.00 ns"]);
    }

    #[test]
    fn long_names_and_labels_fit_80_columns() {
        let names: Vec<String> = (0..9).map(|index| format!("a_long_approach_{index}")).collect();
        let label = shorten_label(&format!("start{}end", "-".repeat(99)));
        assert_eq!(label, "start--------...-------------end");
        let names: Vec<&str> = names.iter().map(String::as_str).collect();
        let text =
            format_tables(&names, &[(label, vec![Seconds(1.0); 9])], 0, MAX_LABEL_WIDTH).join("\n");
        assert!(text.lines().all(|line| line.chars().count() <= WIDTH), "{text}");
        assert_eq!(text.matches("1.00 s").count(), 9);
    }
}
