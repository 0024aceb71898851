//! What stands above a list: a header, a size, a count, titles.

use super::entries::half_a_square;
use super::words::{is_name, is_number, may_hold_a_square, without_comment, words};
use super::{List, table::Header};
use crate::notation::whole_number;
use crate::read::{Ambiguous, Choice, Malformed, Note, ReadError, Result, Role, Span};
use crate::read::{cell::SEPARATORS, labels, nested::OPENERS, role::stated_size};

impl<'a> List<'a> {
    /// Takes a line as part of the heading, if it is.
    pub(super) fn read_heading(&mut self, whole: Span<'a>, below: &[Span<'a>]) -> bool {
        let line = whole.with(without_comment(whole.text).trim());
        let (text, heads_numbers) = (line.text, has_names_above_numbers(line.text, below));
        let is_header = is_verbal(text) && text.contains(SEPARATORS)
            || heads_numbers && self.reader.skip_lines.is_none() && numbers_fields(text);
        if let Some(header) = Header::of(whole) {
            self.header = Some(header);
        } else if is_markup(text) || self.is_row_of_table(line) {
            return false;
        } else if self.count.is_none() && !self.follows_bracket && whole_number(text).is_some() {
            self.count = Some(line);
        } else if is_header {
            let what = "a header that is not understood, so each square is read as row,column";
            self.set_aside(line, what);
            self.title = Some(line);
        } else if !is_title(text) {
            self.opening = Some((line, heads_numbers));
            return false;
        } else if stated_size(text) != Some(self.notation.size()) {
            self.set_aside(whole, "a title");
            self.title = Some(line);
        }
        true
    }

    /// Under a header, `1,NaN,25` is a bad row and no title.
    fn is_row_of_table(&self, line: Span<'_>) -> bool {
        self.fields(line).is_some()
            && line.text.contains(SEPARATORS)
            && words(line.text).any(is_number)
    }

    /// Holds the heading to the whole list, and weighs whether the first line belongs to it too.
    pub(super) fn check_heading(&mut self) -> Result<()> {
        let (length, size @ (rows, _)) = (self.found.squares.len(), self.notation.size());
        let is_wrong = |n: &Span<'_>| n.text.parse() != Ok(length) && n.text.parse() != Ok(rows);
        if let Some((_, number)) = &self.half {
            return Err(half_a_square(number));
        } else if let Some(count) = self.count.filter(is_wrong) {
            return Err(half_a_square(count.text).at(count));
        } else if let Some(title) = self.title.filter(|_| length == 0 && self.header.is_none()) {
            return title.refuse(Malformed, "there is text, but no list of squares");
        }
        let is_open = self.header.is_none() && self.reader.skip_lines.is_none() && length > 1;
        let Some((line, heads_numbers)) = self.opening.filter(|_| is_open) else {
            return Ok(());
        };
        let numbers = stated_size(line.text).filter(|_| words(line.text).count() == 2);
        let readings = match numbers.unwrap_or_default() {
            pair if pair == (rows, length - 1) || pair == (length - 1, rows) => {
                "a square, or the side of the board and the number of pieces"
            }
            pair if pair == size => "a square, or the size of the board",
            _ if heads_numbers => "two squares, or a header",
            _ => return Ok(()),
        };
        let doubt = format!("line {}, {line}, is either {readings}", line.line());
        let choices = [line.line() - 1, line.line()].map(Choice::SkipLines);
        // On a large board, a square is seldom just these two numbers.
        if numbers == Some((rows, length - 1)) && rows >= 100 {
            return Err(ReadError::new(Ambiguous, doubt).at(line).choosing(&choices));
        }
        self.found.notes.push(Note::new(doubt, &choices));
        Ok(())
    }
}

/// Whether a line is two names, such as `x1,x2`, and the next squares are given without names.
fn has_names_above_numbers(line: &str, below: &[Span<'_>]) -> bool {
    let mut below = below.iter().map(|line| without_comment(line.text));
    words(line).count() == 2
        && words(line).all(is_name)
        && (below.find(|line| may_hold_a_square(line)))
            .is_some_and(|line| !words(line).any(is_name))
}

/// `V1,V2` numbers two fields, but `a1,a2` is likelier to name two squares.
fn numbers_fields(line: &str) -> bool {
    let is_on_chessboard = |name: &str| name.len() == 2 && ("a".."i").contains(&name);
    labels::count(words(line)).is_some() && !words(line).all(is_on_chessboard)
}

/// Whether a line is several words of letters alone.
fn is_verbal(line: &str) -> bool {
    words(line).count() > 1 && words(line).all(|word| word.chars().all(char::is_alphabetic))
}

/// Whether a line is all signs, a fence, or the opening of a list in code.
fn is_markup(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) || line.starts_with('`') || line.ends_with(OPENERS)
}

/// Whether a line is words or a size, with no square among them.
fn is_title(line: &str) -> bool {
    let is_size = line.contains(char::is_alphabetic) && stated_size(line).is_some();
    // The `A3` of `Exercise A3: queens` is no square.
    let has_subject =
        (line.split_once(": ")).is_some_and(|(_, rest)| !rest.contains(char::is_numeric));
    (is_verbal(line) || is_size || Role::of(line) == Role::Prose)
        && (has_subject || !may_hold_a_square(line))
}
