//! The text of a tour as a table of cells, less whatever surrounds it.
//!
//! Line breaks, slashes and brackets end a row. Spaces and a table's delimiters end a cell. Lines
//! of words above and below are left out with a note; rules, and the numbers of rows and columns
//! in the margins, without one.

use crate::{Error, Note, Place, Result};

const ROW_ENDS: [char; 7] = ['/', '[', ']', '(', ')', '{', '}'];
const DELIMITERS: [char; 7] = [',', ';', '\t', '|', '│', '┃', '║'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// What may stand between the squares of a list, or after the number of a move.
const LINKS: [char; 7] = ['-', '–', '—', '>', '→', '.', ':'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number(usize),
    /// A square such as `c3`.
    Name,
    Hole,
    /// A dot or a dash: a square without a number.
    Gap,
    /// Nothing between two delimiters.
    Blank,
    Word,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell<'a> {
    pub(super) kind: Kind,
    /// A part of the [`Text`].
    pub(super) text: &'a str,
}

pub(super) type Rows<'a> = Vec<Vec<Cell<'a>>>;

impl Cell<'_> {
    pub(super) fn number(&self) -> Option<usize> {
        match self.kind {
            Kind::Number(number) => Some(number),
            _ => None,
        }
    }

    fn is_data(&self) -> bool {
        matches!(self.kind, Kind::Number(_) | Kind::Name)
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Text<'a> {
    pub(super) name: &'a str,
    pub(super) all: &'a str,
}

impl<'a> Text<'a> {
    /// Where a part of the text starts.
    pub(super) fn place(self, part: &str) -> Place {
        let offset = part.as_ptr().addr() - self.all.as_ptr().addr();
        let before = &self.all[..offset];
        let start = before.rfind(['\n', '\r']).map_or(0, |end| end + 1);
        Place {
            source: self.name.to_owned(),
            line: 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count(),
            column: 1 + before[start..].chars().count(),
            text: self.all[start..]
                .split(['\n', '\r'])
                .next()
                .map(str::to_owned),
        }
    }

    pub(super) fn rows(self, notes: &mut Vec<Note>) -> Result<Rows<'a>> {
        let unreadable = |word: Cell<'_>| {
            let cause = "this is neither a number nor a square such as c3";
            Error::new(cause).at(self.place(word.text))
        };
        let (mut rows, mut prose, mut footer) = (Rows::new(), Vec::new(), None);
        for line in self.all.split(['\n', '\r']).filter(|line| !is_rule(line)) {
            let has_cells = |row: &Vec<Cell<'_>>| row.iter().any(|cell| cell.kind != Kind::Blank);
            let mut parts = Rows::from_iter(line.split(ROW_ENDS).map(cells).filter(has_cells));
            let all = || parts.iter().flatten().copied();
            let words = || all().filter(|cell| cell.kind == Kind::Word);
            let data = all().filter(Cell::is_data).count();
            // `Tour 1` is a title, and `l,1` a slip.
            let is_meant = words().count() < data + usize::from(line.contains(DELIMITERS));
            match (words().next(), footer) {
                (None, Some(word)) if !parts.is_empty() => return Err(unreadable(word)),
                (None, _) => rows.append(&mut parts),
                (Some(word), _) if is_meant => return Err(unreadable(word)),
                (Some(word), _) => {
                    footer = footer.or((!rows.is_empty()).then_some(word));
                    let are_files = data == 0 && words().all(|file| file.text.len() <= 2);
                    prose.extend((!are_files).then_some(line));
                }
            }
        }
        if let Some(line) = prose.first().filter(|_| !rows.is_empty()) {
            let lines = guarini_text::counted(prose.len(), "line");
            let Place { source, line, .. } = self.place(line);
            let note = format!("{source}: left out {lines} of words, from line {line}");
            notes.push(Note::Remark(note.into()));
        }
        Ok(rows)
    }
}

/// Whether the line is only a border of a table.
fn is_rule(line: &str) -> bool {
    let is_drawn = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
    line.chars()
        .all(|c| "-+=|:`".contains(c) || c.is_whitespace() || is_drawn(c))
        && ["---", "==", "+", "─", "━", "═", "```", ":-", "-:"]
            .iter()
            .any(|mark| line.contains(mark))
}

