//! Text round a board or a list that is not read: titles, remarks, comments and code.
//!
//! It is named in a note if it cannot change the answer. It could if it holds squares, a board or
//! a spreadsheet's error, or if it states another size, and then the whole text is refused.

use guarini_attacks::Piece;

use super::cell::is_one_of;
use super::error::dimensions;
use super::words::{Field, words};
use super::{Choice, Cut, ReadError, Result, Size, Span, WrongSize};
use crate::notation::{Notation, whole_number};

pub(super) const TITLE: &str = "a title";

/// More notes than this would flood the reader.
const MAX_NAMED: usize = 12;
/// No remark is longer.
const MAX_BYTES: usize = 10_000;
/// The files `a` to `zz`. Longer words before a number, as in `sheet1`, are seldom squares.
const MAX_FILES: usize = 702;

#[derive(Default)]
pub(super) struct Asides {
    /// The board's width, or 0 if no square that a remark names could matter.
    columns: usize,
    is_all_harmless: bool,
    notes: Vec<String>,
    /// The sizes that were stated, each with the refusal for a board of another.
    sizes: Vec<(Size, ReadError)>,
    /// The same for the length of one side.
    sides: Vec<(usize, ReadError)>,
    doubt: Option<ReadError>,
}

impl Asides {
    pub(super) fn new(columns: usize, is_all_harmless: bool) -> Self {
        Self {
            columns,
            is_all_harmless,
            ..Self::default()
        }
    }

    /// Names a piece of text that cannot change the answer. It is taken for `what`.
    pub(super) fn name(&mut self, piece: Span<'_>, what: &str) {
        if self.notes.len() > MAX_NAMED {
            return;
        }
        let words = format!("{piece} is taken for {what}");
        if self.notes.iter().any(|note| note.ends_with(&words)) {
            return;
        }
        self.notes.push(match self.notes.len() {
            MAX_NAMED => format!("from line {} on, still more is set aside", piece.line()),
            _ => format!("on line {}, {words}", piece.line()),
        });
    }

    /// Names a piece of text that might change the answer, and weighs whether it does.
    pub(super) fn weigh(&mut self, piece: Span<'_>, what: &str) {
        self.name(piece, what);
        if self.is_all_harmless || self.doubt.is_some() {
            return;
        }
        // `Exercise A3` names no square, but `Holes: A3` and `Holes at a3` do.
        let (is_listing, choice) = if what == TITLE {
            let (_, after_label) = piece.text.split_once([':', '=']).unwrap_or_default();
            let is_square =
                |word: &str| word.starts_with(char::is_lowercase) && self.has_square(word);
            (
                self.has_square(after_label) || words(piece.text).any(is_square),
                Choice::SkipLines(piece.line()),
            )
        } else {
            (true, Choice::SkipExtras)
        };
        let holding = if piece.text.len() > MAX_BYTES {
            "is too long to pass over"
        } else if has_spreadsheet_error(piece.text) {
            "holds a spreadsheet's error"
        } else if redefines_empty(piece.text) {
            "may give an empty square another meaning"
        } else if self.has_board(piece.text) {
            "may hold a board"
        } else if is_listing && self.has_square(piece.text) {
            "holds a square"
        } else {
            return self.expect_sizes(piece, choice);
        };
        let cause = format!("{piece} looks like {what}, but {holding}");
        self.doubt = Some(piece.doubt(cause, &[choice]));
    }

    /// Holds the board to any size that `piece` states.
    pub(super) fn expect_sizes(&mut self, piece: Span<'_>, choice: Choice) {
        if !self.is_all_harmless && piece.text.len() <= MAX_BYTES {
            for size in split_sizes(piece.text).0 {
                self.expect_size(size, piece, choice);
            }
        }
    }

