//! Games as they are asked about.

use guarini_game::pgn::Letters;
use serde::{Deserialize, Serialize};

use crate::{EncodingArg, Input, Spelt};

/// Games, and what to do besides checking them.
#[derive(Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(deny_unknown_fields)]
pub struct Request {
    /// The PGN. A stream may be compressed. The command asks once for each of its files.
    #[cfg_attr(feature = "clap", arg(skip = String::new()))]
    pub games: Input,
    /// Write the legal games to stdout as clean PGN in UTF-8
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub export: bool,
    /// Export a game with a bad move too, with the rest of that line as a comment
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub keep_broken: bool,
    /// The piece letters: de, fr, es, it, nl or hu, or five for the king, queen, rook, bishop and
    /// knight, such as KDTLS [default: en]
    #[cfg_attr(feature = "clap", arg(long))]
    pub letters: Option<Spelt<Letters>>,
    /// List the games won without mate by a side that could not have mated, and those played on
    /// in a dead position
    #[serde(default)]
    #[cfg_attr(feature = "clap", arg(long))]
    pub audit: bool,
    /// The positions that each search for a mate may visit.
    #[cfg_attr(feature = "clap", arg(long, value_name = "NODES", help = crate::budget::help()))]
    pub budget: Option<u32>,
    /// The encoding of a stream.
    #[serde(default, rename = "encoding")]
    #[cfg_attr(feature = "clap", command(flatten))]
    pub text: EncodingArg,
    /// Whether the front shows no tags, so that one which is not text does no harm.
    #[serde(skip)]
    #[cfg_attr(feature = "clap", arg(skip))]
    pub hides_tags: bool,
}
