//! A puzzle as it was read, and what its squares and pieces are called.

use guarini_diagram::{Figure, Notation};
use guarini_exchange::{Board, Cell, Color, Piece, Puzzle, PuzzleError, Square};

use super::Request;
use crate::given::Given;
use crate::marks::{self, Meaning};
use crate::reading::Reading;
use crate::{Control, Error, Note, Result, Setting, input, phrase};

const WHITE: Meaning = Meaning {
    marks: "Ww♘",
    name: "a white piece",
};
const BLACK: Meaning = Meaning {
    marks: "Bb♞",
    name: "a black piece",
};

/// A puzzle that is ready to solve.
#[derive(Debug)]
pub(super) struct Setup {
    pub(super) puzzle: Puzzle,
    pub(super) piece: Piece,
    pub(super) notation: Notation,
}

impl Setup {
    /// Reads the boards, and checks that they belong together.
    pub(super) fn read(
        request: &Request,
        control: &Control<'_>,
        notes: &mut Vec<Note>,
    ) -> Result<Self> {
        Given("alternate", request.alternate).excludes(Given("plays", request.plays))?;
        let mut read = |key, input| {
            read_board(Reading::new(input, &request.reading, control), notes)
                .map_err(|error| error.in_field(key))
        };
        let start =
            read("board", input::required(request.board.as_ref())?).map_err(point_to_goal)?;
        let knight = Piece::knight();
        let piece = request.piece.as_deref().unwrap_or(&knight);
        let notation = Notation::new(start.rows(), start.columns());
        let puzzle = match &request.goal {
            None => Puzzle::new(start, piece),
            Some(goal) => Puzzle::with_goal(start, read("goal", goal)?, piece),
        };
        Ok(Self {
            puzzle: puzzle.map_err(|cause| explain(cause, piece, notation))?,
            piece: piece.clone(),
            notation,
        })
    }

    pub(super) fn name(&self, square: Square) -> String {
        self.notation.name(square.into())
    }

    /// Such as `a3-b1-c3`.
    pub(super) fn route(&self, squares: &[Square]) -> String {
        let names: Vec<_> = squares.iter().map(|&square| self.name(square)).collect();
        names.join("-")
    }

    /// A piece in its own shape, and in text as the `W` or `B` that it was typed as.
    pub(super) fn figure(&self, color: Color) -> Figure {
        let letter = match color {
            Color::White => 'W',
            Color::Black => 'B',
        };
        Figure::of(&self.piece, color).with_letter(letter)
    }
}

fn read_board(reading: Reading<'_>, notes: &mut Vec<Note>) -> Result<Board> {
    let (holes, [white, black]) = marks::read(reading, [WHITE, BLACK], notes)?;
    let layers = [
        (&white, Cell::Piece(Color::White)),
        (&black, Cell::Piece(Color::Black)),
        (&holes, Cell::Hole),
    ];
    let cell = |Square { row, column }| {
        let marked = layers.iter().find(|(layer, _)| layer.get(row, column));
        marked.map_or(Cell::Empty, |&(_, cell)| cell)
    };
    Board::from_fn(holes.rows(), holes.columns(), cell).map_err(Error::limit)
}

/// Adds the way to give a goal, if the line at fault speaks of one.
fn point_to_goal(error: Error) -> Error {
    let line = error.place.as_ref().and_then(|place| place.text.as_ref());
    if line.is_some_and(|line| line.to_lowercase().contains("goal")) {
        return error.also(phrase!["give a goal as ", Setting::new("goal")]);
    }
    error
}

fn explain(cause: PuzzleError, piece: &Piece, notation: Notation) -> Error {
    match cause {
        PuzzleError::NotALeaper => Error::new(format!("the {piece} is not a leaper"))
            .in_field("piece")
            .help(phrase![
                Setting::new("piece"),
                " takes knight, king, wazir, fers, camel, zebra, leaper:A,B and their sums"
            ]),
        PuzzleError::NoPieces => Error::new(cause)
            .in_field("board")
            .help("write W for a white piece and B for a black one"),
        PuzzleError::UnequalArmies { .. } => Error::new(cause)
            .in_field("board")
            .help("the colours swap places, so write as many W as B"),
        PuzzleError::DifferentHoles { square } => {
            let name = notation.name(square.into());
            let cause = format!("{name} is a hole in only one of the start and the goal");
            Error::new(cause).in_field("goal")
        }
        _ => Error::new(cause).in_field("goal"),
    }
}
