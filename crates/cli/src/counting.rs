//! The arguments that `safe` and `moves` share.

use std::ffi::OsString;
use std::path::PathBuf;

use guarini_answers::counting::{Request, Subject};
use guarini_answers::{Result, Size, Spelt};

use crate::board_input::{self, ReadArgs};
use crate::input;
use crate::picture::PictureArgs;

/// The arguments after the piece, for a command to flatten into its own.
#[derive(Debug, clap::Args)]
#[command(mut_arg("holes", |holes| holes.hide(true)))]
pub(crate) struct CountArgs {
    /// A file, `-` for stdin, or the board itself with `/` between rows [default: a piped stdin]
    board: Option<OsString>,

    /// The size of the board, such as 8 or 3x7 [default: any square]
    #[arg(long)]
    size: Option<Size>,

    /// Take the pieces from a list of squares, such as c3 or 6,3, on a board of up to 10^9 a side
    #[arg(long, value_name = "FILE")]
    squares: Option<PathBuf>,

    /// Count the list's row,column from 0
    #[arg(long)]
    zero_based: bool,

    #[command(flatten)]
    reading: ReadArgs,

    #[command(flatten)]
    pub(crate) picture: PictureArgs,
}

impl CountArgs {
    pub(crate) fn request(&self, piece: Subject) -> Result<Request> {
        let squares = self.squares.as_deref().map(input::open).transpose()?;
        let has_board = self.board.is_some() || squares.is_none();
        let board = has_board.then(|| board_input::open(self.board.as_deref()));
        Ok(Request {
            piece: Spelt(piece),
            board: board.transpose()?,
            squares,
            size: self.size.map(Spelt),
            zero_based: self.zero_based,
            reading: self.reading.options(),
        })
    }
}
