//! A game's tags.

use std::borrow::Cow;
use std::collections::HashSet;

/// The seven tags that open every exported game, with the values that stand for "unknown".
pub(super) const ROSTER: [(&str, &str); 7] = [
    ("Event", "?"),
    ("Site", "?"),
    ("Date", "????.??.??"),
    ("Round", "?"),
    ("White", "?"),
    ("Black", "?"),
    ("Result", "*"),
];

/// A game's tags, in the order in which they were given. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    /// Tags whose names all differ.
    pub(super) fn from_distinct<'a>(
        tags: impl Iterator<Item = (Cow<'a, str>, Cow<'a, str>)>,
    ) -> Self {
        let owned =
            tags.map(|(name, value)| (name.into_owned(), value.replace(char::is_control, " ")));
        Self(owned.collect()).mended(is_name_byte)
    }

    /// A name is mended if it has a byte that is not `allowed`, and numbered if it would then be
    /// another's.
    pub(super) fn mended(self, allowed: fn(u8) -> bool) -> Self {
        let Self(mut tags) = self;
        if tags.iter().all(|(name, _)| name.bytes().all(allowed)) {
            return Self(tags);
        }
        let mut taken: HashSet<_> = tags.iter().map(|tag| tag.0.to_ascii_lowercase()).collect();
        let mut number = 1;
        for (name, _) in tags
            .iter_mut()
            .filter(|(name, _)| !name.bytes().all(allowed))
        {
            let stem = mend(name, allowed);
            name.clone_from(&stem);
            while !taken.insert(name.to_ascii_lowercase()) {
                number += 1;
                *name = format!("{stem}_{number}");
            }
        }
        Self(tags)
    }

    /// Puts `value` in place of the tag `name`, whose own value lives on as `Original` + `name`.
    pub(crate) fn supersede(&mut self, name: &str, value: &str) {
        if let Some(original) = self.get(name).map(str::to_owned) {
            let mut other = format!("Original{name}");
            while self.get(&other).is_some_and(|held| held != original) {
                other.push('_');
            }
            self.set(&other, &original);
        }
        self.set(name, value);
    }

    /// The value of the tag `name`.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter()
            .find_map(|(found, value)| found.eq_ignore_ascii_case(name).then_some(value))
    }

    /// Adds a tag, or replaces its value.
    ///
    /// What PGN cannot hold is replaced: a control character in the value by a space, and a
    /// character that no name may have by `_`. A name that cannot start one gets an `X` in front.
    pub fn set(&mut self, name: &str, value: &str) {
        let name = mend(name, is_name_byte);
        let value = value.replace(char::is_control, " ");
        match self
            .0
            .iter_mut()
            .find(|(found, _)| found.eq_ignore_ascii_case(&name))
        {
            Some(tag) => *tag = (name, value),
            None => self.0.push((name, value)),
        }
    }

    /// Each tag's name and value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0
            .iter()
            .map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

fn mend(name: &str, allowed: fn(u8) -> bool) -> String {
    let mut name = name.replace(|c| !u8::try_from(c).is_ok_and(allowed), "_");
    if !name.starts_with(|c: char| c.is_ascii_alphanumeric()) {
        name.insert(0, 'X');
    }
    name
}

pub(super) fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || b"_+#=:-.".contains(&byte)
}

pub(super) fn escape(value: &str) -> String {
    value.replace('\\', r"\\").replace('"', r#"\""#)
}

/// Decodes a tag's value. A backslash that escapes nothing stands for itself.
pub(super) fn unescape(value: &[u8]) -> Cow<'_, str> {
    let value = String::from_utf8_lossy(value);
    if !value.contains(['\\', '\r']) {
        return value;
    }
    let pieces: Vec<_> = value
        .split(r"\\")
        .map(|piece| piece.replace(r#"\""#, "\""))
        .collect();
    Cow::Owned(pieces.join("\\").replace("\r\n", "\n"))
}
