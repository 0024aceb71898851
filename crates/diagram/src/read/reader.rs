use std::io::Read;

use guarini_core::Board;
use guarini_text::Encoding;

use super::assembler::Assembler;
use super::error::dimensions;
use super::grammar::Text;
use super::rows::{self, Container};
use super::sample::Sample;
use super::{Ambiguous, Choice, Form, Layout, Malformed, ReadError, Result, WrongSize};
use super::{Size, heading, verdict};
use crate::Grid;
use crate::source::Lines;

/// Reads a [`Grid`] from text in any of the usual forms. It names what it does not read in
/// [`Grid::notes`], and warns or refuses rather than guess.
///
/// ```
/// # use guarini_diagram::{ReadErrorKind, Reader};
/// let reader = Reader::new().square(true);
/// let grid = reader.parse("Q../.../.Q.")?;
/// assert_eq!(grid.get(2, 1), Some("Q"));
/// assert_eq!(reader.parse("Q2/3/1Q1")?, grid);
/// assert_eq!(reader.parse("Two queens\nQ,,\n,,\n,Q,")?, grid);
///
/// let error = reader.parse("Q..\n...").unwrap_err();
/// assert_eq!(error.kind(), ReadErrorKind::NotSquare);
/// assert_eq!(error.suggested_sizes(), [(2, 3)]);
/// # Ok::<(), guarini_diagram::ReadError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reader {
    size: Option<Size>,
    is_square: bool,
    spaces_are_squares: bool,
    max_squares: Option<u64>,
    pub(super) form: Option<Form>,
    pub(super) skip_lines: Option<usize>,
    pub(super) encoding: Option<Encoding>,
}

impl Reader {
    /// A reader of any rectangle.
    pub fn new() -> Self {
        Self::default()
    }

    /// Refuses a board that is not square, so that a lost row is noticed. A [`size`](Self::size)
    /// overrides this.
    #[must_use]
    pub fn square(mut self, square: bool) -> Self {
        self.is_square = square;
        self
    }

    /// Refuses a board of any other size.
    #[must_use]
    pub fn size(mut self, rows: usize, columns: usize) -> Self {
        self.size = Some((rows, columns));
        self
    }

    /// Takes a space for an empty square, on a board that has no other way of writing one. Given
    /// a [`size`](Self::size), its rows may have lost their trailing spaces.
    #[must_use]
    pub fn spaces_are_squares(mut self, spaces_are_squares: bool) -> Self {
        self.spaces_are_squares = spaces_are_squares;
        self
    }

    /// Reads this form and no other.
    #[must_use]
    pub fn form(self, form: Option<Form>) -> Self {
        Self { form, ..self }
    }

    /// Passes over so many lines. The first line after them that can be a row, or a square, is one.
    #[must_use]
    pub fn skip_lines(self, skip_lines: Option<usize>) -> Self {
        Self { skip_lines, ..self }
    }

    /// Names the encoding of bytes that have no byte order mark.
    #[doc(hidden)]
    #[must_use]
    pub fn encoding(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    /// Refuses a larger board before it is built: a few digits of FEN can stand for a long row.
    #[doc(hidden)]
    #[must_use]
    pub fn max_squares(self, max_squares: Option<u64>) -> Self {
        Self {
            max_squares,
            ..self
        }
    }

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
        check_limit(self.size)?;
        let mut input = Lines::new(input, self.encoding)?;
        let mut head = input.head(self.skip_lines)?;
        let (container, start) = rows::find(&head.text, self.form);
        while container != Container::Lines && !head.is_whole {
            input.extend(&mut head)?;
        }
        let mut lines = rows::cut(head.span(), container, start)?;
        // Only a line of its own can give the size.
        let own_lines = lines.partition_point(|line| line.span.is_line());
        let stated = heading::take_size(&mut lines[..own_lines]);
        check_limit(stated)?;
        let sample = Sample::of(&lines).ok_or_else(ReadError::no_board)?;
        heading::take_titles(&mut lines, &sample.plain, self.skip_lines.is_some());
        let mut layouts = self.layouts(&Text {
            sample,
            lines: &lines,
            container,
            spaces_are_squares: self.spaces_are_squares,
        })?;
        // A long text is not held, so its first rows alone decide how it is read.
        layouts.truncate(if head.is_whole { layouts.len() } else { 1 });

        let wanted = verdict::Wanted {
            is_sized: self.size.or(stated).is_some(),
            is_square: self.is_square && self.size.is_none(),
        };
        verdict::choose(&layouts, wanted, |layout, size| {
            let size = size.or(self.size);
            let mut assembler =
                Assembler::new(layout, size.or(stated), self.is_square, self.max_squares)?;
            for line in &lines {
                assembler.push(line.span, Some(line.role))?;
            }
            while !head.is_whole
                && let Some(line) = input.next()?
            {
                assembler.push(line, None)?;
            }
            let mut grid = assembler.finish()?;
            grid.notes.extend(input.note());
            check_size(grid.size(), size, stated).map(|()| grid)
        })
    }

    /// The ways to read the rows that the stated form and start, if any, allow.
    fn layouts(&self, text: &Text<'_>) -> Result<Vec<Layout>> {
        let mut layouts = text.layouts(self.form);
        if let Some(form) = self.form.filter(|_| layouts.is_empty()) {
            let cause = format!("this is not a board in the form `{form}`");
            return Err(ReadError::new(Malformed, cause));
        }
        if let (None, [",0,1", first, second]) = (self.form, &text.sample.written[..])
            && (first.starts_with("0,") && second.starts_with("1,"))
        {
            let cause = "this is either a 2x2 board with labels or a 3x3 board with a blank cell";
            let choice = Choice::Form(Form::Delimited);
            return Err(ReadError::new(Ambiguous, cause).choosing(&[choice]));
        }
        if self.skip_lines.is_none() && text.container == Container::Lines {
            heading::vary_start(text.lines, &mut layouts);
        }
        Ok(layouts)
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

fn check_size(found: Size, asked: Option<Size>, stated: Option<Size>) -> Result<()> {
    let (whose, size) = match (asked, stated) {
        (Some(asked), _) if asked != found => ("asked for", asked),
        // Some write the width first.
        (_, Some(size)) if size != found && size != (found.1, found.0) => ("above it", size),
        _ => return Ok(()),
    };
    let (found, size) = (dimensions(found), dimensions(size));
    let cause = format!("the board has {found}, but the size {whose} is {size}");
    Err(ReadError::new(WrongSize, cause))
}
