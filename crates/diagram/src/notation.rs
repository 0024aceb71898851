//! The two ways to name a square: `c3`, and `row,column`.

use guarini_search::Size;

/// Names the squares of one board, and reads those names.
///
/// `a1` is the bottom left square, and after file `z` come `aa`, `ab` and so on. `row,column`
/// counts from 1 at the top left, or from 0 after [`zero_based`](Self::zero_based). In a box, `2c3` is
/// `c3` of the second layer, and a layer may follow `row,column`.
///
/// ```
/// # use guarini_diagram::Notation;
/// let notation = Notation::new(30, 30);
/// assert_eq!(notation.parse("aa10")?, (20, 26));
/// assert_eq!(notation.parse("21,27")?, (20, 26));
/// assert_eq!(notation.zero_based(true).parse("20,26")?, (20, 26));
/// # Ok::<(), guarini_diagram::SquareError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    rows: usize,
    columns: usize,
    layers: usize,
    /// The number of the first row and column in `row,column`.
    first: usize,
}

impl Notation {
    /// The notation of a board of `rows` × `columns`.
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self {
            rows,
            columns,
            layers: 1,
            first: 1,
        }
    }

    /// The notation of a rectangle or a box, in which the rows of each layer follow those before.
    pub fn of(size: Size) -> Self {
        let narrow = |side| usize::try_from(side).unwrap_or(usize::MAX);
        Self {
            layers: narrow(size.layers),
            ..Self::new(narrow(size.rows), narrow(size.columns))
        }
    }

    /// Makes `row,column` count from 0. Names such as `c3` stay as they are.
    #[must_use]
    pub const fn zero_based(self, zero_based: bool) -> Self {
        Self {
            first: if zero_based { 0 } else { 1 },
            ..self
        }
    }

    /// The name of a square, such as `c3`.
    ///
    /// # Panics
    ///
    /// If the square is off the board.
    pub fn name(&self, (row, column): (usize, usize)) -> String {
        assert!(
            row < self.rows * self.layers && column < self.columns,
            "({row}, {column}) is off the board"
        );
        if self.layers == 1 {
            return format!("{}{}", file_name(column), self.rows - row);
        }
        let (layer, row) = (row / self.rows, row % self.rows);
        format!("{}{}{}", layer + 1, file_name(column), self.rows - row)
    }

    /// Reads `c3` in either letter case, or `row,column` with or without brackets.
    ///
    /// # Errors
    ///
    /// If `text` is not a square, or the square is off the board.
    pub fn parse(&self, text: &str) -> Result<(usize, usize), SquareError> {
        let bare = text
            .trim()
            .trim_start_matches(['(', '['])
            .trim_end_matches([')', ']']);
        if self.layers != 1 {
            return self.parse_in_box(bare);
        }
        match bare.split_once([',', ' ']) {
            Some((row, column)) => self
                .parse_pair(row, column.trim_start_matches([',', ' ']))
                .map_err(|error| match error {
                    SquareError::Unreadable { .. } => unreadable(text),
                    other => other,
                }),
            None => self.parse_name(bare),
        }
    }

    fn parse_in_box(&self, text: &str) -> Result<(usize, usize), SquareError> {
        let no_cell = || SquareError::NoCell {
            text: excerpt(text),
        };
        let digits = text.bytes().take_while(u8::is_ascii_digit).count();
        let (layer, within, first) = match text.rsplit_once(',') {
            Some((pair, layer)) if pair.contains(',') => (layer.trim(), pair, self.first),
            Some(_) => return Err(no_cell()),
            None => (&text[..digits], &text[digits..], 1),
        };
        let number = whole_number(layer).ok_or_else(no_cell)?;
        let (row, column) = match (Self { layers: 1, ..*self }).parse(within) {
            Err(SquareError::Unreadable { .. }) => return Err(no_cell()),
            square => square?,
        };
        let index = number
            .checked_sub(first)
            .filter(|&index| index < self.layers);
        let index = index.ok_or_else(|| SquareError::OffBoard {
            square: excerpt(text),
            range: self.range(|| format!("layers run from {first} to {}", self.layers - 1 + first)),
            fits_zero_based: false,
        })?;
        Ok((index * self.rows + row, column))
    }

    pub(crate) fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    pub(crate) fn parse_name(&self, text: &str) -> Result<(usize, usize), SquareError> {
        let (file, rank) = text.split_at(text.bytes().take_while(u8::is_ascii_alphabetic).count());
        let (Some(column), Some(rank)) = (file_index(file), whole_number(rank)) else {
            return Err(unreadable(text));
        };
        if column < self.columns && (1..=self.rows).contains(&rank) {
            return Ok((self.rows - rank, column));
        }
        let range = self.range(|| {
            format!(
                "squares run from a1 to {}",
                self.name((0, self.columns - 1))
            )
        });
        Err(SquareError::OffBoard {
            square: excerpt(text),
            range,
            fits_zero_based: false,
        })
    }

    pub(crate) fn parse_pair(
        &self,
        row: &str,
        column: &str,
    ) -> Result<(usize, usize), SquareError> {
        let square = || format!("{},{}", excerpt(row), excerpt(column));
        let magnitude = |text: &str| whole_number(text.strip_prefix('-').unwrap_or(text));
        let (Some(row_number), Some(column_number)) = (magnitude(row), magnitude(column)) else {
            return Err(unreadable(&square()));
        };
        let index = |axis: &str, text: &str, number: usize, length: usize| {
            let index = number
                .checked_sub(self.first)
                .filter(|&index| index < length);
            index
                .filter(|_| !text.starts_with('-'))
                .ok_or_else(|| SquareError::OffBoard {
                    square: square(),
                    range: self.range(|| {
                        let (text, first, last) =
                            (excerpt(text), self.first, length - 1 + self.first);
                        format!("there is no {axis} {text}, as {axis}s run from {first} to {last}")
                    }),
                    fits_zero_based: text == "0" && length > 0,
                })
        };
        Ok((
            index("row", row, row_number, self.rows)?,
            index("column", column, column_number, self.columns)?,
        ))
    }

    fn range(&self, describe: impl FnOnce() -> String) -> String {
        if self.rows == 0 || self.columns == 0 || self.layers == 0 {
            "it has no squares".to_owned()
        } else {
            describe()
        }
    }
}

