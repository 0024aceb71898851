//! What a text claims to be a tour, on the board that it is meant for.

use guarini_attacks::Square;
use guarini_diagram::Tour;
use guarini_search::Board;
use serde::Deserialize;

use super::Request;
use crate::holes::HOLES;
use crate::reading::Reading;
use crate::{Control, Error, Input, Note, Result, Size};

/// The longest text of a tour.
const MAX_BYTES: u64 = 16 << 20;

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
        let tour = read_tour(input, request, given.as_ref().map(Board::size), notes)?;
        let drawn = Board::new(tour.size.0 as u64, tour.size.1 as u64);
        let mut board = given.unwrap_or_else(|| drawn.clone().with_wrap(*request.boards.wrap));
        let (name, drawn, given) = (&input.name, drawn.size(), board.size());
        if drawn != given {
            return Err(Error::new(format!(
                "{name} numbers a board of {drawn}, not of {given}"
            )));
        } else if request.boards.board.is_none() {
            board = board.with_holes(tour.holes.into_iter().map(Square::from))?;
        }

        let first = tour.visits.first().map_or(1, |&(number, _)| number.min(1));
        let number = |index: usize| tour.visits.get(index).map(|&(number, _)| number);
        let is_sound = |&index: &usize| {
            number(index) == Some(first + index) && number(index + 1) != number(index)
        };
        let (sound, misnumbered) = tour.visits.split_at((0..).take_while(is_sound).count());
        Ok(Self {
            board,
            visits: sound.iter().map(|&(_, square)| square.into()).collect(),
            first,
            misnumbered: misnumbered
                .iter()
                .map(|&(number, square)| (number, square.into()))
                .collect(),
            has_own_names: tour.has_own_names,
        })
    }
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
    if let Ok(Printed {
        rows,
        columns,
        tour,
    }) = serde_json::from_str(&text)
    {
        size = size.or(Some(Size { rows, columns }));
        (bytes, options.text.encoding) = (tour.join("\n").into(), None);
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
