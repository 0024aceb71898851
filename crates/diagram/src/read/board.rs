//! Reads a board, by the steps that [`super`] lists.

use std::io::Read;

use guarini_core::Board;

use super::error::dimensions;
use super::rows::{self, Container};
use super::verdict::Trial;
use super::{ReadError, Reader, Result, Size, grammar, heading};
use crate::Grid;
use crate::source::Lines;

impl Reader {
    /// As [`read`](Self::read), from a string.
    pub fn parse(&self, text: &str) -> Result<Grid> {
        self.encoding(None).read(text.as_bytes())
    }

    /// Reads a board. The input needs no buffer, and a large board with a row a line takes little
    /// more memory than a bit a square for each mark.
    ///
    /// # Errors
    /// Unless the input is exactly one board of the shape asked for.
    pub fn read(&self, input: impl Read) -> Result<Grid> {
        self.read_grid(input).map_err(ReadError::or_not_text)
    }

    fn read_grid(&self, input: impl Read) -> Result<Grid> {
        check_limit(self.size)?;
        let mut input = Lines::new(input, self.encoding);
        let mut head = input.head(self.skip_lines)?;
        let (container, start) = rows::find(&head.text, self.form);
        if container != Container::Lines {
            input.read_to_end(&mut head)?;
        }
        let mut lines = rows::cut(head.span(), container, start)?;
        let stated = heading::take_size(&mut lines);
        check_limit(stated)?;
        let layouts = grammar::layouts(&mut lines, container, self)?;
        let trial = Trial {
            reader: *self,
            lines: &lines,
            stated,
        };
        if head.is_whole {
            trial.judge(&layouts)
        } else {
            trial.judge_stream(&layouts, &mut input)
        }
    }
}

fn check_limit(size: Option<Size>) -> Result<()> {
    let (size, limit) = (size.unwrap_or_default(), Board::MAX_SIDE);
    if size.0.max(size.1) > limit {
        let size = dimensions(size);
        let cause = format!("{size} is past the limit of {limit} a side for a grid");
        return Err(ReadError::too_large(cause));
    }
    Ok(())
}
