use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use guarini_answers::Spelt;
use guarini_answers::exchange::{self, Setup};
use guarini_attacks::Piece;

use crate::board_input::{self, ReadArgs};
use crate::error::{Outcome, Result};
use crate::file;
use crate::limits::Limits;
use crate::output::Output;
use crate::picture::PictureArgs;

/// Swap white and black knights in the fewest moves
///
/// Prints the number of moves and one optimal solution, or "impossible" and the reason. There are
/// no captures. --show draws the board after every move, and --svg writes an animation.
#[derive(Debug, clap::Args)]
#[command(before_help = "Example:\n  guarini exchange 'W.W/.../B.B'")]
pub(crate) struct Args {
    /// A file, `-` for stdin, or the board in quotes with `/` between rows. W and B are knights,
    /// `.` is empty, and #, x or * is a hole
    board: Option<OsString>,

    /// Reach this board, instead of swapping the colours
    #[arg(long, value_name = "BOARD")]
    goal: Option<OsString>,

    /// Use another leaper, such as camel, king or leaper:1,4
    #[arg(long, default_value = "knight")]
    piece: Piece,

    /// The colours take turns, White first
    #[arg(long)]
    alternate: bool,

    /// One knight's run of hops counts as one move
    #[arg(long)]
    plays: bool,

    /// Also count the optimal solutions
    #[arg(long)]
    count: bool,

    #[command(flatten)]
    limits: Limits,

    /// Write the knight graph with the pieces on it, to a FILE that ends in .dot, .gv or .svg
    #[arg(long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(GraphFile::new))]
    graph: Option<GraphFile>,

    #[command(flatten)]
    reading: ReadArgs,

    #[command(flatten)]
    picture: PictureArgs,
}

/// Where to write the graph, and how.
#[derive(Clone, Debug)]
struct GraphFile {
    path: PathBuf,
    write: fn(&Setup) -> String,
}

impl GraphFile {
    fn new(path: PathBuf) -> Result<Self, &'static str> {
        let ending = path.extension().and_then(OsStr::to_str).unwrap_or("");
        let write = match ending.to_ascii_lowercase().as_str() {
            "dot" | "gv" => Setup::graph_dot,
            "svg" => Setup::graph_svg,
            _ => return Err("the name must end in .dot, .gv or .svg"),
        };
        Ok(Self { path, write })
    }
}

impl Args {
    pub(crate) fn run(self, output: &mut Output) -> Result<Outcome> {
        let open_goal = |goal: OsString| board_input::open(Some(&goal));
        let request = exchange::Request {
            board: board_input::open(self.board.as_deref())?,
            goal: self.goal.map(open_goal).transpose()?,
            piece: Spelt(self.piece),
            alternate: self.alternate,
            plays: self.plays,
            count: self.count,
            reading: self.reading.options(),
        };
        let control = self.limits.control();
        let setup = Setup::read(&request, &control)?;
        // The graph needs no answer, and is most wanted when the search finds none.
        if let Some(GraphFile { path, write }) = &self.graph {
            file::write_whole(path, write(&setup).as_bytes())?;
        }
        let answer = exchange::solve(setup, &request, &control)?;
        output.print(&answer)?;
        self.picture.show(output, &answer)?;
        Ok(Outcome::Answered)
    }
}
