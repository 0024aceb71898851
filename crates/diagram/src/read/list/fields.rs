//! The fields of a table, or keys of a record, that give no square.
//!
//! One that numbers the squares cannot change the answer. Nor can one that has the same value for
//! them all, unless that is a yes or a no. Any other may select some squares, or tell their kinds.

use super::List;
use crate::read::cell::{is_keyword, is_one_of};
use crate::read::{Ambiguous, Choice, ReadError, Result, Span};

/// What a field is called if it stands before the others, under no heading.
pub(super) const INDEX: &str = "index";
pub(super) const UNREAD: &str = "a field that is not read";

/// More than this are not remembered, and so cannot be passed over unasked.
const MAX_FIELDS: usize = 64;

impl List<'_> {
    /// Passes over the `value` of the field `name`, unless it could change the answer.
    pub(super) fn pass_field(&mut self, name: &str, value: &str, at: Span<'_>) -> Result<()> {
        if self.reader.skips_extras {
            return Ok(());
        } else if self.is_counter(name, value) {
            return self.count_move(at);
        }
        let is_switch = is_keyword(value) || is_one_of(value, "0 1 y yes");
        let known = self.field_names.iter().position(|known| known == name);
        let is_harmless = match known {
            Some(index) => self.found.shared[index].0 == value,
            None => {
                !is_switch && !value.contains('\u{fffd}') && self.field_names.len() < MAX_FIELDS
            }
        };
        if !is_harmless {
            let field = if name.is_empty() {
                "this field".to_owned()
            } else {
                format!("the field {}", at.with(name))
            };
            let cause = format!("{field} may select squares, or name other pieces");
            return Err(ReadError::new(Ambiguous, cause)
                .at(at)
                .choosing(&[Choice::SkipExtras]));
        } else if known.is_none() {
            self.field_names.push(name.to_owned());
            self.found.shared.push((value.to_owned(), at.place()));
        }
        Ok(())
    }

    fn is_counter(&self, name: &str, value: &str) -> bool {
        let mut words = name.split(['_', ' ', '.', ':']);
        let is_id =
            words.any(|word| is_one_of(word, "id index idx no nr step move order unnamed #"));
        // These may also say how many pieces a square has.
        let is_number = is_one_of(name, "n num number");
        is_id && value.contains(char::is_numeric)
            || is_number && value.parse() == Ok(self.found.squares.len() + 1)
    }
}
