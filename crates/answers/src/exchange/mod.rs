//! Guarini's puzzle and its family: the fewest moves that swap the two colours.

mod answer;
mod graph;
mod request;
mod setup;
mod solve;
mod unfolded;

pub use self::request::{GraphFormat, Request};
pub use self::unfolded::Unfold;
