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
pub use read::{
    Choice, Form, MAX_LISTED_SQUARES, ReadError, ReadErrorKind, Reader, SquareList, Tour,
};
pub use source::Place;
