//! What one cell holds, and the ways to cut a row into cells.

use std::iter;

use guarini_core::Board;

use crate::notation::whole_number;

pub(super) const QUOTES: [char; 2] = ['"', '\''];
pub(super) const SEPARATORS: [char; 4] = ['|', ';', ',', '\t'];

/// The words for an empty square, with "false" as spreadsheets translate it.
const EMPTY_WORDS: &str = "false falsch faux falso none null nil no empty";
/// The marks that are never taken for a title.
const MARK_WORDS: &str = "true wahr vrai verdadero vero white black";

/// The signs for an empty square. A space stands for a blank cell, and `0` for a word.
const EMPTY_SIGNS: [&str; 7] = [".", "·", "-", "_", "⭘", " ", "0"];

/// Which of the [`EMPTY_SIGNS`] leave a square empty. If none is chosen, all do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct EmptySigns([bool; EMPTY_SIGNS.len()]);

impl EmptySigns {
    pub(super) fn among(signs: &str) -> Self {
        Self(EMPTY_SIGNS.map(|sign| signs.contains(sign)))
    }

    /// The sign of a blank or empty `cell`, if that is a mark instead.
    pub(super) fn mark_of(self, cell: &str) -> Option<&'static str> {
        if self == Self::default() {
            return None;
        }
        let written = cell.trim_matches([' ', '\t', '"', '\'', '[', ']']);
        let written = if written.is_empty() { " " } else { written };
        let index = EMPTY_SIGNS
            .iter()
            .position(|sign| written.starts_with(sign));
        let index = index.unwrap_or(EMPTY_SIGNS.len() - 1);
        (!self.0[index]).then_some(EMPTY_SIGNS[index])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cell<'a> {
    /// Nothing is written.
    Blank,
    /// Something is written that means "no piece".
    Empty,
    /// One character or one word.
    Mark(&'a str),
    /// Not one square: punctuation, or several squares run together.
    Invalid,
}

impl<'a> Cell<'a> {
    pub(super) fn of(text: &'a str) -> Self {
        let text = text.trim_ascii();
        if text.is_empty() {
            return Self::Blank;
        }
        let inside = unquoted(text).or_else(|| text.strip_prefix('[')?.strip_suffix(']'));
        let text = inside.map_or(text, str::trim_ascii);
        let mut characters = text.chars();
        match (characters.next(), characters.next()) {
            (None, _) | (Some('.' | '·' | '-' | '_' | '0' | '⭘'), None) => Self::Empty,
            (Some(c), None) if is_structural(c) => Self::Invalid,
            (Some(_), None) => Self::Mark(text),
            (Some(first), Some(_)) => Self::of_several(text, first),
        }
    }

    pub(super) fn mark(self) -> Option<&'a str> {
        match self {
            Self::Mark(mark) => Some(mark),
            _ => None,
        }
    }

    fn of_several(text: &'a str, first: char) -> Self {
        // A sign is doubled to line up with marks such as `wN`.
        if is_one_of(text, EMPTY_WORDS) || ["--", "__"].contains(&text) {
            return Self::Empty;
        }
        // `NN` is two squares rather than a word.
        let is_word = text.chars().all(char::is_alphabetic) && text.chars().any(|c| c != first);
        // Numerical programs write `0.`, `1.0` or `1E+00`, and `NaN` for a value that is lost.
        let is_decimal = matches!(text.as_bytes()[1], b'.' | b'e' | b'E');
        match text.parse::<f64>() {
            Ok(0.0) if is_decimal && first == '0' => Self::Empty,
            Ok(1.0) if is_decimal && first == '1' => Self::Mark(&text[..1]),
            Err(_) if is_word => Self::Mark(text),
            _ => Self::Invalid,
        }
    }
}

/// Whether a word is one that programs write for a square.
pub(super) fn is_keyword(word: &str) -> bool {
    // None is one letter, as nearly every cell of a large board is.
    word.len() > 1 && (is_one_of(word, EMPTY_WORDS) || is_one_of(word, MARK_WORDS))
}

