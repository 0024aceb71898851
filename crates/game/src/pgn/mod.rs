//! Portable Game Notation, read forgivingly and written strictly.
//!
//! A [`Reader`] cuts a stream into [`GameText`]s. Each can be [checked](GameText::check), which
//! gives a [`Report`], or kept whole as a [`Record`], which prints as clean PGN.
//!
//! ```
//! use guarini_game::pgn::Reader;
//!
//! let text = "1.e4 e5 2.♘f3! (2.f4) 1-0  1.d4 d5 2.Ke3 *";
//! let games = Reader::new(text.as_bytes()).collect::<Result<Vec<_>, _>>()?;
//!
//! let clean = games[0].record()?.to_string();
//! assert!(clean.ends_with("1. e4 e5 2. Nf3 $1 (2. f4) 1-0\n"));
//!
//! let report = games[1].check();
//! assert_eq!(report.plies(), 2);
//! assert_eq!(report.faults()[0].site().numbered_move().unwrap(), "2. Ke3");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod audit;
mod comment;
mod ending;
mod fault;
mod game_text;
mod header;
mod letters;
mod line;
mod movetext;
mod nag;
mod numbering;
mod place;
mod reader;
mod record;
mod replay;
mod report;
mod result;
mod scan;
mod screen;
mod site;
mod source;
mod tags;
mod variant;
mod warning;
mod word;
mod write;

pub use audit::{Finding, FindingKind};
pub use comment::Comment;
pub use fault::{Fault, FaultKind};
pub use game_text::GameText;
pub use guarini_text::Encoding;
pub use letters::{Letters, ParseLettersError};
pub use line::{Annotation, Line, Ply};
pub use nag::Nag;
pub use place::Place;
pub use reader::Reader;
pub use record::Record;
pub use report::Report;
pub use result::GameResult;
pub use site::{Remark, Site};
pub use tags::Tags;
pub use warning::{Warning, WarningKind};

/// The most text that one game may have: 16 MiB.
pub const MAX_GAME_BYTES: usize = 16 << 20;

/// How deep variations may nest.
pub const MAX_VARIATION_DEPTH: usize = 256;

/// The most tags that one game may have.
pub const MAX_TAGS: usize = 1000;
