//! Tours as they are asked about.

use guarini_attacks::Piece;
use guarini_tours::Symmetric;
use serde::{Deserialize, Serialize};

use super::found::kind;
use crate::{BoardOptions, Input, ReadOptions, Spelt, Writing};

/// A piece, its boards, and what to say of its tours.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct Request {
    /// The piece: a name such as king, or leaper:1,4 or knight+wazir [default: knight]
    #[cfg_attr(feature = "clap", arg(long))]
    pub piece: Option<Spelt<Piece>>,
    /// The boards. A tour to check may give its own.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub boards: BoardOptions,
    /// How to read `board` and `check`. With both, the form and the skipped lines are the board's.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub reading: ReadOptions,
    /// Let the tour end anywhere, not only a move from its start
    #[cfg_attr(feature = "clap", arg(long))]
    pub open: bool,
    /// The first square: c3, or row,column counted from 1 at the top left
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARE"))]
    pub from: Option<String>,
    /// The last square, which makes the tour open unless it is the first too
    #[cfg_attr(feature = "clap", arg(long, value_name = "SQUARE"))]
    pub to: Option<String>,
    /// Count row,column from 0
    #[cfg_attr(feature = "clap", arg(long))]
    pub zero_based: bool,
    /// Print the number of tours
    #[cfg_attr(feature = "clap", arg(long))]
    pub count: bool,
    /// Count a tour and its reverse as two
    #[cfg_attr(feature = "clap", arg(long))]
    pub directed: bool,
    /// Count tours as one if a symmetry of the board maps one to the other
    #[cfg_attr(feature = "clap", arg(long))]
    pub distinct: bool,
    /// Keep only the tours that MAP leaves unchanged: half-turn, quarter-turn, left-right, top-bottom or diagonal
    #[cfg_attr(feature = "clap", arg(long, value_name = "MAP"))]
    pub symmetric: Option<Spelt<Symmetric>>,
    /// Print the tours, one a line
    #[cfg_attr(feature = "clap", arg(long))]
    pub list: bool,
    /// List at most N tours
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::parse_number))]
    pub limit: Option<u64>,
    /// How to write the counts.
    #[serde(flatten)]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub writing: Writing,
    /// Say whether FILE, a numbered board or a list of squares, is a tour; - is stdin
    #[cfg_attr(feature = "clap", arg(long, value_name = "FILE", value_hint = clap::ValueHint::AnyPath))]
    pub check: Option<Input>,
    /// Whether the front wants a picture, which for a count is of one tour.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub draws: bool,
}

impl Request {
    /// Such as `closed knight's tours`.
    pub(crate) fn noun(&self) -> String {
        kind(&self.piece(), !self.open) + "s"
    }

    pub(crate) fn piece(&self) -> Piece {
        self.piece.as_deref().cloned().unwrap_or_else(Piece::knight)
    }
}
