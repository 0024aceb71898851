//! Where a piece can go from each square, so that the page follows a hand without knowing a rule.

use std::collections::BTreeMap;

use guarini_attacks::{Edges, Piece};
use guarini_search::{BoardShape, Graph};
use guarini_text::counted;
use serde::{Deserialize, Serialize};

use crate::number::with_commas;
use crate::size::Dimensions;
use crate::squares::names;
use crate::{Answer, BoardOptions, Control, Error, Question, Result, Sink, Sizes, Spelt, WrapArg};

/// The most squares of a board that is played on by hand.
const MAX_SQUARES: u64 = 1024;

/// The squares a move away from each square that is no hole, all by name.
pub(crate) type Moves = BTreeMap<String, Vec<String>>;

/// A piece and one board.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Request {
    piece: Spelt<Piece>,
    size: Spelt<Sizes>,
    shape: Option<Spelt<BoardShape>>,
    #[serde(default)]
    wrap: WrapArg,
}

impl Question for Request {
    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        sink.plain(run(self, control)?)
    }
}

/// The piece's moves on the empty board.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{}", summary(moves))]
struct Reach {
    piece: Spelt<Piece>,
    #[serde(flatten)]
    size: Dimensions,
    moves: Moves,
}

/// Lists the moves.
fn run(request: &Request, control: &Control<'_>) -> Result<Reach> {
    let Sizes::One(size) = *request.size else {
        return Err(Error::new("a board to play on has one size, and no range").in_field("size"));
    };
    let boards = BoardOptions {
        size: Some(request.size.clone()),
        shape: request.shape,
        wrap: request.wrap,
        ..BoardOptions::default()
    };
    boards.listing(&request.size).map(drop)?;
    let board = &boards.board_of(size);
    if !(1..=MAX_SQUARES.into()).contains(&board.area()) {
        let most = with_commas(MAX_SQUARES);
        let cause = format!("a board to play on has 1 to {most} squares, and this one is {size}");
        return Err(Error::limit(cause).in_field("size"));
    }

    let graph = guarini_attacks::graph(board, &request.piece, Edges::Moves, control)?;
    let names = names(board, graph.squares());
    Ok(Reach {
        piece: request.piece.clone(),
        size: Dimensions::of(board),
        moves: named_moves(&graph, &names),
    })
}

/// The moves of `graph`, given the name of each cell.
pub(crate) fn named_moves(graph: &Graph, names: &[String]) -> Moves {
    let name = |&cell: &u32| names[cell as usize].clone();
    let reach = |cell| graph.neighbours(cell).iter().map(name).collect();
    let moves = graph.cells().map(|cell| (name(&cell), reach(cell)));
    moves.collect()
}

impl Answer for Reach {}

pub(crate) fn summary(moves: &Moves) -> String {
    let total: usize = moves.values().map(Vec::len).sum();
    let squares = counted(moves.len(), "square");
    format!("{squares}, {}", counted(total, "move"))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn graph(request: Value) -> Result<Value> {
        let request = serde_json::from_value(request).unwrap();
        run(&request, &Control::new()).map(|graph| json!(graph))
    }

    #[test]
    fn every_square_has_its_moves() {
        assert_eq!(
            graph(json!({"piece": "Rooks", "size": "1x3"})).unwrap(),
            json!({"piece": "rook", "rows": 1, "columns": 3, "moves": {
                "a1": ["b1", "c1"], "b1": ["a1", "c1"], "c1": ["a1", "b1"],
            }})
        );
    }

    #[test]
    fn moves_that_meet_round_the_back_are_one() {
        let torus = graph(json!({"piece": "knight", "size": 4, "wrap": "torus"})).unwrap();
        assert_eq!(torus["moves"]["a1"], json!(["c4", "b3", "d3", "c2"]));
    }

    #[test]
    fn a_board_that_cannot_be_played_on_is_refused_at_its_field() {
        for size in ["0", "33", "10^18"] {
            let error = graph(json!({"piece": "king", "size": size})).unwrap_err();
            assert_eq!(error.field.as_deref(), Some("size"), "{size}");
        }
    }
}