fn cells(row: &str) -> Vec<Cell<'_>> {
    let mut cells = Vec::new();
    for field in row.split(DELIMITERS) {
        let before = cells.len();
        let words = field.split(|c: char| c.is_whitespace() || QUOTES.contains(&c));
        for word in words.filter(|word| !word.is_empty()) {
            let parts = word.split(LINKS).filter(|part| !part.is_empty()).map(cell);
            match cell(word) {
                Cell {
                    kind: Kind::Word, ..
                } if parts.clone().all(|part| part.is_data())
                    && parts.clone().any(|part| part.kind == Kind::Name) =>
                {
                    cells.extend(parts)
                }
                whole => cells.push(whole),
            }
        }
        if cells.len() == before {
            cells.push(Cell {
                kind: Kind::Blank,
                text: field,
            });
        }
    }
    // A long text may have millions of rows of one cell.
    cells.shrink_to_fit();
    cells
}

fn cell(word: &str) -> Cell<'_> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let whole = word
        .split_once(['.', ':'])
        .filter(|(_, fraction)| fraction.bytes().all(|byte| byte == b'0'));
    let digits = whole.map_or(word, |(digits, _)| digits);
    // In `Nc3`, the capital is the piece.
    let has_piece = matches!(word.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', b'0'..=b'9', ..]);
    let name = &word[usize::from(has_piece)..];
    let rank = name.trim_start_matches(|c: char| c.is_ascii_lowercase());
    let rank = if rank == name {
        name.trim_start_matches(|c: char| c.is_ascii_uppercase())
    } else {
        rank
    };
    let (kind, text) = match word {
        _ if is_digits(digits) => (Kind::Number(digits.parse().unwrap_or(usize::MAX)), digits),
        _ if is_digits(rank) => (Kind::Name, name),
        _ if word.chars().all(|c| "#xX*".contains(c)) => (Kind::Hole, word),
        _ if word == "-1" || word.chars().all(|c| LINKS.contains(&c) || "_·".contains(c)) => {
            (Kind::Gap, word)
        }
        _ => (Kind::Word, word),
    };
    Cell { kind, text }
}

/// Drops the blank columns at each side, and a first row or an outer column that numbers the rest.
pub(super) fn trim_margins(rows: &mut Rows<'_>) {
    let is_blank = |cell: Option<&Cell<'_>>| cell.is_some_and(|cell| cell.kind == Kind::Blank);
    let leading = |row: &Vec<Cell<'_>>| row.iter().take_while(|cell| is_blank(Some(cell))).count();
    let trailing = |row: &Vec<Cell<'_>>| {
        row.iter()
            .rev()
            .take_while(|cell| is_blank(Some(cell)))
            .count()
    };
    let (left, right) = (
        rows.iter().map(leading).min(),
        rows.iter().map(trailing).min(),
    );
    for row in rows.iter_mut() {
        row.truncate(row.len() - right.unwrap_or(0));
        row.drain(..left.unwrap_or(0));
    }

    let width = |rows: &Rows<'_>| rows.iter().map(Vec::len).max().unwrap_or(0);
    if width(rows) > 2 && are_labels(rows[0].iter().filter(|cell| !is_blank(Some(cell))), rows) {
        rows.remove(0);
    }
    if width(rows) > 2 && are_labels(rows.iter().filter_map(|row| row.first()), rows) {
        rows.iter_mut().for_each(|row| drop(row.drain(..1)));
    }
    if width(rows) > 2 && are_labels(rows.iter().filter_map(|row| row.last()), rows) {
        rows.iter_mut()
            .for_each(|row| row.truncate(row.len().saturating_sub(1)));
    }
}

/// Whether `margin` counts from or to 0 or 1, and so repeats numbers that a tour has only once.
fn are_labels<'a>(margin: impl Iterator<Item = &'a Cell<'a>>, rows: &Rows<'_>) -> bool {
    let Some(mut labels) = margin.map(Cell::number).collect::<Option<Vec<_>>>() else {
        return false;
    };
    if labels.first() > labels.last() {
        labels.reverse();
    }
    let [first @ (0 | 1), _, _, ..] = labels[..] else {
        return false;
    };
    let is_repeated = |label| {
        let mut uses = rows
            .iter()
            .flatten()
            .filter(|cell| cell.number() == Some(label));
        uses.nth(1).is_some()
    };
    labels.iter().copied().eq(first..first + labels.len()) && is_repeated(1) && is_repeated(2)
}
