//! Boards as text and SVG.

mod animation;
mod canvas;
mod figure;
mod layout;
mod lines;
mod network;
mod picture;
mod shapes;
mod sheet;
mod svg;
mod text;

pub use animation::Animation;
pub use figure::Figure;
pub use network::{Network, Vertex};
pub use picture::{DrawError, Mark, Picture};
pub use shapes::Shape;
pub use sheet::Sheet;
pub use text::TextStyle;
