//! The line under a board that says what its nameless pieces are.

use guarini_attacks::Piece;
use guarini_core::Color;

use super::{Figure, Picture, Shape};
use crate::notation::printable;

/// The marks that no named piece and no hole has.
const SPARE_LETTERS: &str = "UVYTOMLJIGD123456789";

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Key {
    /// The pieces that were given the spare letters, in order.
    nameless: Vec<Piece>,
    entries: Vec<String>,
}

impl Picture {
    /// The figure of `piece` in this picture. A piece with no letter of its own gets a spare one,
    /// and an entry in the [`key`](Self::key).
    ///
    /// ```
    /// # use guarini_core::Color;
    /// # use guarini_diagram::Picture;
    /// let mut picture = Picture::new(1, 2)?;
    /// let figure = picture.figure_of(&"leaper:1,5".parse()?, Color::White);
    /// picture.put((0, 0), figure);
    /// assert_eq!(picture.to_string(), "1  U  .\n   a  b\nU = leaper:1,5\n");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[doc(hidden)]
    pub fn figure_of(&mut self, piece: &Piece, color: Color) -> Figure {
        if piece.letter().is_some() {
            return Figure::of(piece, color);
        }
        let known = self.key.nameless.iter().position(|known| known == piece);
        let index = known.unwrap_or(self.key.nameless.len());
        let letter = SPARE_LETTERS.chars().nth(index).unwrap_or('?');
        if known.is_none() {
            self.key.nameless.push(piece.clone());
            self.key(format!("{letter} = {}", piece.full_name()));
        }
        Figure::lettered(Shape::Token, color, letter)
    }

    /// Adds an entry to the key, a line under the caption. Several pictures share one key.
    #[doc(hidden)]
    pub fn key(&mut self, entry: impl AsRef<str>) -> &mut Self {
        self.key.entries.push(printable(entry.as_ref()));
        self
    }
}

/// The keys of `pictures` as one line, unless they have none.
pub(super) fn line<'a>(pictures: impl IntoIterator<Item = &'a Picture>) -> Option<String> {
    let mut entries = Vec::new();
    for entry in pictures.into_iter().flat_map(|it| &it.key.entries) {
        if !entries.contains(&entry.as_str()) {
            entries.push(entry);
        }
    }
    (!entries.is_empty()).then(|| entries.join("; "))
}
