//! Boards of one width, whose length runs.

use guarini_attacks::Piece;
use guarini_strips::Strip;

use crate::in_n::InN;
use crate::{BoardOptions, Control, Size, Sizes};

/// The boards of a request, if one side is fixed and the other is not.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Family<'a> {
    boards: &'a BoardOptions,
    pub(crate) width: u64,
    /// Whether it is the rows that run.
    is_upright: bool,
}

impl<'a> Family<'a> {
    pub(crate) fn of(boards: &'a BoardOptions) -> Option<Self> {
        let Sizes::InN(sides, _) = boards.size.as_deref()? else {
            return None;
        };
        let (width, is_upright) = match sides.map(InN::constant) {
            [Some(rows), None] => (rows, false),
            [None, Some(columns)] => (columns, true),
            _ => return None,
        };
        Some(Self {
            boards,
            width,
            is_upright,
        })
    }

    /// The side of `size` that runs.
    pub(crate) fn length_of(&self, size: Size) -> u64 {
        if self.is_upright {
            size.rows
        } else {
            size.columns
        }
    }

    /// The moves of `piece` on them.
    pub(crate) fn strip(
        &self,
        piece: &Piece,
        control: &Control<'_>,
    ) -> guarini_search::Result<Strip> {
        let board_of = |length| {
            let (rows, columns) = if self.is_upright {
                (length, self.width)
            } else {
                (self.width, length)
            };
            self.boards.board_of(Size::new(rows, columns))
        };
        Strip::new(piece, board_of, control)
    }
}
