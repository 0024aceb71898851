//! From a size, a drawing and a wrap to a series of boards.

use guarini_search::{Board, Square};
use serde::{Deserialize, Serialize};

use crate::given::Given;
use crate::listing::Listed;
use crate::reading::Reading;
use crate::{
    Control, Error, ErrorKind, Input, ReadOptions, Result, Sink, Size, Sizes, Spelt, Values,
    WrapArg, marks, phrase,
};

/// The boards that one question is asked of, for a request to flatten into its own keys.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
pub struct BoardOptions {
    /// The board, such as 8, 3x7 or 4x2n, or a range such as 0..20, 2..20:2, 4x1..30 or 1..6x1..6 [default: 8]
    #[cfg_attr(feature = "clap", arg(long))]
    pub size: Option<Spelt<Sizes>>,
    /// What n stands for in the size and the numbers of pieces, such as 8 or 1..20
    #[cfg_attr(feature = "clap", arg(long))]
    pub n: Option<Spelt<Values>>,
    /// Write an array as a b-file, by its whole antidiagonals, each from the top row down
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub antidiagonals: bool,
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
    /// What the letter n stands for, if that is said.
    n: Option<u64>,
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
        self.sizes().is_range() || matches!(self.n.as_deref(), Some(Values::Each(_)))
    }

    pub(crate) fn is_array(&self) -> bool {
        matches!(self.sizes(), Sizes::Array(..))
    }

    /// The board of this size, without holes.
    pub(crate) fn board_of(&self, size: Size) -> Board {
        Board::new(size.rows, size.columns).with_wrap(*self.wrap)
    }

    /// The drawn board, or a board of each size, or else a chessboard.
    pub(crate) fn series(
        &self,
        reading: &ReadOptions,
        use_of_text: Use,
        control: &Control<'_>,
        sink: &Sink<'_>,
    ) -> Result<Box<dyn Iterator<Item = Nth>>> {
        let (sizes, drawing) = (self.size.as_deref(), self.board.as_ref());
        let board = Given("board", drawing.is_some());
        Given("size", sizes.is_some()).excludes(board)?;
        if use_of_text != Use::OtherText {
            Given("form", reading.form.is_some()).needs(board)?;
            Given("skip_lines", reading.skip_lines.is_some()).needs(board)?;
            Given("skip_extras", reading.skip_extras).needs(board)?;
            Given("holes", reading.holes.is_some()).needs(board)?;
        }
        let Some(drawing) = drawing else {
            let (listing, boards) = (self.listing(&self.sizes())?, self.clone());
            let nth = move |listed: Listed| Nth::new(boards.board_of(listed.size), listed);
            return Ok(Box::new(listing.map(nth)));
        };
        let reading = Reading::new(drawing, reading, control);
        let (holes, []) = sink.noting(|notes| {
            marks::read(reading, [], use_of_text == Use::Naming, notes)
                .map_err(|error| error.in_field("board"))
        })?;
        let (rows, columns) = (holes.rows() as u64, holes.columns() as u64);
        let size = Size { rows, columns };
        let board = (self.board_of(size)).with_holes(holes.pieces().map(Square::from))?;
        let listing = self.listing(&Sizes::One(size))?;
        let nth = move |listed| Nth::new(board.clone(), listed);
        Ok(Box::new(listing.map(nth)))
    }
}

impl Nth {
    fn new(board: Board, Listed { index, n, .. }: Listed) -> Self {
        Self { board, index, n }
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    /// What the letter n stands for in an army.
    pub(crate) fn n(&self) -> Result<u64> {
        let size = self.size();
        let side = (size.rows == size.columns).then_some(size.rows);
        self.n.or(side).ok_or_else(|| {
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
