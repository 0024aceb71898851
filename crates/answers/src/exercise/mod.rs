//! All that the exercise asks of one small board, square by square, for a front that draws it.

mod capture;
mod java;

use guarini_attacks::{MixedBoard, Move, Square};
use guarini_diagram::Notation;
use guarini_text::counted;
use serde::{Deserialize, Serialize};

use self::capture::Capture;
use crate::counting::{self, IS_SMALL, Subject};
use crate::reading::ReadOptions;
use crate::squares::parse_square;
use crate::standing::Standing;
use crate::{Answer, Control, Error, Input, Note, OneSize, Question, Result, Sink, Spelt};

/// The longest side of a board.
const MAX_SIDE: usize = 64;

/// A drawn board, and perhaps a capture to try on it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    piece: Spelt<Subject>,
    board: Input,
    size: Option<Spelt<OneSize>>,
    /// The attacker's square, and the square of an enemy pawn.
    capture: Option<[String; 2]>,
    #[serde(flatten)]
    reading: ReadOptions,
}

impl Question for Request {
    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        sink.plain(sink.noting(|notes| run(self, control, notes))?)
    }
}

/// The board as it was read, and the answers on it.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{}, {}", counted(safe.len(), "safe square"), counted(moves.len(), "move"))]
struct Exercise {
    rows: usize,
    columns: usize,
    pieces: Vec<Standing>,
    safe: Vec<String>,
    moves: Vec<[String; 2]>,
    capture: Option<Capture>,
    /// A test for JUnit, if one of the exercise's methods takes this board.
    java: Option<String>,
}

/// Answers at once.
fn run(request: &Request, control: &Control<'_>, notes: &mut Vec<Note>) -> Result<Exercise> {
    let army = read(request, control, notes).map_err(|error| match error.field {
        Some(_) => error,
        None => error.in_field("board"),
    })?;
    let (rows, columns) = army.size();
    let notation = Notation::new(rows, columns);
    let name = |square: Square| notation.name(square.into());
    let safe = army.safe_squares().expect(IS_SMALL);
    let capture = request.capture.as_ref().map(|[from, to]| {
        let (from, to) = (parse_square(from, notation)?, parse_square(to, notation)?);
        Capture::attempt(&army, &request.piece, from, to)
    });
    let capture = capture.transpose();
    let ends = |Move { from, to }| [name(from), name(to)];
    Ok(Exercise {
        rows,
        columns,
        pieces: Standing::all(&army),
        safe: safe.pieces().map(|square| notation.name(square)).collect(),
        moves: army.moves().map(ends).collect(),
        capture: capture.map_err(|error| error.in_field("capture"))?,
        java: java::test(&army, &request.piece),
    })
}

fn read(request: &Request, control: &Control<'_>, notes: &mut Vec<Note>) -> Result<MixedBoard> {
    let counting = counting::Request {
        piece: request.piece.clone(),
        board: Some(request.board.clone()),
        squares: None,
        size: request.size,
        zero_based: false,
        reading: request.reading.clone(),
    };
    match counting.read(control, notes)?.draw() {
        Ok((army, _)) if army.size().0.max(army.size().1) <= MAX_SIDE => Ok(army),
        _ => Err(
            Error::limit(format!("the board is past the limit of {MAX_SIDE} a side"))
                .help("`guarini safe` and `guarini moves` count on larger ones"),
        ),
    }
}

impl Answer for Exercise {}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn answer(request: Value) -> Result<Value> {
        let answer = run(
            &crate::parse_request(&request)?,
            &Control::new(),
            &mut Vec::new(),
        )?;
        Ok(serde_json::to_value(answer).unwrap())
    }

    #[test]
    fn squares_are_named() {
        let found = answer(json!({"piece": "knights", "board": "N../.../..."})).unwrap();
        let knight = json!({"piece": "knight", "color": "white", "square": "a3"});
        assert_eq!(found["pieces"], json!([knight]));
        assert_eq!(found["safe"], json!(["b3", "c3", "a2", "b2", "a1", "c1"]));
        let mut moves = found["moves"].as_array().unwrap().clone();
        moves.sort_by_key(Value::to_string);
        assert_eq!(moves, [json!(["a3", "b1"]), json!(["a3", "c2"])]);
    }

    #[test]
    fn a_capture_has_its_path_and_what_stands_on_it() {
        let attempt = |piece, board, from, to| {
            let request = json!({"piece": piece, "board": board, "capture": [from, to]});
            answer(request).map(|found| {
                let parts = ["captures", "path", "blockers"].map(|key| &found["capture"][key]);
                json!(parts)
            })
        };
        let path = ["a1", "b2", "c3"];
        for (piece, board, from, to, expected) in [
            ("queens", "..Q/.../...", "a1", "c3", json!([true, path, []])),
            (
                "any",
                ".../.n./b..",
                "a1",
                "c3",
                json!([false, path, ["b2"]]),
            ),
            ("rooks", ".../.../R..", "a1", "c3", json!([false, [], []])),
            (
                "pawns",
                "../w.",
                "a1",
                "b2",
                json!([true, ["a1", "b2"], []]),
            ),
            ("pawns", "../w.", "a1", "a2", json!([false, [], []])),
            ("pawns", "../b.", "a1", "b2", json!([false, [], []])),
        ] {
            let found = attempt(piece, board, from, to).unwrap();
            assert_eq!(found, expected, "{board} {from} {to}");
        }
        for (piece, from, to) in [
            ("any", "a1", "b2"),
            ("rooks", "a1", "a1"),
            ("rooks", "a1", "z9"),
        ] {
            let error = attempt(piece, "../..", from, to).unwrap_err();
            assert_eq!(error.field.as_deref(), Some("capture"));
        }
    }

    #[test]
    fn only_the_boards_of_the_exercise_have_a_test() {
        let java = |request| answer(request).unwrap()["java"].take();
        let test = java(json!({"piece": "pawns", "board": ".b/w."}));
        let test = test.as_str().unwrap();
        assert!(test.contains("\".b\",\n        \"w.\","), "{test}");
        assert!(test.contains("assertEquals(4, new ChessProblems().countPawnMoves(n, board));"));
        assert!(java(json!({"piece": "bishops", "board": "B./.."})).is_null());
        assert!(java(json!({"piece": "rooks", "board": "R../...", "size": "2x3"})).is_null());
    }

    #[test]
    fn a_large_board_is_refused() {
        let board = |side| vec![".".repeat(side); side].join("/");
        assert!(answer(json!({"piece": "rooks", "board": board(64)})).is_ok());
        for side in [65, 300] {
            let error = answer(json!({"piece": "rooks", "board": board(side)})).unwrap_err();
            assert!(error.to_string().contains("limit of 64"), "{error}");
        }
    }
}
