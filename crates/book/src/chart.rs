//! Renders a bar chart of brute force against the pruned search, as HTML so that it follows the
//! theme.

use kata_trace::{EndReason, Recording};
use maud::html;

use crate::markdown::html_block;

/// The attempt counts of brute force and of the search, on one input.
pub struct ChartRow {
    label: String,
    brute_force_attempts: f64,
    search_attempts: f64,
}

impl ChartRow {
    /// `None` unless `recording` has a brute-force count and is complete.
    pub fn from_recording(label: &str, recording: &Recording) -> Option<Self> {
        let brute_force_attempts = recording
            .brute_force
            .as_ref()
            .filter(|_| recording.ending == EndReason::Returned)?
            .attempts;
        Some(Self {
            label: label.to_owned(),
            brute_force_attempts,
            search_attempts: recording.totals().attempts as f64,
        })
    }
}

/// Longer bars are clamped, so that one huge count does not shrink all the others.
const MAX_LOG10: f64 = 12.0;

/// Renders `rows` on a logarithmic scale.
pub fn render_chart(rows: &[ChartRow]) -> String {
    let bar_length = |number: f64| number.max(1.0).log10().min(MAX_LOG10);
    let max_length = rows
        .iter()
        .map(|row| bar_length(row.brute_force_attempts.max(row.search_attempts)))
        .fold(1.0, f64::max);
    let bar = |class: &str, number: f64| {
        let style = format!("--share: {:.3}", bar_length(number) / max_length);
        html! { div { span.bar.(class) style=(style) {} (format_attempts(number)) } }
    };
    html_block(html! {
        figure.chart {
            figcaption { span.bar.brute {} "brute force " span.bar.pruned {} "the kata's search" }
            dl {
                @for row in rows {
                    dt { (row.label) }
                    dd { (bar("brute", row.brute_force_attempts)) (bar("pruned", row.search_attempts)) }
                }
            }
        }
    })
}

fn format_attempts(number: f64) -> String {
    if number < 10_f64.powf(MAX_LOG10) {
        kata_trace::format_thousands(number as u64)
    } else {
        kata_trace::format_scientific(number)
    }
}
