//! From a size, a shape, a drawing and a wrap to a series of boards.

use guarini_placements::Army;
use guarini_search::{Board, BoardShape, Hole, Square, Tiling, Wrap};
use serde::{Deserialize, Serialize};

use crate::army::{Kind, Roster};
use crate::given::Given;
use crate::in_n::InN;
use crate::listing::Listed;
use crate::number::with_commas;
use crate::reading::Reading;
use crate::{
    Control, Error, ErrorKind, Input, ReadOptions, Result, Sink, Size, Sizes, Spelt, Values,
    WrapArg, drawing, marks, phrase,
};

/// The boards that one question is asked of, for a request to flatten into its own keys.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default)]
pub struct BoardOptions {
    /// The board, such as 8, 3x7, 4x2n or the box 4x4x4, or a range such as 0..20, 2..20:2, 4x1..30 or 1..6x1..6 [default: 8]
    #[cfg_attr(feature = "clap", arg(long))]
    pub size: Option<Spelt<Sizes>>,
    /// What n stands for in the size and the numbers of pieces, such as 8 or 1..20
    #[cfg_attr(feature = "clap", arg(long))]
    pub n: Option<Spelt<Values>>,
    /// Write an array as a b-file, by its whole antidiagonals, each from the top row down
    #[cfg_attr(feature = "clap", arg(long))]
    pub antidiagonals: bool,
    /// A drawn board with #, x or * for holes, and its letter for a piece that is given: a file, - for stdin, or rows with / between them
    #[cfg_attr(feature = "clap", arg(long))]
    pub board: Option<Input>,
    /// The shape of the board, whose side --size gives
    #[cfg_attr(feature = "clap", arg(long, ignore_case = true, value_parser = shape_parser()))]
    pub shape: Option<Spelt<BoardShape>>,
    /// Which edges are joined.
    #[cfg_attr(feature = "clap", command(flatten))]
    pub wrap: WrapArg,
}

#[cfg(feature = "clap")]
fn shape_parser() -> impl clap::builder::TypedValueParser<Value = Spelt<BoardShape>> {
    use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
    let value = |shape: BoardShape| match shape {
        BoardShape::CornerColour => PossibleValue::new(shape.word()).alias("corner-color"),
        BoardShape::OtherColour => PossibleValue::new(shape.word()).alias("other-color"),
        _ => PossibleValue::new(shape.word()),
    };
    PossibleValuesParser::new(BoardShape::ALL.map(value)).try_map(|name| name.parse())
}

/// One board of a series.
#[derive(Clone, Debug)]
pub(crate) struct Nth {
    pub(crate) board: Board,
    /// The squares of the pieces that stand on it already, by kind. Later kinds may have no entry.
    pub(crate) given: Vec<Vec<Square>>,
    /// The number that runs, if the size is a range.
    pub(crate) index: Option<u64>,
    /// What the letter n stands for, if that is said.
    pub(crate) n: Option<u64>,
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

    /// What the cells of the boards are.
    pub(crate) fn tiling(&self) -> Tiling {
        match self.shape {
            Some(shape) => shape.tiling(),
            None if self.sizes().layers() != InN::number(1) => Tiling::Cubes,
            None => Tiling::Squares,
        }
    }

    /// Refuses a size that makes no board of this shape and surface.
    pub(crate) fn check(&self, size: Size) -> Result<()> {
        let wraps = Given("wrap", *self.wrap != Wrap::None);
        wraps.goes_with(
            self.tiling() == Tiling::Squares,
            "a board of squares, not with hexagons or a box",
        )?;
        let cause = match self.shape {
            Some(shape) if size.rows > shape.longest_side() => {
                let longest = with_commas(shape.longest_side());
                format!("the side of a {shape} board is at most {longest}")
            }
            None if Board::of(size).is_err() => {
                format!("the {size} box has too many cells to number")
            }
            _ => return Ok(()),
        };
        Err(Error::limit(cause).in_field("size"))
    }

    /// The board of a size that is no larger than one which has passed the [`check`](Self::check).
    pub(crate) fn board_of(&self, size: Size) -> Board {
        let board = match self.shape {
            Some(shape) => Board::shaped(*shape, size.rows),
            None => Board::of(size),
        };
        board
            .expect("the size is within the limits")
            .with_wrap(*self.wrap)
    }

    /// The drawn board, or a board of each size, or else a chessboard. A drawing may give pieces of
    /// these `kinds`.
    pub(crate) fn series(
        &self,
        reading: &ReadOptions,
        (use_of_text, kinds): (Use, &[Kind]),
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
        let (holes, given) = sink.noting(|notes| {
            marks::read_given(reading, kinds, use_of_text == Use::Naming, notes)
                .map_err(|error| error.in_field("board"))
        })?;
        let mut size = Size::new(holes.rows() as u64, holes.columns() as u64);
        if let Some(shape) = self.shape {
            let side = shape.side(size.rows);
            if size != Size::new(shape.width(side), shape.width(side)) {
                let cause = format!("no {shape} is cut from a drawing of {size}");
                let remedy = "draw a square grid, and for a hexagon one with an odd side";
                return Err(Error::new(cause).in_field("board").help(remedy));
            }
            size = Size::new(side, side);
        }
        let listing = self.listing(&Sizes::One(size))?;
        let board = (self.board_of(size)).with_holes(holes.pieces().map(Square::from))?;
        let nth = move |listed| Nth {
            given: given.clone(),
            ..Nth::new(board.clone(), listed)
        };
        Ok(Box::new(listing.map(nth)))
    }
}

impl Nth {
    fn new(board: Board, Listed { index, n, .. }: Listed) -> Self {
        Self {
            board,
            given: Vec::new(),
            index,
            n,
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.board.size()
    }

    /// The board with its given pieces as holes, each of its kind.
    pub(crate) fn as_drawn(&self) -> Result<Board> {
        let mut board = self.board.clone();
        for (kind, squares) in (0..).zip(&self.given) {
            board = board.with_holes_of(Hole::Given(kind), squares.iter().copied())?;
        }
        Ok(board)
    }

    /// How many pieces are given.
    pub(crate) fn given_pieces(&self) -> u64 {
        self.given.iter().map(|squares| squares.len() as u64).sum()
    }

    /// The army less the pieces that are given, unless they outnumber it. It has `free` pieces
    /// where the number is free.
    pub(crate) fn others(&self, roster: &Roster, free: u64) -> Result<Option<Army>> {
        let mut others = Army::default();
        for (kind, (number, piece)) in roster.army(|| self.n(), free)?.groups().iter().enumerate() {
            let given = self.given.get(kind).map_or(0, Vec::len);
            let Some(number) = number.checked_sub(given as u64) else {
                return Ok(None);
            };
            others = others.and(number, piece.clone());
        }
        Ok(Some(others))
    }

    /// What the letter n stands for in an army.
    pub(crate) fn n(&self) -> Result<u64> {
        let size = self.size();
        self.n.or(self.board.side()).ok_or_else(|| {
            Error::new(format!("n could be either side of a {size} board"))
                .in_field("army")
                .help("give the number of pieces instead")
        })
    }

    /// An engine's refusal, which names this board if it is for a limit.
    pub(crate) fn refusal(&self, cause: impl Into<Error>) -> Error {
        let mut error: Error = cause.into();
        if error.kind == ErrorKind::Limit || error.field.as_deref() == Some("symmetric") {
            error.cause = phrase![format!("on {}, ", drawing::place(&self.board)), error.cause];
        }
        error
    }
}
