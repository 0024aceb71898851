//! Reads a tour: a numbered board, a list of names, a list of `row,column` pairs, or our own JSON.

use guarini_attacks::{PieceList, Square};
use guarini_diagram::Notation;
use guarini_search::Board;
use serde::Deserialize;

use super::Request;
use super::cells::{Cell, Kind, Rows, Text, trim_margins};
use crate::squares::parse_square;
use crate::{Error, Input, Note, Result, Size};

/// The longest text of a tour.
const MAX_BYTES: u64 = 16 << 20;

/// Squares are first read as on a board of this side, since a list may have to give its own size.
const VAST: usize = PieceList::MAX_SIDE;

/// What a text claims to be a tour.
#[derive(Debug)]
pub(super) struct Written {
    pub(super) board: Board,
    pub(super) visits: Vec<Square>,
    /// The number of the first visit.
    pub(super) first: usize,
    /// A numbered board's squares in order, from where a number is missing or repeated.
    pub(super) misnumbered: Vec<(usize, Square)>,
}

/// What `tour --json` prints.
#[derive(Deserialize)]
struct Printed<'a> {
    rows: u64,
    columns: u64,
    #[serde(borrow)]
    tour: Vec<&'a str>,
}

struct Reader<'a> {
    text: Text<'a>,
    request: &'a Request,
    /// The board, if the request gives one.
    given: Option<Board>,
}

impl Written {
    pub(super) fn read(
        input: &Input,
        request: &Request,
        given: Option<Board>,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        let (name, bytes) = (&input.name, input.read_at_most(MAX_BYTES)?);
        let (all, _) = guarini_text::decode(&bytes, request.reading.encoding);
        let text = Text { name, all: &all };
        Reader {
            text,
            request,
            given,
        }
        .read(notes)
    }
}

