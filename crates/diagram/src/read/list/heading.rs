//! What stands above a list: a header, a size, a count, titles.

use guarini_attacks::Piece;

use super::entries::half_a_square;
use super::{List, table::Header};
use crate::notation::whole_number;
use crate::read::aside::{TITLE, is_either_way, split_sizes};
use crate::read::cell::{SEPARATORS, is_one_of};
use crate::read::words::{Field, is_name, is_number, may_hold_a_square, without_comment, words};
use crate::read::{Choice, Malformed, ReadError, Result, Role, Size, Span};
use crate::read::{ZeroInList, nested::OPENERS, role::stated_size};

impl<'a> List<'a> {
    /// Reads a line that is part of the heading, or else opens the list.
    pub(super) fn read_heading(
        &mut self,
        whole: Span<'a>,
        below: impl Iterator<Item = Span<'a>> + Clone,
    ) -> Result<()> {
        let line = whole.with(without_comment(whole.text).trim());
        let text = line.text;
        let heads_numbers = || self.header.is_none() && starts_with_numbers(below.clone());
        let skip = [Choice::SkipLines(line.line())];
        if let Some(header) = Header::of(whole) {
            self.header = Some(header);
        } else if is_names(text) && self.reader.skip_lines.is_none() && heads_numbers() {
            return Err(either(line, "part of the list, or a heading"));
        } else if may_name_two_fields(whole.text) && heads_numbers() {
            let cause = format!(
                "the header {whole} does not say whether the row or the column comes first"
            );
            return Err(whole.doubt(cause, &skip));
        } else if let Some(fault) = self.other_convention(whole).filter(|_| heads_numbers()) {
            return Err(fault);
        } else if is_markup(text) || self.is_row_of_table(line) {
            self.read_line(whole)?;
        } else if self.count.is_none() && !self.follows_bracket && whole_number(text).is_some() {
            self.count = Some(line);
        } else if !is_title(text) {
            self.opening = Some(line);
            // It may be a title that names a square.
            let is_prose = Role::of(text) == Role::Prose && self.header.is_none();
            self.read_line(whole).map_err(|fault| match fault.kind() {
                Malformed if is_prose => fault.choosing(&skip),
                _ => fault,
            })?;
        } else if stated_size(text) != Some(self.notation.size()) {
            self.asides.weigh(line, TITLE);
            self.read_line(whole.with(&whole.text[without_comment(whole.text).len()..]))?;
            self.title = Some(line);
        }
        Ok(())
    }

    /// The refusal for a title or a comment that may put the column first, or count from 0.
    fn other_convention(&self, line: Span<'_>) -> Option<ReadError> {
        let text = line.text.to_lowercase();
        let is_zero_based = ["0-", "zero-", "zero "].into_iter().any(|zero| {
            text.contains(&format!("{zero}based")) || text.contains(&format!("{zero}index"))
        });
        let is_column_first = words(&text)
            .zip(words(&text).skip(1))
            .any(|(word, next)| Field::axis(word) == Some(Field::Column) && next == "first");
        let fault = if self.reader.skips_extras || may_hold_a_square(&text) {
            return None;
        } else if is_zero_based && self.notation != self.notation.zero_based(true) {
            ReadError::new(ZeroInList, format!("{line} speaks of counting from 0"))
        } else if is_column_first {
            let cause = format!("{line} may put the column first; a header `column,row` says so");
            line.doubt(cause, &[Choice::SkipLines(line.line())])
        } else {
            return None;
        };
        Some(fault.at(line))
    }

    /// Under a header, `1,NaN,25` is a bad row and no title.
    fn is_row_of_table(&self, line: Span<'_>) -> bool {
        self.fields(line).is_some()
            && line.text.contains(SEPARATORS)
            && words(line.text).any(|word| is_number(word) || is_name(word))
    }

