//! A puzzle as it is asked.

use guarini_attacks::Piece;
use serde::{Deserialize, Serialize};

use crate::{Input, ReadOptions, Spelt};

/// A puzzle, and what counts as a move in it.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// A file, `-` for stdin, or the board in quotes with `/` between rows. W and B are knights,
    /// `.` is empty, and #, x or * is a hole
    pub board: Option<Input>,
    /// Reach this board, instead of swapping the colours
    #[cfg_attr(feature = "clap", arg(long, value_name = "BOARD"))]
    pub goal: Option<Input>,
    /// Use another leaper, such as camel, king or leaper:1,4 [default: knight]
    #[cfg_attr(feature = "clap", arg(long))]
    pub piece: Option<Spelt<Piece>>,
    /// The colours take turns, White first
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub alternate: bool,
    /// One knight's run of hops counts as one move
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub plays: bool,
    /// Also count the optimal solutions
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub count: bool,
    /// How the boards are read.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub reading: ReadOptions,
    /// How the front wants the puzzle's graph, if it does.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub graph_format: Option<GraphFormat>,
}

/// A way to write a puzzle's graph.
#[derive(Clone, Copy, Debug)]
pub enum GraphFormat {
    /// For Graphviz.
    Dot,
    /// Laid out so that its cycles show.
    Svg,
}
