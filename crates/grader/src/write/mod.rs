//! Reports as text, tables, pictures and the formats of other programs.

mod drawing;
mod expected;
mod explain;
mod feedback;
mod gradescope;
mod json;
mod junit;
mod literal;
pub(crate) mod table;
mod text;

pub use drawing::sheet;
pub(crate) use feedback::summary;
pub use feedback::{feedback, feedback_zip};
pub use gradescope::gradescope;
pub use json::json;
pub use junit::junit;
pub use table::{aligned, csv};
pub use text::Full;
