//! The queens on the board's four edges, and the symmetries between such frames.

use super::rows::{Row, count_completions};

/// One frame out of each family of frames that are turns or flips of one another.
pub(crate) fn distinct_frames(n: usize) -> Vec<Frame> {
    (0..n.pow(4))
        .map(|i| Frame {
            size: n,
            top: i % n,
            bottom: i / n % n,
            left: i / n.pow(2) % n,
            right: i / n.pow(3),
        })
        .filter(|frame| frame.is_peaceful() && frame.images().iter().all(|image| frame <= image))
        .collect()
}

/// The columns of the top and bottom queens, and the rows of the left and right ones.
/// A queen in a corner stands on two edges, and so appears twice.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Frame {
    size: usize,
    top: usize,
    bottom: usize,
    left: usize,
    right: usize,
}

impl Frame {
    /// Counts the solutions that have this frame or one of its images.
    pub(crate) fn count_boards(&self) -> u64 {
        let mut family = self.images().to_vec();
        family.sort_unstable();
        family.dedup();
        family.len() as u64 * count_completions(&self.open_rows())
    }

    /// Each queen's row and column.
    fn queens(&self) -> [(usize, usize); 4] {
        let last = self.size - 1;
        [(0, self.top), (last, self.bottom), (self.left, 0), (self.right, last)]
    }

    fn is_peaceful(&self) -> bool {
        let queens = self.queens();
        queens
            .iter()
            .all(|&queen| queens.iter().all(|&other| queen == other || !attacks(queen, other)))
    }

    /// The frame after each of the square's eight symmetries. Some may be equal.
    fn images(&self) -> [Frame; 8] {
        // Two reflections make a quarter turn, so taking them in turn visits all eight.
        let mut image = *self;
        std::array::from_fn(|i| {
            image = if i % 2 == 0 { image.mirrored() } else { image.transposed() };
            image
        })
    }

    fn mirrored(self) -> Frame {
        let last = self.size - 1;
        Frame {
            top: last - self.top,
            bottom: last - self.bottom,
            left: self.right,
            right: self.left,
            ..self
        }
    }

    fn transposed(self) -> Frame {
        Frame { top: self.left, bottom: self.right, left: self.top, right: self.bottom, ..self }
    }

    /// The rows still without a queen, in the order in which to fill them.
    fn open_rows(&self) -> Vec<Row> {
        let queens = self.queens();
        let is_safe = |square| !queens.iter().any(|&queen| attacks(queen, square));
        let mut rows: Vec<Row> = (0..self.size)
            .filter(|&index| queens.iter().all(|&(row, _)| row != index))
            .map(|index| Row {
                index,
                safe: (1..self.size - 1)
                    .filter(|&column| is_safe((index, column)))
                    .map(|column| 1 << (column - 1))
                    .sum(),
            })
            .collect();
        rows.sort_by_key(|row| (2 * row.index).abs_diff(self.size - 1));
        rows
    }
}

fn attacks((row, column): (usize, usize), (other_row, other_column): (usize, usize)) -> bool {
    row == other_row
        || column == other_column
        || row.abs_diff(other_row) == column.abs_diff(other_column)
}
