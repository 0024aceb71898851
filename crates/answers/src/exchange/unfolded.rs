//! A puzzle for the page to offer by hand: its boards as they were read, and its graph laid out.

use std::collections::BTreeMap;

use guarini_attacks::Piece;
use guarini_exchange::layout;
use serde::{Deserialize, Serialize};

use super::request::Request;
use super::setup::Setup;
use crate::graph::{Moves, named_moves, summary};
use crate::{Answer, Control, Error, Note, Question, Result, Sink, Spelt};

/// The most squares. A layout takes time quadratic in them, and one of more is only a tangle.
const MAX_SQUARES: usize = 256;

/// A puzzle to read and lay out.
#[derive(Debug, Serialize, Deserialize)]
pub struct Unfold(Request);

impl Question for Unfold {
    fn answer(&self, control: &Control<'_>, sink: &Sink<'_>) -> Result<()> {
        sink.plain(sink.noting(|notes| unfold(&self.0, control, notes))?)
    }
}

/// A puzzle with its graph, unsolved.
#[derive(Debug, Serialize, derive_more::Display)]
#[display("{}", summary(moves))]
struct Unfolded {
    piece: Spelt<Piece>,
    board: String,
    goal: String,
    moves: Moves,
    /// Each square's `[x, y]` in a drawing of the graph, at least 1 from any other.
    places: BTreeMap<String, [f64; 2]>,
}

/// Reads the puzzle and lays out its graph. It makes no search, so a hard puzzle can be tried too.
fn unfold(request: &Request, control: &Control<'_>, notes: &mut Vec<Note>) -> Result<Unfolded> {
    let setup = Setup::read(request, control, notes)?;
    let graph = setup.puzzle.graph();
    let names: Vec<_> = graph.squares().iter().map(|&at| setup.name(at)).collect();
    if names.len() > MAX_SQUARES {
        let squares = names.len();
        let cause =
            format!("a puzzle to play by hand has at most {MAX_SQUARES} squares, not {squares}");
        return Err(Error::limit(cause).in_field("board"));
    }
    Ok(Unfolded {
        board: setup.puzzle.start().to_string(),
        goal: setup.puzzle.goal().to_string(),
        moves: named_moves(graph, &names),
        places: names.into_iter().zip(layout(graph)).collect(),
        piece: Spelt(setup.piece),
    })
}

impl Answer for Unfolded {}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn unfolded(board: &str) -> Result<Value> {
        let request = serde_json::from_value(json!({"board": board})).unwrap();
        unfold(&request, &Control::new(), &mut Vec::new()).map(|puzzle| json!(puzzle))
    }

    #[test]
    fn the_boards_come_back_in_one_spelling_with_their_graph() {
        let puzzle = unfolded("w . w\n. x .\nb . b").unwrap();
        assert_eq!(puzzle["board"], "W.W/.#./B.B");
        assert_eq!(puzzle["goal"], "B.B/.#./W.W");
        assert_eq!(puzzle["moves"]["a1"], json!(["b3", "c2"]));
        assert_eq!(puzzle["places"].as_object().unwrap().len(), 8);
    }

    #[test]
    fn a_board_too_large_to_lay_out_is_refused() {
        let error = unfolded(&format!("WB{}", ".".repeat(255))).unwrap_err();
        assert!(error.to_string().contains("not 257"), "{error}");
    }
}