/// The notation of a chessboard.
impl Default for Notation {
    fn default() -> Self {
        Self::new(8, 8)
    }
}

/// Why a text does not name a square of the board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SquareError {
    /// The text is in neither notation.
    #[error("`{text}` is not a square such as c3 or 6,3 (row,column)")]
    #[non_exhaustive]
    Unreadable {
        /// The text, shortened if it is long.
        text: String,
    },
    /// The text names no cell of a box.
    #[error("`{text}` is not a cell such as 2c3 (c3 of layer 2) or 6,3,2 (row,column,layer)")]
    #[non_exhaustive]
    NoCell {
        /// The text, shortened if it is long.
        text: String,
    },
    /// The square is not on the board.
    #[error("{square} is off the board: {range}")]
    #[non_exhaustive]
    OffBoard {
        /// The square as it was written.
        square: String,
        /// The range that it misses, in words.
        range: String,
        /// Whether the fault is a 0, which suggests that the writer counts from 0.
        fits_zero_based: bool,
    },
}

impl SquareError {
    pub(crate) fn fits_zero_based(&self) -> bool {
        matches!(self, Self::OffBoard { fits_zero_based, .. } if *fits_zero_based)
    }
}

fn unreadable(text: &str) -> SquareError {
    SquareError::Unreadable {
        text: excerpt(text),
    }
}

/// The letters of a column: a to z, then aa, ab and so on.
pub(crate) fn file_name(column: usize) -> String {
    let last = char::from(b'a' + (column % 26) as u8);
    match column / 26 {
        0 => last.to_string(),
        rest => format!("{}{last}", file_name(rest - 1)),
    }
}

/// The inverse of [`file_name`], in either letter case. It saturates far off any board.
pub(crate) fn file_index(letters: &str) -> Option<usize> {
    let number = letters.bytes().try_fold(0_usize, |number, letter| {
        let digit = letter
            .is_ascii_alphabetic()
            .then(|| letter.to_ascii_lowercase() - b'a' + 1)?;
        Some(number.saturating_mul(26).saturating_add(digit.into()))
    })?;
    number.checked_sub(1)
}

/// A run of decimal digits. It saturates far off any board.
pub(crate) fn whole_number(digits: &str) -> Option<usize> {
    let number = digits.bytes().try_fold(0_usize, |number, digit| {
        digit.is_ascii_digit().then(|| {
            number
                .saturating_mul(10)
                .saturating_add((digit - b'0').into())
        })
    });
    number.filter(|_| !digits.is_empty())
}

/// A user's text, made short and printable for a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// A user's text as one line, with whatever a terminal would act on, or XML forbids, spelled out.
pub(crate) fn printable(text: &str) -> String {
    let harmless = guarini_text::printable(text).into_owned();
    let spell_out = |text: String, c: char| text.replace(c, &c.escape_default().to_string());
    ['\n', '\t', '\u{fffe}', '\u{ffff}']
        .into_iter()
        .fold(harmless, spell_out)
}
