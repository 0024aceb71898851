//! Reads boards, lists of squares and tours, on one rule: a note is only for text that cannot
//! change the answer. Text that could is used or refused, and so are two fair readings.
//!
//! 1. `rows` cuts the text into pieces, each with a `role`.
//! 2. `heading` finds the size and the titles, and `sample` looks at the first rows.
//! 3. `grammar` has one grammar a form, which gives a `layout` for those rows or none.
//! 4. `assembler` holds every piece to one layout, which gives a reading or a fault.
//! 5. `verdict` compares the readings. Nothing else chooses between them.
//! 6. `aside` weighs the text that the chosen reading leaves out.

mod aside;
mod assembler;
mod board;
mod cell;
mod error;
mod form;
mod grammar;
mod heading;
mod labels;
mod layout;
mod list;
mod margins;
mod nested;
mod reader;
mod role;
mod rows;
mod sample;
mod tour;
mod verdict;
mod words;

pub(crate) use error::Result;
pub use error::{ReadError, ReadErrorKind};
pub use form::{Choice, Form};
pub use list::{MAX_LISTED_SQUARES, SquareList};
pub use reader::Reader;
pub use tour::Tour;
use {ReadErrorKind::*, cell::Cell, cell::Cut, layout::Layout, role::Line, role::Role};

use crate::source::Span;

/// Rows and columns.
type Size = (usize, usize);
