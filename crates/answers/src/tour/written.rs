//! What a text claims to be a tour, on the board that it is meant for.

use guarini_attacks::Square;
use guarini_diagram::{Notation, Tour};
use guarini_search::{Board, Tiling};
use guarini_text::counted;
use serde::Deserialize;

use super::Request;
use crate::holes::HOLES;
use crate::reading::Reading;
use crate::{Control, Error, Input, Note, Result, Size};

/// The longest text of a tour.
const MAX_BYTES: u64 = 16 << 20;

/// A number, and its row and column.
type Visit = (usize, (usize, usize));

#[derive(Debug)]
pub(super) struct Written {
    pub(super) board: Board,
    pub(super) visits: Vec<Square>,
    /// The number of the first visit.
    pub(super) first: usize,
    /// A numbered board's squares in order, from where a number is missing or repeated.
    pub(super) misnumbered: Vec<(usize, Square)>,
    /// Whether the text's labels would make a name such as `c3` mislead.
    pub(super) has_own_names: bool,
}

/// What `tour --json` prints.
#[derive(Deserialize)]
struct Printed {
    rows: u64,
    columns: u64,
    tour: Vec<String>,
}

impl Written {
    /// `given` is the board, if the request has one.
    pub(super) fn read(
        input: &Input,
        request: &Request,
        given: Option<Board>,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        if let Some(board) = &given
            && board.tiling() != Tiling::Squares
        {
            let visits = read_cells(input, request, board)?;
            return Ok(Self::of(board.clone(), &visits, false));
        }
        let tour = read_tour(input, request, given.as_ref().map(Board::size), notes)?;
        let drawn = Board::new(tour.size.0 as u64, tour.size.1 as u64);
        let mut board = given.unwrap_or_else(|| drawn.clone().with_wrap(*request.boards.wrap));
        let (name, drawn, given) = (&input.name, drawn.size(), board.size());
        if drawn != given {
            return Err(Error::new(format!(
                "{name} numbers a board of {drawn}, not of {given}"
            )));
        } else if request.boards.board.is_none() && board.shape().is_none() {
            board = board.with_holes(tour.holes.into_iter().map(Square::from))?;
        }
        Ok(Self::of(board, &tour.visits, tour.has_own_names))
    }

    /// From the squares in the order of their numbers.
    fn of(board: Board, visits: &[Visit], has_own_names: bool) -> Self {
        let first = visits.first().map_or(1, |&(number, _)| number.min(1));
        let number = |index: usize| visits.get(index).map(|&(number, _)| number);
        let is_sound = |&index: &usize| {
            number(index) == Some(first + index) && number(index + 1) != number(index)
        };
        let (sound, misnumbered) = visits.split_at((0..).take_while(is_sound).count());
        Self {
            board,
            visits: sound.iter().map(|&(_, square)| square.into()).collect(),
            first,
            misnumbered: misnumbered
                .iter()
                .map(|&(number, square)| (number, square.into()))
                .collect(),
            has_own_names,
        }
    }
}

/// Reads a tour of hexagons or of a box: a number for each cell in reading order, or the cells' names.
fn read_cells(input: &Input, request: &Request, board: &Board) -> Result<Vec<Visit>> {
    let bytes = input.read_at_most(MAX_BYTES)?;
    let mut text = guarini_text::text_or_replaced(&bytes, request.reading.text.encoding);
    if let Ok(Printed { tour, .. }) = serde_json::from_str(&text) {
        text = tour.join(" ");
    }
    let (skipped, mut words) = (request.reading.skip_lines.unwrap_or(0), Vec::new());
    for (line, number) in text.lines().zip(1..).skip(skipped) {
        let parts = line.split(|c: char| c.is_whitespace() || ",;-".contains(c));
        let parts = parts.filter(|word| !word.is_empty());
        words.extend(parts.map(|word| (number, word)));
    }
    let remedy =
        "write a number for each cell, as `guarini tour` does, or the cells' names in order";
    let numbers: Option<Vec<usize>> = words.iter().map(|(_, word)| word.parse().ok()).collect();
    if let Some(numbers) = numbers {
        if numbers.len() as u128 != board.area() {
            let found = counted(numbers.len(), "number");
            let cells = counted(board.area(), "cell");
            let cause = format!("{} has {found}, and the board {cells}", input.name);
            return Err(Error::new(cause).help(remedy));
        }
        let cells = board.squares().map(Into::into);
        let mut visits: Vec<Visit> = numbers.into_iter().zip(cells).collect();
        visits.sort_unstable();
        return Ok(visits);
    }
    let visit = |((line, word), number): ((usize, &str), usize)| {
        let fault =
            |cause| Error::new(format!("{}: on line {line}, {cause}", input.name)).help(remedy);
        let square = Notation::of(board.size()).parse(word).map_err(fault)?;
        Ok((number, square))
    };
    words.into_iter().zip(1..).map(visit).collect()
}

fn read_tour(
    input: &Input,
    request: &Request,
    mut size: Option<Size>,
    notes: &mut Vec<Note>,
) -> Result<Tour> {
    let mut options = request.reading.clone();
    if request.boards.board.is_some() {
        (options.form, options.skip_lines) = (None, None);
    }
    let mut bytes = input.read_at_most(MAX_BYTES)?;
    let text = guarini_text::text_or_replaced(&bytes, options.text.encoding);
    if let Ok(printed) = serde_json::from_str::<Printed>(&text) {
        size = size.or(Some(Size::new(printed.rows, printed.columns)));
        (bytes, options.text.encoding) = (printed.tour.join("\n").into(), None);
    }
    let reading = Reading::new(input, &options, &Control::new()).sized(size);
    let holes = options.holes.as_deref().unwrap_or(HOLES);
    let tour = reading
        .reader
        .read_tour(&bytes[..], holes, request.zero_based);
    let remedy = "write a numbered board with `#` for a hole, or a list of squares such as `c3`";
    let tour = tour.map_err(|cause| reading.explain_list(&cause, remedy))?;
    reading.note(&tour.notes, notes);
    Ok(tour)
}