    /// Holds the heading to the whole list, and weighs whether the first line belongs to it too.
    pub(super) fn check_heading(&self, size @ (rows, columns): Size) -> Result<()> {
        let (length, is_tour) = (self.found.squares.len(), self.moves.is_some());
        // A tour may count its moves instead of its squares.
        let counts = [rows, length, length - usize::from(is_tour)];
        let is_wrong = |count: &Span<'_>| !count.text.parse().is_ok_and(|n| counts.contains(&n));
        if let Some((_, number)) = &self.half {
            return Err(half_a_square(number));
        } else if let Some(count) = self.count.filter(is_wrong) {
            return Err(half_a_square(count.text).at(count));
        } else if let Some(title) = self.title.filter(|_| length == 0 && self.header.is_none()) {
            return title.refuse(Malformed, "there is text, but no list of squares");
        }
        // A tour that fills its board has no line to spare.
        let is_full = is_tour && rows.checked_mul(columns) == Some(length);
        let is_open = self.header.is_none() && self.reader.skip_lines.is_none() && length > 1;
        let is_pair = |line: &Span<'_>| words(line.text).count() == 2;
        let Some(line) = self.opening.filter(is_pair).filter(|_| is_open && !is_full) else {
            return Ok(());
        };
        match stated_size(line.text) {
            Some(pair) if is_either_way(pair, size) => {
                Err(either(line, "a square, or the size of the board"))
            }
            Some(pair) if is_either_way(pair, (rows, length - 1)) => Err(either(
                line,
                "a square, or the side of the board and the number of pieces",
            )),
            _ => Ok(()),
        }
    }
}

/// Refuses a first line that has two `readings`.
fn either(line: Span<'_>, readings: &str) -> ReadError {
    let cause = format!("line {}, {line}, is either {readings}", line.line());
    let choices = [line.line() - 1, line.line()].map(Choice::SkipLines);
    line.doubt(cause, &choices)
}

/// Whether the first of the `lines` that says anything has several numbers, and nothing else.
fn starts_with_numbers<'a>(lines: impl Iterator<Item = Span<'a>>) -> bool {
    let mut lines = lines.map(|line| without_comment(line.text));
    let first = lines
        .find(|line| line.contains(char::is_alphanumeric))
        .unwrap_or("");
    let mut words = words(first).filter(|word| word.contains(char::is_alphanumeric));
    words.clone().nth(1).is_some() && words.all(is_number)
}

/// Whether a line is only such words as `Q1` or `x1,y1`.
fn is_names(line: &str) -> bool {
    words(line).next().is_some() && words(line).all(is_name)
}

/// Whether a line is cut into fields, or is two words that read as no title does.
fn may_name_two_fields(line: &str) -> bool {
    let is_subject = |word: &str| {
        word.len() > 1 && word.parse::<Piece>().is_ok()
            || is_one_of(word, "my board list squares pieces tour")
    };
    if words(line).any(is_number) || is_names(line) {
        return false;
    }
    // Such fields as `first index, second index` have a word in common.
    if let Some((left, right)) = line.split_once(SEPARATORS)
        && (words(left).count(), words(right).count()) == (2, 2)
        && words(left)
            .zip(words(right))
            .any(|(one, other)| one == other)
    {
        return true;
    } else if words(line).any(is_subject) {
        return false;
    }
    let fields = line
        .split(SEPARATORS)
        .filter(|field| field.contains(char::is_alphabetic));
    let is_cut = fields.count() > 1 && !line.contains(", ");
    let mut words = words(line);
    match (words.next(), words.next(), words.next()) {
        (Some(first), Some(second), None) if first.starts_with(char::is_alphabetic) => {
            let is_sentence =
                first.starts_with(char::is_uppercase) && second.starts_with(char::is_lowercase);
            !line.contains([':', '=']) && (is_cut || !is_sentence && split_sizes(line).0.is_empty())
        }
        _ => is_cut,
    }
}

/// Whether a line is all signs, a fence, or the opening of a list in code.
fn is_markup(line: &str) -> bool {
    !line.contains(char::is_alphanumeric) || line.starts_with('`') || line.ends_with(OPENERS)
}

/// Whether a line is words or a size, with no square among them.
pub(super) fn is_title(line: &str) -> bool {
    let is_size = line.contains(char::is_alphabetic) && stated_size(line).is_some();
    let is_verbal =
        words(line).count() > 1 && words(line).all(|word| word.chars().all(char::is_alphabetic));
    // The `A3` of `Exercise A3: queens` is no square.
    let has_subject = line.split_once(": ").is_some_and(|(subject, rest)| {
        matches!(words(subject).take(3).collect::<Vec<_>>()[..], [word, code]
            if !word.contains(char::is_numeric) && code.starts_with(char::is_uppercase))
            && !rest.contains(char::is_numeric)
    });
    let is_wordy = is_verbal || is_size || Role::of(line) == Role::Prose;
    is_wordy
        && (has_subject
            || !may_hold_a_square(line)
            || line.len() < 200 && !may_hold_a_square(&split_sizes(line).1))
}
