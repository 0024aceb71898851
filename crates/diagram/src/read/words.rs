//! The words of a list of squares.

use std::borrow::Cow;

use super::cell::is_one_of;
use crate::notation::whole_number;

/// What a field of a table, or a key of a record, may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Field {
    Row,
    Column,
    Rank,
    File,
    Square,
}

impl Field {
    /// The row or the column, if `word` is a key for one.
    pub(super) fn axis(word: &str) -> Option<Self> {
        let row = is_one_of(word, "row r i y").then_some(Self::Row);
        row.or(is_one_of(word, "column col c j x").then_some(Self::Column))
    }

    /// The field under a heading such as `Rows`, `col_index` or `posX`, which names just one.
    pub(super) fn under(heading: &str) -> Option<Self> {
        let called = |word: &str| match &*word.to_lowercase() {
            "rows" | "cols" | "columns" => Self::axis(&word[..3]),
            "rank" | "ranks" => Some(Self::Rank),
            "file" | "files" => Some(Self::File),
            _ => Self::axis(word).or(is_one_of(heading, "square").then_some(Self::Square)),
        };
        let is_hump = |&at: &usize| heading[..at].ends_with(char::is_lowercase);
        let hump = heading.rfind(char::is_uppercase).filter(is_hump);
        let (start, end) = heading.split_at(hump.unwrap_or(0));
        let words = [start, end].map(|part| part.split(|c: char| !c.is_alphanumeric()));
        let words = words.into_iter().flatten().filter(|word| !word.is_empty());
        let fields: Vec<_> = words.clone().filter_map(called).collect();
        (fields.len() == 1 && words.count() <= 3).then(|| fields[0])
    }
}

/// The words and numbers of a line, without the signs between them.
pub(super) fn words(line: &str) -> impl Iterator<Item = &str> + Clone {
    let is_between = |c: char| !c.is_alphanumeric() && " \t,;|:=\"'()[]{}".contains(c);
    line.split(is_between).filter(|word| !word.is_empty())
}

pub(super) fn is_number(word: &str) -> bool {
    word.trim_start_matches('-').starts_with(char::is_numeric)
}

/// Whether a word has the look of `c3`.
pub(super) fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic()) && word.ends_with(char::is_numeric)
}

/// Whether a text has a name, two numbers together, or a number called a row or a column.
pub(super) fn may_hold_a_square(text: &str) -> bool {
    let mut words = words(text).map(|word| word.trim_end_matches('.'));
    let is_pair = |(a, b)| (is_number(a) || Field::axis(a).is_some()) && is_number(b);
    words.clone().zip(words.clone().skip(1)).any(is_pair) || words.any(is_name)
}

/// A line of two runs of digits and one separator, as nearly every line of a long list is.
pub(super) fn plain_pair(line: &str) -> Option<(&str, &str)> {
    let (first, rest) = line.split_at(line.bytes().take_while(u8::is_ascii_digit).count());
    let second = rest.strip_prefix([',', ' ', '\t', ';'])?;
    (!first.is_empty() && whole_number(second).is_some()).then_some((first, second))
}

/// The digits of a whole number, which programs also write as `3.0`, `3.` or `3.0e+00`.
pub(super) fn digits(number: &str, has_groups: bool) -> Cow<'_, str> {
    let is_plain = number.bytes().all(|byte| byte.is_ascii_digit());
    match (!is_plain).then(|| (ungrouped(number), number.parse::<f64>())) {
        Some((Some(digits), _)) if has_groups => digits.into(),
        Some((None, Ok(value))) if value.fract() == 0.0 && value < 1e15 => value.to_string().into(),
        _ => number.into(),
    }
}

/// The digits of a number whose thousands are grouped, as in `1,200`, `1 200` or `1.200`.
pub(super) fn ungrouped(number: &str) -> Option<String> {
    let (first, rest) = number.split_at(number.find([',', ' ', '\'', '.'])?);
    let (mark, rest) = rest.split_at(1);
    let is_group = |group: &str| group.len() == 3 && whole_number(group).is_some();
    let is_grouped = first.len() <= 3 && whole_number(first)? > 0 && rest.split(mark).all(is_group);
    is_grouped.then(|| number.replace(mark, ""))
}

/// The digits of a line's two numbers, if one or both can be read with grouped thousands.
pub(super) fn grouped_pair(line: &str) -> Option<(String, String)> {
    let line = without_bullet(Some(line).filter(|line| line.len() < 99)?);
    let line = line.trim_matches(|c| " \t;,()[]".contains(c));
    let mut separators = ["\t", ";", "|", "\",", ",\"", ", ", " ", ","].into_iter();
    separators.find_map(|separator| {
        let pair = <[_; 2]>::from(line.split_once(separator)?).map(|n| n.trim_matches([' ', '"']));
        let [first, second] = pair.map(|n| ungrouped(n).or(whole_number(n).map(|_| n.into())));
        Some((first?, second?)).filter(|_| pair.iter().any(|n| whole_number(n).is_none()))
    })
}

pub(super) fn without_comment(line: &str) -> &str {
    let starts = [line.find('#'), line.find("//")].into_iter().flatten();
    &line[..starts.min().unwrap_or(line.len())]
}

/// A line without the bullet or number of an item, such as `- ` or `1. `.
pub(super) fn without_bullet(line: &str) -> &str {
    let (bullet, rest) = line.trim_start().split_once(' ').unwrap_or_default();
    let number = bullet.strip_suffix(['.', ')']).and_then(whole_number);
    let is_item = is_one_of(bullet, "- * •") || number.is_some() && may_hold_a_square(rest);
    if is_item { rest } else { line }
}
