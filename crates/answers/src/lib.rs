#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod capture;
pub mod counting;
pub mod dominate;
pub mod draw;
pub mod exchange;
pub mod exercise;
pub mod fen;
pub mod formula;
pub mod graph;
pub mod identify;
pub mod moves;
pub mod perft;
pub mod pgn;
pub mod place;
pub mod placing;
pub mod position;
pub mod safe;
pub mod tour;

mod answer;
mod army;
mod ask;
mod budget;
mod bytes;
mod drawing;
mod error;
mod given;
mod input;
mod marks;
mod phrase;
mod placed;
mod range;
mod reading;
mod series;
mod size;
mod spelt;
mod squares;
mod standing;
mod table;
mod term;

pub use answer::{Answer, Note};
pub use ask::{Line, Part, ask, ask_pgn, is_question, parse_request};
pub use bytes::parse_bytes;
pub use drawing::{Draw, Drawing, color_name};
pub use error::{Error, ErrorKind, Place, Result};
pub use guarini_search::{Control, bytes};
pub use input::Input;
pub use phrase::{Phrase, Setting};
pub use placed::{Gallery, Placed};
pub use range::Range;
pub use reading::ReadOptions;
pub use size::{Size, Sizes, parse_number};
pub use spelt::Spelt;
pub use table::{Table, TableFormat};
pub use term::Term;
