//! From a size, a drawing and a wrap to a series of boards.

use std::iter;

use guarini_search::{Board, Square};
use serde::{Deserialize, Serialize};

use crate::given::Given;
use crate::reading::Reading;
use crate::size::CHESSBOARD;
use crate::{
    Control, Error, ErrorKind, Input, ReadOptions, Result, Sink, Size, Sizes, Spelt, WrapArg,
    marks, phrase,
};

/// The boards that one question is asked of, for a request to flatten into its own keys.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
pub struct BoardOptions {
    /// The board, such as 8 or 3x7, or a range such as 0..20, 2..20:2 or 4x1..30 [default: 8]
    #[cfg_attr(feature = "clap", arg(long))]
    pub size: Option<Spelt<Sizes>>,
    /// A drawn board with #, x or * for holes: a file, - for stdin, or rows with / between them
    #[cfg_attr(feature = "clap", arg(long))]
    pub board: Option<Input>,
    /// Which edges are joined.
    #[serde(default)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub wrap: WrapArg,
}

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

impl BoardOptions {
    pub(crate) fn is_range(&self) -> bool {
        self.size.as_deref().is_some_and(Sizes::is_range)
    }

    /// The drawn board, or a board of each size, or else a chessboard.
    pub(crate) fn series(
        &self,
        reading: &ReadOptions,
        use_of_text: Use,
        control: &Control<'_>,
        sink: &Sink<'_>,
    ) -> Result<Box<dyn Iterator<Item = Nth>>> {
        let (sizes, drawing, wrap) = (self.size.as_deref(), self.board.as_ref(), *self.wrap);
        let board = Given("board", drawing.is_some());
        Given("size", sizes.is_some()).excludes(board)?;
        if use_of_text != Use::OtherText {
            Given("form", reading.form.is_some()).needs(board)?;
            Given("skip_lines", reading.skip_lines.is_some()).needs(board)?;
            Given("skip_extras", reading.skip_extras).needs(board)?;
            Given("holes", reading.holes.is_some()).needs(board)?;
        }
        let Some(drawing) = drawing else {
            let chessboard = Sizes::One(CHESSBOARD);
            let sizes = sizes.unwrap_or(&chessboard);
            let is_range = sizes.is_range();
            return Ok(Box::new(sizes.iter().map(move |(n, size)| Nth {
                board: Board::new(size.rows, size.columns).with_wrap(wrap),
                index: is_range.then_some(n),
            })));
        };
        let reading = Reading::new(drawing, reading, control);
        let (holes, []) = sink.noting(|notes| {
            marks::read(reading, [], use_of_text == Use::Naming, notes)
                .map_err(|error| error.in_field("board"))
        })?;
        let board = Board::new(holes.rows() as u64, holes.columns() as u64)
            .with_wrap(wrap)
            .with_holes(holes.pieces().map(Square::from))?;
        Ok(Box::new(iter::once(Nth { board, index: None })))
    }
}

impl Nth {
    pub(crate) fn size(&self) -> Size {
        self.board.size()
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
