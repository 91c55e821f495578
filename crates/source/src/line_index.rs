//! Converts between byte offsets and line numbers. Lines are numbered from 1.

/// The line starts of one text. Build it once for repeated look-ups.
#[derive(Clone, Debug)]
pub struct LineIndex {
    /// The byte offset of each line, in ascending order.
    line_starts: Vec<usize>,
}

impl LineIndex {
    /// Indexes `text`. A line ends after each `\n`.
    pub fn new(text: &str) -> Self {
        let later_starts = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Self { line_starts: std::iter::once(0).chain(later_starts).collect() }
    }

    /// The number of the line that contains the byte at `offset`; the last line if it is past the end.
    pub fn line_number(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    /// The byte offset at which line `line_number` starts, or `None` if there is no such line.
    pub fn line_start(&self, line_number: usize) -> Option<usize> {
        self.line_starts.get(line_number.checked_sub(1)?).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_terminator_belongs_to_the_line_that_it_ends() {
        let index = LineIndex::new("é\r\n\nb");
        assert_eq!([0, 3, 4, 5, 99].map(|offset| index.line_number(offset)), [1, 1, 2, 3, 3]);
    }

    #[test]
    fn only_existing_lines_have_a_start() {
        let index = LineIndex::new("é\r\n\nb");
        let starts = [0, 1, 2, 3, 4].map(|line_number| index.line_start(line_number));
        assert_eq!(starts, [None, Some(0), Some(4), Some(5), None]);
    }
}
