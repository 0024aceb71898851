//! Squares that no header explains: names, pairs of numbers and records, perhaps under a label.

use super::List;
use super::fields::UNREAD;
use super::moves::LINKS;
use crate::notation::excerpt;
use crate::read::nested::{CLOSERS, OPENERS};
use crate::read::words::Field::{self, Column, Row};
use crate::read::words::{is_name, is_number, may_hold_a_square, without_bullet, words};
use crate::read::{Ambiguous, Choice, Malformed, ReadError, Result, Span, cell::QUOTES};
use crate::source::offset;

impl List<'_> {
    /// Reads `(axis number | key: value | label: | number | name)*`. Two numbers make a square.
    pub(super) fn read_entries(&mut self, line: Span<'_>) -> Result<()> {
        let (text, carried) = (without_bullet(line.text), self.half.take());
        let end = |word: &str| offset(text, word).saturating_add(word.len());
        let between = |left, right| text.get(end(left)..offset(text, right));
        let mut half = carried.as_ref().map(|(axis, number)| (*axis, &**number));
        // The words that are not explained yet, and the last pair of bare numbers.
        let (mut strays, mut last_pair, mut is_record) = (Vec::new(), None, false);
        let mut words = words(text).peekable();
        while let Some(word) = words.next() {
            let (axis, rest) = (Field::axis(word), &text[end(word)..]);
            let keyed = words.next_if(|next| axis.is_some() && is_number(next));
            let value = rest.trim_start_matches(QUOTES).trim_start();
            if let (None, Some(value)) = (keyed, value.strip_prefix([':', '='])) {
                let start = offset(text, strays.drain(..).next().unwrap_or(word));
                let key = line.with(&text[start..end(word)]);
                let value = self.read_key(key, rest.starts_with('"'), value.trim_start())?;
                self.asides
                    .expect_sizes(line.with(&text[start..end(value)]), Choice::SkipExtras);
                while words.next_if(|word| end(word) <= end(value)).is_some() {}
                continue;
            }
            let Some(number) = keyed.or(is_number(word).then_some(word)) else {
                if word.contains(char::is_numeric) {
                    self.add_name(line.with(word))?;
                } else if !rest.starts_with("([")
                    && (self.moves.is_none() || !word.starts_with(LINKS))
                {
                    strays.push(word);
                }
                continue;
            };
            let at = line.with(number);
            if std::mem::replace(&mut is_record, keyed.is_some()) && keyed.is_none() {
                return at.refuse(Malformed, "this number has no key, though others have");
            }
            let Some((first_axis, first)) = half.take() else {
                half = Some((axis, number));
                continue;
            };
            let within = between(first, number).or(Some(","));
            let is_run = last_pair.is_some_and(|(last, within)| between(last, first) == within);
            let cause = "more than two numbers need a header, or brackets round each pair";
            match (first_axis, axis) {
                (Some(Row), Some(Column)) => self.add(at, self.pair(first, number))?,
                (Some(Column), Some(Row)) => self.add(at, self.pair(number, first))?,
                (None, None) if is_run => return line.with(first).refuse(Malformed, cause),
                (None, None) => self.add_in_order(line.with(first), (first, number))?,
                _ => return Err(half_a_square(first).at(line.with(first))),
            }
            last_pair = Some((number, within));
        }
        let stray = strays.first().map(|word| line.with(word));
        if is_record {
            stray.inspect(|&word| self.asides.name(word, UNREAD));
            self.pass_field("", &strays.join(" "), stray.unwrap_or(line))?;
        } else if let Some(word) = stray {
            self.add_name(word)?;
        }
        // A square may go on in the next line, but does not outlast its brackets.
        if let Some((axis, number)) = half {
            let is_alone = self.follows_bracket && text.trim().trim_end_matches(',') == number;
            if text.contains(CLOSERS) || axis.is_none() && !is_alone {
                return Err(half_a_square(number).at(line.with(number)));
            }
            self.half = Some((axis, number.to_owned()));
        }
        self.follows_bracket = text.trim_end().ends_with(OPENERS);
        Ok(())
    }

    /// Takes a key for an unread field, and gives its value; or else for the label of the list.
    fn read_key<'b>(&mut self, key: Span<'b>, is_quoted: bool, rest: &'b str) -> Result<&'b str> {
        let letters: String = key
            .text
            .to_lowercase()
            .matches(char::is_alphabetic)
            .collect();
        let is_key = is_quoted || !letters.is_empty() && !may_hold_a_square(key.text);
        let is_entry = letters == "square" || letters.is_empty();
        if let Some(value) = lone_value(rest).filter(|_| is_key && !is_entry) {
            self.asides.name(key, UNREAD);
            self.pass_field(key.text, value, key.with(value))?;
            return Ok(value);
        }
        // Numbers under `size:` are no square, and two labels would be two lists.
        let is_size = (["size", "shape", "dim"].iter()).any(|word| letters.contains(word));
        let is_label = is_entry || *self.label.get_or_insert(letters.clone()) == letters;
        if !is_key || !is_label || is_size {
            return key.refuse(
                Malformed,
                format!("{key} is not part of one list of squares"),
            );
        }
        Ok(&rest[..0])
    }

    /// Adds `c3` or `Qc3`. On a wide board `qc` is a file too, so letter cases must not mix there.
    pub(super) fn add_name(&mut self, name: Span<'_>) -> Result<()> {
        let (text, square) = (name.text, self.notation.parse_name(name.text));
        let is_mixed = text.contains(char::is_uppercase) && text.contains(char::is_lowercase);
        // A tour's board is not known yet, and a piece is likelier than a wide one.
        let has_piece = self.moves.is_some() && text.matches(char::is_alphabetic).count() == 2;
        self.names += 1;
        if is_mixed && square.is_ok() && !has_piece {
            let cause = "is either a square, or something else; write it in one letter case";
            return name.refuse(Ambiguous, format!("{name} {cause}"));
        }
        let is_mark = |c: char| {
            (has_piece && c.is_uppercase() || "KQRBN".contains(c)) && is_mixed
                || ('♔'..='♟').contains(&c)
        };
        let rest = text.strip_prefix(is_mark).filter(|rest| is_name(rest));
        let Some((mark, rest)) = text.chars().next().zip(rest) else {
            return self.add(name, square);
        };
        match *self.found.mark.get_or_insert(mark) {
            first if first == mark => self.add(name, self.notation.parse_name(rest)),
            first => name.refuse(Malformed, format!("the list has both {first} and {mark}")),
        }
    }
}

/// The string, word or number that `value` starts with, unless squares start there.
fn lone_value(value: &str) -> Option<&str> {
    if let Some((string, _)) = value.strip_prefix('"').unwrap_or("").split_once('"') {
        return (!may_hold_a_square(string)).then_some(string);
    }
    let (first, second) = (words(value).next()?, words(value).nth(1).unwrap_or(""));
    let is_pair = is_number(second) && (is_number(first) || Field::axis(first).is_some());
    let is_name = !is_number(first) && first.ends_with(char::is_numeric);
    (!value.strip_prefix(first)?.starts_with("([") && !is_pair && !is_name).then_some(first)
}

pub(super) fn half_a_square(number: &str) -> ReadError {
    let cause = format!("`{}` is half a square", excerpt(number));
    ReadError::new(Malformed, cause + ": expected row,column")
}
