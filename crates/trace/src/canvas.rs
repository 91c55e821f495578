//! The current contents of a picture, with an undo log.

use crate::{Cell, CellChange, Content, Picture};

/// The cells of a [`Picture`] while a search draws on it.
#[derive(Default)]
pub(crate) struct Canvas {
    lanes: Vec<Vec<Content>>,
    /// The inverse of each change so far, oldest first.
    undo_log: Vec<CellChange>,
}

impl Canvas {
    /// A canvas with the initial contents of `picture`.
    pub fn new(picture: &Picture) -> Self {
        Self { lanes: picture.lanes.clone(), undo_log: Vec::new() }
    }

    /// The index after the last non-blank cell of `lane`.
    pub fn used_length(&self, lane: usize) -> usize {
        let blank = Content::default();
        self.lanes[lane].iter().rposition(|content| *content != blank).map_or(0, |last| last + 1)
    }

    /// Applies `edit` to `cell`. Returns the change, or `None` if the content is unchanged.
    pub fn edit(&mut self, cell: Cell, edit: impl FnOnce(&mut Content)) -> Option<CellChange> {
        let (lane, index) = (&mut self.lanes[cell.0], cell.1);
        if lane.len() <= index {
            lane.resize(index + 1, Content::default());
        }
        let previous = lane[index].clone();
        edit(&mut lane[index]);
        if lane[index] == previous {
            return None;
        }
        self.undo_log.push(CellChange { cell, to: previous });
        Some(CellChange { cell, to: lane[index].clone() })
    }

    /// The current position in the undo log, for [`restore`](Self::restore).
    pub fn checkpoint(&self) -> usize {
        self.undo_log.len()
    }

    /// Undoes every change since `checkpoint`, and returns the inverse changes in the order
    /// applied.
    pub fn restore(&mut self, checkpoint: usize) -> Vec<CellChange> {
        let mut changes = self.undo_log.split_off(checkpoint);
        changes.reverse();
        for CellChange { cell, to } in &changes {
            self.lanes[cell.0][cell.1] = to.clone();
        }
        changes
    }
}
