//! What `place` and `dominate` do to a request before they ask it.

use guarini_answers::{BoardOptions, census};

use crate::error::{Error, Result};
use crate::output::Output;
use crate::picture::PictureArgs;
use crate::printer::Printer;
use crate::{board_input, input};

/// Opens the drawn board, and says in the request whether a picture is wanted.
pub(crate) fn prepare<'a>(
    boards: &mut BoardOptions,
    options: &mut census::Options,
    picture: PictureArgs,
    output: &'a mut Output,
) -> Result<Printer<'a>> {
    if options.format.is_some() && output.is_json() {
        return Err(Error::new("give --format or --json, not both"));
    }
    input::resolve(&mut boards.board, board_input::open)?;
    options.draws = picture.is_wanted();
    if options.limit == Some(0) {
        return Ok(Printer::plain(output));
    }
    Ok(Printer::new(output, picture))
}
