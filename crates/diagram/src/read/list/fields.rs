//! The fields of a table, or keys of a record, that give no square.
//!
//! One that gives each square a number of its own cannot change the answer. Nor can one that has
//! the same value for them all, unless that is a yes, a no or another size. Any other may select
//! some squares, or tell their kinds.

use std::collections::HashSet;
use std::hash::BuildHasher;

use super::List;
use crate::notation::whole_number;
use crate::read::cell::{is_keyword, is_one_of};
use crate::read::{Choice, ReadError, Result, Span};

/// What a field is called if it stands before the others, under no heading.
pub(super) const INDEX: &str = "index";
pub(super) const UNREAD: &str = "a field that is not read";

/// More than this are not remembered, and so cannot be passed over unasked.
const MAX_FIELDS: usize = 64;

/// What has been seen of one field. Its first value is among the list's `shared` ones.
pub(super) struct Unread {
    name: String,
    is_constant: bool,
    /// The hashes of its values, for as long as each has numbered one square.
    ids: Option<HashSet<u64>>,
}

impl List<'_> {
    /// Passes over the `value` of the field `name`, unless it could change the answer.
    pub(super) fn pass_field(&mut self, name: &str, value: &str, at: Span<'_>) -> Result<()> {
        if self.reader.skips_extras {
            return Ok(());
        }
        let is_id = self.is_id(name, value);
        if is_id {
            self.count_move(at)?;
        }
        let index = match self.unread.iter().position(|field| field.name == name) {
            Some(index) => index,
            None if self.unread.len() == MAX_FIELDS => return Err(may_matter(name, at)),
            None => self.add_field(name, value, is_id, at),
        };
        let (field, (first, _)) = (&mut self.unread[index], &self.found.shared[index]);
        field.is_constant &= first == value;
        let is_new = |ids: &mut HashSet<u64>| ids.insert(ids.hasher().hash_one(value));
        if !(is_id && stem(first) == stem(value) && field.ids.as_mut().is_some_and(is_new)) {
            field.ids = None;
        }
        if field.is_constant || field.ids.is_some() {
            Ok(())
        } else {
            Err(may_matter(name, at))
        }
    }

    fn add_field(&mut self, name: &str, value: &str, is_id: bool, at: Span<'_>) -> usize {
        let is_switch = is_one_of(value, "0 1 y yes")
            || is_keyword(value) && !is_one_of(value, "white black")
            || value.contains('\u{fffd}');
        let is_side = is_one_of(
            name,
            "n size board_size side rows columns cols width height",
        );
        if let Some(side) = whole_number(value).filter(|_| is_side && !is_id) {
            self.asides.expect_side(side, at);
        }
        self.found.shared.push((value.to_owned(), at.place()));
        self.unread.push(Unread {
            name: name.to_owned(),
            is_constant: is_id || !is_switch,
            ids: Some(HashSet::new()),
        });
        self.unread.len() - 1
    }

    fn is_id(&self, name: &str, value: &str) -> bool {
        let names = "id uuid index idx no nr step move order name label unnamed #";
        let mut words = name.split(['_', ' ', '.', ':']);
        // These may also say how many pieces a square has.
        let is_number = is_one_of(name, "n num number");
        words.any(|word| is_one_of(word, names)) && value.contains(char::is_numeric)
            || is_number && value.parse() == Ok(self.found.squares.len() + 1)
    }
}

/// The `Q` of `Q1` or the `rook` of `rook 2`, which may tell the kind of piece.
fn stem(id: &str) -> &str {
    let words = id.trim_end_matches(char::is_numeric);
    if words.contains(char::is_numeric) {
        ""
    } else {
        words
    }
}

fn may_matter(name: &str, at: Span<'_>) -> ReadError {
    let field = if name.is_empty() {
        "this field".to_owned()
    } else {
        format!("the field {}", at.with(name))
    };
    let cause = format!("{field} may select squares, or name other pieces");
    at.doubt(cause, &[Choice::SkipExtras])
}