/// The words and numbers of a line, without the separators and quotes between them.
pub(super) fn tokens(line: &str) -> impl DoubleEndedIterator<Item = &str> + Clone {
    let parts = line.split([' ', '\t', ',', ';', '|']);
    let parts = parts.map(|part| part.trim_matches(QUOTES));
    parts.filter(|part| !part.is_empty())
}

/// Whether `word` is among `words`, in any letter case.
pub(super) fn is_one_of(word: &str, words: &str) -> bool {
    let mut words = words.split(' ');
    words.any(|known| known.eq_ignore_ascii_case(word))
}

/// The rest of `text` after `word`, in any letter case.
pub(super) fn after_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word).then_some(rest)
}

/// What is inside, if `text` is in quotes.
pub(super) fn unquoted(text: &str) -> Option<&str> {
    let quote = text.chars().next().filter(|c| QUOTES.contains(c))?;
    text[1..].strip_suffix(quote)
}

/// Whether a character gives a text its structure, and so is never a mark.
fn is_structural(c: char) -> bool {
    ",;|/\"'()[]{}\u{fffd}".contains(c) || c.is_control() || is_box_drawing(c)
}

pub(super) fn is_box_drawing(c: char) -> bool {
    ('\u{2500}'..='\u{257f}').contains(&c)
}

/// How a row is cut into cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Cut {
    /// Each character is a cell, and spaces may surround the row.
    #[default]
    Characters,
    /// Each character is a cell, and so is each space.
    Columns,
    /// As `Columns`, with one more space after each cell.
    EvenColumns,
    /// As `Characters`, but a number stands for that many empty cells, as in FEN.
    Runs,
    /// White space lies between the cells.
    Spaces,
    /// This character lies between the cells.
    Separator(char),
}

impl Cut {
    /// The cells of a row, where a run of empty squares is one.
    pub(super) fn cells(self, row: &str) -> impl Iterator<Item = &str> {
        self.runs(row).map(|(cell, _)| cell)
    }

    /// Each cell of a row, with the number of squares that it stands for. It stops one cell past
    /// the widest board.
    pub(super) fn runs(self, row: &str) -> impl Iterator<Item = (&str, usize)> {
        let is_trimmed = matches!(self, Self::Characters | Self::Runs | Self::Spaces);
        let mut rest = Some(if is_trimmed { row.trim_ascii() } else { row });
        let pieces = iter::from_fn(move || {
            let piece;
            (piece, rest) = self.split_first(rest?)?;
            Some(piece)
        });
        let runs = pieces.map(move |piece| match whole_number(piece) {
            Some(run) if self == Self::Runs && !piece.starts_with('0') => {
                (".", run.min(Board::MAX_SIDE + 1))
            }
            _ => (piece, 1),
        });
        runs.take(Board::MAX_SIDE + 1)
    }

    /// The first cell of `row`, and what is left.
    fn split_first(self, row: &str) -> Option<(&str, Option<&str>)> {
        let first = row.ceil_char_boundary(1);
        let (cell, rest) = row.split_at(match self {
            Self::Separator(c) => {
                let cell = row.split(c).next()?;
                return Some((cell, row.get(cell.len() + 1..)));
            }
            _ if row.is_empty() => return None,
            Self::Characters | Self::Columns | Self::EvenColumns => first,
            Self::Runs => first.max(row.bytes().take_while(u8::is_ascii_digit).count()),
            // A quoted space is a word, and so is a square drawn as `[ ]`.
            Self::Spaces if row.starts_with("' '") || row.starts_with("\" \"") => 3,
            Self::Spaces => match row.bytes().take(8).position(|byte| byte == b']') {
                Some(end) if row.starts_with('[') => end + 1,
                _ => row.find([' ', '\t', '\n']).unwrap_or(row.len()),
            },
        });
        Some(match self {
            Self::Spaces => (cell, Some(rest.trim_ascii_start())),
            Self::EvenColumns if rest.starts_with(' ') => (cell, Some(&rest[1..])),
            // What stands where a space belongs is no square.
            Self::EvenColumns if !rest.is_empty() => (row, None),
            _ => (cell, Some(rest)),
        })
    }
}
