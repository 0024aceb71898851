#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

mod draw;
mod grid;
mod notation;
mod read;
mod source;

pub use draw::{
    Animation, DrawError, Figure, Mark, Network, Picture, Shape, Sheet, TextStyle, Vertex,
};
pub use grid::{Grid, Layer};
pub use notation::{Notation, SquareError};
#[doc(hidden)]
pub use read::Choice;
pub use read::{
    Form, MAX_LISTED_SQUARES, Note, ReadError, ReadErrorKind, Reader, SquareList, read_squares,
};
pub use source::Place;
