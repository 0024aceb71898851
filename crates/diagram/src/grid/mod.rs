mod layers;

use guarini_core::Board;

pub(crate) use self::layers::Layers;
use crate::Place;

/// A rectangle of marks, as it was read. What a mark means is for the caller to say.
#[derive(Clone, Debug)]
pub struct Grid {
    rows: usize,
    columns: usize,
    layers: Vec<Layer>,
    notes: Vec<String>,
    pub(crate) downward_ranks: Option<Place>,
}

impl Grid {
    /// The most different marks that a grid may have.
    pub const MAX_MARKS: usize = 16;

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The mark on a square, or `None` if the square is empty.
    ///
    /// # Panics
    ///
    /// If the square is off the grid.
    pub fn get(&self, row: usize, column: usize) -> Option<&str> {
        let is_inside = row < self.rows && column < self.columns;
        assert!(is_inside, "({row}, {column}) is off the grid");
        let is_marked = |layer: &&Layer| layer.squares.get(row, column);
        self.layers.iter().find(is_marked).map(Layer::mark)
    }

    /// One layer for each mark, in the order in which the marks first appear.
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The [`layers`](Self::layers), by value.
    pub fn into_layers(self) -> Vec<Layer> {
        self.layers
    }

    /// What was not read, none of which could change the board. A clean text has no notes.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The first row's label, if the labels make `a1` the top left square. They reorder nothing, so
    /// a caller that names squares, or moves pawns, has two readings.
    pub fn downward_ranks(&self) -> Option<&Place> {
        self.downward_ranks.as_ref()
    }

    pub(crate) fn with_notes(self, notes: Vec<String>) -> Self {
        Self { notes, ..self }
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }
}

/// Grids are equal when they have the same marks on the same squares, however they were written.
impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        let same = |(a, b): (&Layer, &Layer)| a.mark == b.mark && a.squares == b.squares;
        self.size() == other.size()
            && self.layers.len() == other.layers.len()
            && self.layers.iter().zip(&other.layers).all(same)
    }
}

impl Eq for Grid {}

/// The squares of a [`Grid`] that bear one mark.
#[derive(Clone, Debug)]
pub struct Layer {
    mark: String,
    first: Place,
    squares: Board,
}

impl Layer {
    /// The mark: a character, or a word as it was first written. Letter case tells characters
    /// apart, but not words.
    pub fn mark(&self) -> &str {
        &self.mark
    }

    /// Where the mark first appears.
    pub fn first_place(&self) -> &Place {
        &self.first
    }

    /// The squares, on a board of the grid's size.
    pub fn squares(&self) -> &Board {
        &self.squares
    }

    /// The [`squares`](Self::squares), by value.
    pub fn into_squares(self) -> Board {
        self.squares
    }
}
