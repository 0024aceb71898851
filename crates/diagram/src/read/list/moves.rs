//! What only the list of a tour has: numbered moves, links between squares, and a remark below.

use super::List;
use crate::notation::whole_number;
use crate::read::cell::is_one_of;
use crate::read::words::{is_name, may_hold_a_square, words};
use crate::read::{Malformed, ReadError, Result, Span};
use crate::source::offset;

pub(super) const LINKS: [char; 3] = ['-', '>', '→'];

#[derive(Default)]
pub(super) struct Moves {
    last_number: Option<usize>,
    /// Whether a link led to the last square.
    was_linked: bool,
    /// Whether a run of links starts with the square that ended the last, as in `a1-c2 c2-a3`.
    repeats_squares: Option<bool>,
    /// The refusal for any square that follows a remark.
    pub(super) after_remark: Option<ReadError>,
}

impl List<'_> {
    /// Reads `label? (number | name | link)*`, or else a numbered line of pairs.
    pub(super) fn read_moves(&mut self, line: Span<'_>) -> Result<()> {
        let text = line.text;
        let parts = words(text).flat_map(|word| word.split(LINKS).flat_map(|part| part.split('.')));
        let parts =
            parts.filter(|part| !part.is_empty() && !is_one_of(part, "move step square from to"));
        if !parts.clone().any(is_name) {
            if let Some((label, rest)) = text.split_once([':', '.'])
                && may_hold_a_square(rest)
                && rest.starts_with([' ', '\t', '(', '['])
                && let Some(number) = words(label).last()
            {
                self.count_move(line.with(number))?;
            }
            return self.weigh_groups(line);
        }
        let label = text
            .find([':', '='])
            .filter(|&end| !text[..end].contains(char::is_numeric));
        let mut last_end = None;
        for part in parts.filter(|part| offset(text, part) >= label.unwrap_or(0)) {
            if whole_number(part).is_some() {
                self.count_move(line.with(part))?;
                continue;
            }
            let start = offset(text, part);
            let between = &text[last_end.unwrap_or(start)..start];
            self.add_name(line.with(part))?;
            self.join(
                line.with(part),
                between.contains(LINKS) || between.trim() == "to",
            )?;
            last_end = Some(start + part.len());
        }
        Ok(())
    }

    /// The numbers of a tour's moves must agree with their order.
    pub(super) fn count_move(&mut self, at: Span<'_>) -> Result<()> {
        let (Some(moves), Some(number)) = (&mut self.moves, whole_number(at.text)) else {
            return Ok(());
        };
        match moves.last_number.replace(number) {
            Some(last) if last.checked_add(1) == Some(number) => Ok(()),
            None if number <= 1 => Ok(()),
            _ => at.refuse(Malformed, "this number does not count the moves"),
        }
    }

    /// Drops the last square, if it only says where the next move starts.
    fn join(&mut self, at: Span<'_>, is_linked: bool) -> Result<()> {
        let (Some(moves), squares) = (&mut self.moves, &mut self.found.squares) else {
            return Ok(());
        };
        if std::mem::replace(&mut moves.was_linked, is_linked) && !is_linked {
            let repeats = matches!(squares[..], [.., end, start] if end == start);
            if *moves.repeats_squares.get_or_insert(repeats) != repeats {
                let cause = "some moves start where the last one ended, and some do not";
                return at.refuse(Malformed, cause);
            }
            squares.truncate(squares.len() - usize::from(repeats));
            self.names -= usize::from(repeats);
        }
        Ok(())
    }
}