    pub(super) fn expect_size(&mut self, size: Size, piece: Span<'_>, choice: Choice) {
        // Of three different sizes, one is wrong for any board.
        if self.sizes.len() < 3 && self.sizes.iter().all(|(known, _)| *known != size) {
            let cause = format!("{piece} states a size of {}", dimensions(size));
            let fault = ReadError::new(WrongSize, cause).at(piece);
            self.sizes.push((size, fault.choosing(&[choice])));
        }
    }

    pub(super) fn expect_side(&mut self, side: usize, value: Span<'_>) {
        let fault = ReadError::new(WrongSize, format!("a field states a side of {side}"));
        self.sides
            .push((side, fault.at(value).choosing(&[Choice::SkipExtras])));
    }

    /// The notes, unless something could matter on a board of this size. If the size `is_open`,
    /// the caller can ask for another.
    pub(super) fn finish(self, size: Size, is_open: bool) -> Result<Vec<String>> {
        if let Some(doubt) = self.doubt {
            return Err(doubt);
        }
        for (stated, fault) in self.sizes {
            if !is_either_way(stated, size) {
                let fault = fault.adding(format!(", but the board has {}", dimensions(size)));
                return Err(if is_open {
                    fault.suggesting(stated)
                } else {
                    fault
                });
            }
        }
        for (side, fault) in self.sides {
            if side != size.0 && side != size.1 {
                return Err(fault.adding(format!(", but the board has {}", dimensions(size))));
            }
        }
        Ok(self.notes)
    }

    fn has_square(&self, text: &str) -> bool {
        let files = Notation::new(usize::MAX, self.columns.min(MAX_FILES));
        let is_name = |word: &str| {
            let unmarked = word.strip_prefix(|c| "KQRBNP".contains(c) || ('♔'..='♟').contains(&c));
            let mut names = [word].into_iter().chain(unmarked);
            names.any(|name| files.parse_name(name).is_ok())
        };
        // The board may be higher than it is wide.
        let is_index = |word: &str| whole_number(word).is_some_and(|n| n / 4 < self.columns);
        let is_pair =
            |two: &[&str]| (is_index(two[0]) || Field::axis(two[0]).is_some()) && is_index(two[1]);
        let is_time = |word: &str| {
            word.contains(':') && word.split(':').all(|part| whole_number(part).is_some())
        };
        let untimed: Vec<_> = text.split(' ').filter(|word| !is_time(word)).collect();
        let (_, rest) = split_sizes(&untimed.join(" "));
        let words: Vec<_> = rest
            .split(' ')
            .map(|word| word.trim_matches(['#', '/']))
            .collect();
        words.windows(2).any(is_pair) || rest.split([' ', '#', '/', '-']).any(is_name)
    }

    fn has_board(&self, text: &str) -> bool {
        let is_piece = |c: char| {
            let letter = c.to_ascii_uppercase();
            letter == 'P' || Piece::from_letter(letter).is_some() || ('♔'..='♟').contains(&c)
        };
        let is_square = |c: char| is_piece(c) || c.is_ascii_digit() || "#xX*.·-_".contains(c);
        let width = |row: &str| Cut::Runs.runs(row).map(|(_, times)| times).sum::<usize>();
        let is_slashed = |word: &str| {
            let rows: Vec<_> = word.split('/').collect();
            // `12/12` is a date or a score.
            rows.len() > 1 + usize::from(word.chars().all(|c| c.is_ascii_digit() || c == '/'))
                && rows.iter().all(|row| row.chars().all(is_square))
                && rows.iter().all(|row| row.len() > 1 || width(row) > 1)
                && rows
                    .iter()
                    .all(|row| row.len() == rows[0].len() || width(row) == width(rows[0]))
        };
        let is_row = |word: &&str| {
            word.contains(['.', '·']) && word.chars().all(|c| is_square(c) && !c.is_ascii_digit())
        };
        let is_wide = |word: &str| word.chars().count() == self.columns;
        let is_one_case = !text.contains(char::is_lowercase) || !text.contains(char::is_uppercase);
        let rows: Vec<_> = words(text).filter(is_row).collect();
        let is_full_row =
            |word: &&str| is_wide(word) && word.chars().all(|c| is_piece(c) && !c.is_lowercase());
        text.contains("[[")
            || self.columns > 1 && words(text).filter(is_full_row).count() > 1
            || words(text).any(is_slashed)
            || rows.len() > 1
            || rows.into_iter().any(is_wide)
            || is_wide(text.trim()) && is_one_case && text.trim().chars().all(is_piece)
    }
}