impl Reader<'_> {
    fn read(mut self, notes: &mut Vec<Note>) -> Result<Written> {
        let Text { name, all } = self.text;
        if all.trim_start().starts_with('{') && all.contains("\"tour\"") {
            let Printed {
                rows,
                columns,
                tour,
            } = serde_json::from_str(all)
                .map_err(|cause| Error::new(format!("{name} holds no tour: {cause}")))?;
            self.given = Some(self.board(rows, columns));
            return self.names(tour.into_iter());
        }
        let mut rows = self.text.rows(notes)?;
        if rows.iter().flatten().any(|cell| cell.kind == Kind::Name) {
            self.refuse_strays(&rows)?;
            let names = rows.iter().flatten().filter(|cell| cell.kind == Kind::Name);
            return self.names(names.map(|cell| cell.text));
        }
        trim_margins(&mut rows);
        let mut numbers: Vec<usize> = rows.iter().flatten().filter_map(Cell::number).collect();
        if numbers.is_empty() {
            let cause = format!("{name} holds neither a numbered board nor a list of squares");
            return Err(Error::new(cause));
        }
        self.refuse_ragged(&rows)?;
        // A list of pairs repeats its numbers, as a board of two columns does not.
        numbers.sort_unstable();
        let are_pairs = rows[0].len() == 2 && numbers.windows(2).any(|pair| pair[0] == pair[1]);
        if are_pairs {
            self.pairs(&rows)
        } else {
            self.numbered(&rows)
        }
    }

    /// The given board, or else one of this size.
    fn board(&self, rows: u64, columns: u64) -> Board {
        let of_size = || Board::new(rows, columns).with_wrap(*self.request.wrap);
        self.given.clone().unwrap_or_else(of_size)
    }

    /// The given board, or else the least that holds `squares`.
    fn board_around(&self, squares: &[Square]) -> Board {
        let side = |along: fn(&Square) -> usize| {
            squares
                .iter()
                .map(along)
                .max()
                .map_or(0, |last| last as u64 + 1)
        };
        self.board(side(|square| square.row), side(|square| square.column))
    }

    fn square(&self, square: &str, written: &str) -> Result<Square> {
        let notation = Notation::new(VAST, VAST).zero_based(self.request.zero_based);
        parse_square(square, notation).map_err(|error| error.at(self.text.place(written)))
    }

    fn names<'n>(&self, names: impl Iterator<Item = &'n str>) -> Result<Written> {
        let upside_down = |rows: usize, square: Square| {
            Square::new(rows.wrapping_sub(square.row).wrapping_sub(1), square.column)
        };
        let from_the_bottom = names.map(|name| Ok(upside_down(VAST, self.square(name, name)?)));
        let mut visits = from_the_bottom.collect::<Result<Vec<_>>>()?;
        let board = self.board_around(&visits);
        for square in &mut visits {
            *square = upside_down(board.rows() as usize, *square);
        }
        Ok(listed(board, visits))
    }

    fn pairs(&self, rows: &Rows<'_>) -> Result<Written> {
        let square = |pair: &Vec<Cell<'_>>| {
            self.square(&format!("{},{}", pair[0].text, pair[1].text), pair[0].text)
        };
        let visits = rows.iter().map(square).collect::<Result<Vec<_>>>()?;
        Ok(listed(self.board_around(&visits), visits))
    }

    fn numbered(&self, rows: &Rows<'_>) -> Result<Written> {
        let drawn = Board::new(rows.len() as u64, rows[0].len() as u64);
        let mut board = self.board(drawn.rows(), drawn.columns());
        if Size::of(&board) != Size::of(&drawn) {
            let (name, drawn, given) = (self.text.name, Size::of(&drawn), Size::of(&board));
            return Err(Error::new(format!(
                "{name} numbers a board of {drawn}, not of {given}"
            )));
        }
        let cells = || {
            (rows.iter().enumerate()).flat_map(|(row, cells)| {
                (cells.iter().enumerate())
                    .map(move |(column, cell)| (cell, Square::new(row, column)))
            })
        };
        if self.request.board.is_none() {
            let holes = cells().filter(|(cell, _)| cell.kind == Kind::Hole);
            board = board.with_holes(holes.map(|(_, square)| square))?;
        }
        let mut numbered: Vec<_> = cells()
            .filter_map(|(cell, square)| Some((cell.number()?, square)))
            .collect();
        numbered.sort_unstable();
        let first = numbered[0].0.min(1);
        let is_sound = |&index: &usize| {
            let number = |index| {
                numbered
                    .get(index)
                    .map(|&(number, _): &(usize, Square)| number)
            };
            number(index) == Some(first + index) && number(index + 1) != number(index)
        };
        let misnumbered = numbered.split_off((0..).take_while(is_sound).count());
        let visits = numbered.into_iter().map(|(_, square)| square).collect();
        Ok(Written {
            board,
            visits,
            first,
            misnumbered,
        })
    }

    /// Among names, there may be only dashes, and numbers that count the moves.
    fn refuse_strays(&self, rows: &Rows<'_>) -> Result<()> {
        let mut last: Option<usize> = None;
        for cell in rows.iter().flatten() {
            let cause = match cell.kind {
                Kind::Hole => "a list of squares has no holes",
                Kind::Number(number) => match last.replace(number) {
                    Some(last) if last.checked_add(1) == Some(number) => continue,
                    None if number <= 1 => continue,
                    _ => "this number is among squares such as c3, but does not count the moves",
                },
                _ => continue,
            };
            return Err(Error::new(cause).at(self.text.place(cell.text)));
        }
        Ok(())
    }

    fn refuse_ragged(&self, rows: &Rows<'_>) -> Result<()> {
        let Some(row) = rows.iter().find(|row| row.len() != rows[0].len()) else {
            return Ok(());
        };
        let (entries, first) = (guarini_text::counted(row.len(), "entry"), rows[0].len());
        let error = Error::new(format!("this row has {entries}, and the first has {first}"));
        let place = self
            .text
            .place(row.first().map_or(self.text.all, |cell| cell.text));
        Err(error.at(place).help("write # for a hole"))
    }
}

fn listed(board: Board, visits: Vec<Square>) -> Written {
    Written {
        board,
        visits,
        first: 1,
        misnumbered: Vec::new(),
    }
}
