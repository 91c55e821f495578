//! The picture that a search is drawn on: a grid or a graph, named rows of items, or both.

use serde::{Deserialize, Serialize};
use std::fmt::Display;

/// The picture as it stands before the first step.
///
/// ```
/// use kata_trace::Picture;
///
/// Picture::chessboard(8, 8).legend("♛", "placed queen");
/// Picture::rows().row("items", [3, 1, 2]).empty_row("chosen");
/// Picture::grid([['A', 'B'], ['C', 'D']]).row("word", "ABD".chars());
/// Picture::graph(["a", "b", "c"], [(0, 1), (1, 2)]);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Picture {
    /// The grid or graph, if any.
    pub board: Board,
    /// The names of the rows of items, which are drawn under the board.
    pub row_names: Vec<String>,
    /// The cells, in lanes: first the board's (one per grid row, or one for a graph), then one per
    /// named row.
    pub lanes: Vec<Vec<Content>>,
    /// The symbol and description of a placed item.
    pub legend: Option<(String, String)>,
    /// The legend's description of each other look.
    #[serde(default)]
    pub meanings: Vec<(Look, String)>,
    /// Instructions for reading the picture.
    #[serde(default)]
    pub caption: String,
}

/// The layout of the main part of a picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Board {
    /// The picture has only named rows.
    #[default]
    None,
    /// A rectangular grid.
    Grid {
        rows: usize,
        cols: usize,
        /// Whether squares alternate between light and dark.
        checkered: bool,
        /// The side length of the boxes that the grid is divided into, as in Sudoku.
        boxes: Option<usize>,
    },
    /// A graph with one cell per node.
    Graph {
        /// The label of each node.
        names: Vec<String>,
        /// Pairs of node indices.
        edges: Vec<(usize, usize)>,
    },
}

/// A narration's reference to a cell. It converts from `(row, col)` in a grid, `node` in a graph,
/// and `("name", index)` in a named row.
#[derive(Clone, Copy, Debug)]
pub enum CellRef<'a> {
    Square(usize, usize),
    Node(usize),
    Item(&'a str, usize),
}

impl From<(usize, usize)> for CellRef<'_> {
    fn from((row, col): (usize, usize)) -> Self {
        Self::Square(row, col)
    }
}

impl From<usize> for CellRef<'_> {
    fn from(node: usize) -> Self {
        Self::Node(node)
    }
}

impl<'a> From<(&'a str, usize)> for CellRef<'a> {
    fn from((row, index): (&'a str, usize)) -> Self {
        Self::Item(row, index)
    }
}

/// A recording's reference to a cell: the index of its lane in [`Picture::lanes`], and its index in
/// that lane.
pub type Cell = (usize, usize);

/// What one cell shows. The default is blank; a blank cell at the end of a named row is not drawn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Content {
    /// The displayed text.
    pub text: String,
    /// The visual style.
    pub look: Look,
    /// The previous cell of a path that is drawn through this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from: Option<Cell>,
}

/// The visual style of a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Look {
    #[default]
    Plain,
    /// Part of the answer being built.
    Chosen,
    /// Visited, used up or ruled out.
    Dim,
    /// Small text, such as the remaining candidates.
    Pencil,
    /// A wall or a blocked square.
    Wall,
    /// One of twelve colours, counted from 0. Give the cell a text as well: colour is never the only signal.
    Colour(usize),
}

impl Content {
    fn plain(text: impl Display) -> Self {
        Self { text: text.to_string(), ..Self::default() }
    }
}

impl Picture {
    /// No board, only the rows that [`row`](Self::row) adds.
    pub fn rows() -> Self {
        Self::default()
    }

    /// A grid that shows these rows of texts. An empty text is an empty cell.
    pub fn grid(rows: impl IntoIterator<Item: IntoIterator<Item: Display>>) -> Self {
        let mut lanes: Vec<Vec<Content>> =
            rows.into_iter().map(|row| row.into_iter().map(Content::plain).collect()).collect();
        let cols = lanes.iter().map(Vec::len).max().unwrap_or(0);
        for lane in &mut lanes {
            lane.resize(cols, Content::default());
        }
        let board = Board::Grid { rows: lanes.len(), cols, checkered: false, boxes: None };
        Self { board, lanes, ..Self::default() }
    }

    /// A grid of empty cells.
    pub fn empty_grid(rows: usize, cols: usize) -> Self {
        Self::grid(vec![vec![""; cols]; rows])
    }

    /// An empty grid of light and dark squares.
    pub fn chessboard(rows: usize, cols: usize) -> Self {
        let board = Board::Grid { rows, cols, checkered: true, boxes: None };
        Self { board, ..Self::empty_grid(rows, cols) }
    }

    /// Named nodes, and the edges between them by index. The page lays them out.
    pub fn graph(
        names: impl IntoIterator<Item: Display>,
        edges: impl IntoIterator<Item = (usize, usize)>,
    ) -> Self {
        let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
        let lanes = vec![vec![Content::default(); names.len()]];
        let board = Board::Graph { names, edges: edges.into_iter().collect() };
        Self { board, lanes, ..Self::default() }
    }

    /// Divides a grid into boxes of `side` by `side` cells.
    pub fn boxes(mut self, side: usize) -> Self {
        if let Board::Grid { boxes, .. } = &mut self.board {
            *boxes = Some(side);
        }
        self
    }

    /// Marks the grid's `squares`, each `(row, col)`, as walls.
    pub fn walls(mut self, squares: impl IntoIterator<Item = (usize, usize)>) -> Self {
        for (row, col) in squares {
            self.lanes[row][col].look = Look::Wall;
        }
        self
    }

    /// Adds a named row of items.
    pub fn row(mut self, name: impl Display, items: impl IntoIterator<Item: Display>) -> Self {
        self.row_names.push(name.to_string());
        self.lanes.push(items.into_iter().map(Content::plain).collect());
        self
    }

    /// Adds a named row for [`Recorder::push`](crate::Recorder::push) to fill.
    pub fn empty_row(self, name: impl Display) -> Self {
        self.row(name, [""; 0])
    }

    /// Sets the legend's entry for a placed item: its `symbol`, and its `meaning`.
    pub fn legend(mut self, symbol: impl Display, meaning: impl Display) -> Self {
        self.legend = Some((symbol.to_string(), meaning.to_string()));
        self
    }

    /// Adds a legend entry for `look`. An entry for one colour covers all twelve.
    pub fn meaning(mut self, look: Look, meaning: impl Display) -> Self {
        self.meanings.push((look, meaning.to_string()));
        self
    }

    /// Sets the caption: a sentence or two on how to read the picture.
    pub fn caption(mut self, text: impl Display) -> Self {
        self.caption = text.to_string();
        self
    }

    /// The cell that `cell_ref` refers to.
    ///
    /// # Panics
    /// If there is no such cell, which is a bug in the narration. Any index of a named row is
    /// valid.
    pub(crate) fn resolve(&self, cell_ref: CellRef) -> Cell {
        let first_row = self.lanes.len() - self.row_names.len();
        let cell = match (cell_ref, &self.board) {
            (CellRef::Square(row, col), Board::Grid { rows, cols, .. }) => {
                (row < *rows && col < *cols).then_some((row, col))
            }
            (CellRef::Node(node), Board::Graph { names, .. }) => {
                (node < names.len()).then_some((0, node))
            }
            (CellRef::Item(name, index), _) => {
                let row = self.row_names.iter().position(|row_name| row_name == name);
                row.map(|row| (first_row + row, index))
            }
            _ => None,
        };
        cell.unwrap_or_else(|| panic!("the picture has no {cell_ref:?}"))
    }
}
