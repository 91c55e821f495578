//! Lays out a table in columns, or as stacked rows if the columns would be too narrow.

use super::{Line, Span, style};

const COLUMN_GAP: usize = 2;
/// A column is never shrunk below this width.
const MIN_COLUMN_WIDTH: usize = 12;

/// Renders a table in `width` columns. `rows[0]` is the header.
pub fn render(rows: &[Vec<Line>], width: usize) -> Vec<Line> {
    let Some((header, body)) = rows.split_first() else { return Vec::new() };
    let Some(widths) = fit_column_widths(rows, width) else {
        return body.iter().flat_map(|row| render_stacked_row(header, row)).collect();
    };
    let render_rule = |&width: &usize| Span::new(&"─".repeat(width), style::DIM).into();
    let rules: Vec<Line> = widths.iter().map(render_rule).collect();
    [header, &rules].into_iter().chain(body).flat_map(|row| render_row(row, &widths)).collect()
}

/// Shrinks the widest column until the table fits `width`. Returns `None` if it cannot fit.
fn fit_column_widths(rows: &[Vec<Line>], width: usize) -> Option<Vec<usize>> {
    let measure_column =
        |column| rows.iter().filter_map(|row| row.get(column)).map(Line::width).max();
    let mut widths: Vec<usize> = (0..rows[0].len()).filter_map(measure_column).collect();
    while widths.iter().map(|column| column + COLUMN_GAP).sum::<usize>() > width + COLUMN_GAP {
        *widths.iter_mut().max().filter(|column| **column > MIN_COLUMN_WIDTH)? -= 1;
    }
    Some(widths)
}

fn render_row(cells: &[Line], widths: &[usize]) -> Vec<Line> {
    let (mut lines, mut start_column) = (Vec::<Line>::new(), 0);
    for (cell, &width) in cells.iter().zip(widths) {
        let cell_rows = cell.wrap(width);
        lines.resize(lines.len().max(cell_rows.len()), Line::default());
        for (line, cell_row) in lines.iter_mut().zip(cell_rows) {
            line.pad_to(start_column, style::PLAIN);
            line.spans.extend(cell_row.spans);
        }
        start_column += width + COLUMN_GAP;
    }
    lines
}

/// Renders the first cell as a title, and each other cell on a `header: value` line.
fn render_stacked_row(header: &[Line], cells: &[Line]) -> Vec<Line> {
    let titles = cells.iter().take(1).map(|cell| Span::new(&cell.text(), style::BOLD).into());
    let details = header.iter().zip(cells).skip(1).map(|(name, cell)| {
        let mut spans = vec![Span::new(&format!("  {}: ", name.text()), style::DIM)];
        spans.extend(cell.spans.iter().cloned());
        Line { hanging_indent: 2, ..spans.into() }
    });
    titles.chain(details).collect()
}
