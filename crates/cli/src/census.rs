//! What `place` and `dominate` do to a request before they ask it.

use guarini_answers::{BoardOptions, Writing, census};

use crate::{Error, Output, PictureArgs, Printer, Result, board_input, input};

/// Refuses a table where JSON is wanted.
pub(crate) fn check_format(writing: &Writing, output: &Output) -> Result<()> {
    if writing.is_table() && output.is_json() {
        return Err(Error::new("give --format or --json, not both"));
    }
    Ok(())
}

/// Opens the drawn board, and says in the request whether a picture is wanted.
pub(crate) fn prepare<'a>(
    boards: &mut BoardOptions,
    options: &mut census::Options,
    writing: &Writing,
    picture: PictureArgs,
    output: &'a mut Output,
) -> Result<Printer<'a>> {
    check_format(writing, output)?;
    input::resolve(&mut boards.board, board_input::open)?;
    options.draws = picture.is_wanted();
    if options.limit == Some(0) {
        return Ok(Printer::plain(output));
    }
    Ok(Printer::new(output, picture))
}
