//! From a size, a drawing and a wrap to a series of boards.

use std::{fmt, iter};

use guarini_search::{Board, Square, Wrap};

use crate::given::Given;
use crate::marks;
use crate::reading::Reading;
use crate::{Control, Error, ErrorKind, Input, Note, ReadOptions, Result, Size, Sizes, phrase};

/// The boards that one question is asked of.
pub(crate) type Series = Box<dyn Boards>;

pub(crate) trait Boards: Iterator<Item = Nth> + fmt::Debug + Send {}

impl<T: Iterator<Item = Nth> + fmt::Debug + Send> Boards for T {}

/// One board of a series.
#[derive(Clone, Debug)]
pub(crate) struct Nth {
    pub(crate) board: Board,
    /// The number that runs, if the size is a range.
    pub(crate) index: Option<u64>,
}

/// What a question does with the text that its reading options describe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Use {
    /// It is a drawn board, whose labels cannot matter.
    Counting,
    /// It is a drawn board, whose squares are named.
    Naming,
    /// It is not the board.
    OtherText,
}

/// The drawn board, or a board of each size, or else a chessboard.
pub(crate) fn series(
    sizes: Option<&Sizes>,
    drawing: Option<&Input>,
    wrap: Wrap,
    (reading, use_of_text): (&ReadOptions, Use),
    control: &Control<'_>,
    notes: &mut Vec<Note>,
) -> Result<Series> {
    let board = Given("board", drawing.is_some());
    Given("size", sizes.is_some()).excludes(board)?;
    if use_of_text != Use::OtherText {
        Given("form", reading.form.is_some()).needs(board)?;
        Given("skip_lines", reading.skip_lines.is_some()).needs(board)?;
        Given("skip_extras", reading.skip_extras).needs(board)?;
        Given("holes", reading.holes.is_some()).needs(board)?;
    }
    let Some(drawing) = drawing else {
        let chessboard = Sizes::One(Size {
            rows: 8,
            columns: 8,
        });
        let sizes = sizes.unwrap_or(&chessboard);
        let is_range = sizes.is_range();
        return Ok(Box::new(sizes.iter().map(move |(n, size)| Nth {
            board: Board::new(size.rows, size.columns).with_wrap(wrap),
            index: is_range.then_some(n),
        })));
    };
    let reading = Reading::new(drawing, reading, control);
    let (holes, []) = marks::read(reading, [], use_of_text == Use::Naming, notes)
        .map_err(|error| error.in_field("board"))?;
    let board = Board::new(holes.rows() as u64, holes.columns() as u64)
        .with_wrap(wrap)
        .with_holes(holes.pieces().map(Square::from))?;
    Ok(Box::new(iter::once(Nth { board, index: None })))
}

impl Nth {
    pub(crate) fn size(&self) -> Size {
        Size::of(&self.board)
    }

    /// What the letter n stands for in an army.
    pub(crate) fn n(&self) -> Result<u64> {
        let size = self.size();
        let side = (size.rows == size.columns).then_some(size.rows);
        self.index.or(side).ok_or_else(|| {
            Error::new(format!("n could be either side of a {size} board"))
                .in_field("army")
                .help("give the number of pieces instead")
        })
    }

    /// An engine's refusal, which names this board if it is for a limit.
    pub(crate) fn refusal(&self, cause: impl Into<Error>) -> Error {
        let mut error: Error = cause.into();
        if error.kind == ErrorKind::Limit {
            error.cause = phrase![format!("on {}, ", self.size()), error.cause];
        }
        error
    }
}