/// Some write the width first.
pub(super) fn is_either_way(stated: Size, (rows, columns): Size) -> bool {
    stated == (rows, columns) || stated == (columns, rows)
}

/// Whether a legend has such an entry as `. = hole` or `0 = queen`.
fn redefines_empty(text: &str) -> bool {
    text.split('=')
        .zip(text.split('=').skip(1))
        .any(|(left, right)| {
            let is_other = |word: &str| {
                is_one_of(
                    word,
                    "hole holes blocked wall missing removed piece occupied",
                ) || word.len() > 1 && word.parse::<Piece>().is_ok()
            };
            matches!(words(left).last(), Some("." | "0" | "-" | "_"))
                && words(right).next().is_some_and(is_other)
        })
}

/// `#N/A`, `#REF!` and their translations, or the `###` of a column that is too narrow.
fn has_spreadsheet_error(text: &str) -> bool {
    let is_error = |code: &str| {
        let is_shouted = code.starts_with(['¡', '¿']) || code.starts_with(char::is_uppercase);
        is_shouted && code.ends_with(['!', '?']) || is_one_of(code, "n/a nv n/d n/b Н/Д")
    };
    let mut codes = words(text).filter_map(|word| word.strip_prefix('#'));
    codes.any(is_error)
        || ["##,", "##;", "##\t", "Err:"]
            .iter()
            .any(|sign| text.contains(sign))
}

/// The sizes in a text, such as `8x8`, `3 by 4` or `n = 6`, and its other words.
pub(super) fn split_sizes(text: &str) -> (Vec<Size>, String) {
    // A code page's `×` may have become U+FFFD.
    const TIMES: [char; 5] = ['x', 'X', '×', '*', '\u{fffd}'];
    let side = |word: &str| whole_number(word).filter(|_| !word.starts_with('0'));
    let is_columns = |word: &str| is_one_of(word, "columns cols");
    let words: Vec<_> = words(text)
        .map(|word| word.trim_end_matches(['.', '!', '?']))
        .collect();
    let (mut sizes, mut others, mut start) = (Vec::new(), Vec::new(), 0);
    while start < words.len() {
        let word = |offset: usize| words.get(start + offset).copied().unwrap_or("");
        let sides = |rows: usize, columns: usize| side(word(rows)).zip(side(word(columns)));
        let joined = word(0).split_once(TIMES);
        let joined = joined.and_then(|(rows, rest)| side(rows).zip(side(rest.split('-').next()?)));
        let (size, length) = if joined.is_some() {
            (joined, 1)
        } else if word(1) == "by" || word(1).strip_prefix(TIMES) == Some("") {
            (sides(0, 2), 3)
        } else if is_one_of(word(0), "rows") && is_columns(word(2)) {
            (sides(1, 3), 4)
        } else if is_one_of(word(1), "rows") && is_columns(word(3)) {
            (sides(0, 2), 4)
        } else if is_one_of(word(0), "size shape") && sides(1, 2).is_some() {
            (sides(1, 2), 3)
        } else if is_one_of(word(0), "n size") && !is_one_of(word(2), "x × by rows") {
            (sides(1, 1), 2)
        } else {
            (None, 1)
        };
        others.extend(size.is_none().then_some(word(0)));
        start += if size.is_some() { length } else { 1 };
        sizes.extend(size);
    }
    (sizes, others.join(" "))
}
