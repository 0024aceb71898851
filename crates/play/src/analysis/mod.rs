//! An analysis board that keeps no state: PGN to a tree of moves, one move more, and back to PGN.
//!
//! A tree is a list of nodes. The root comes first, a parent before its children, and the main line
//! before its variations.

mod read;
mod write;

use guarini_answers::{Error, Result};
use guarini_game::Arbiter;
use guarini_rules::{Move, Position};
use serde::{Deserialize, Serialize};

pub use self::read::{Source, Tree, read};
pub use self::write::{Draft, write};
use crate::command::read_move;
use crate::request::read_fen;
use crate::view::{Board, Choice, Step};
use crate::words;

/// The most moves that a tree may have, variations included.
const MAX_MOVES: usize = 5000;

/// A position of the tree, with the move that led to it and what is written about that.
#[derive(Debug, Serialize)]
pub struct Node {
    parent: Option<usize>,
    r#move: Option<Step>,
    position: Board,
    moves: Vec<Choice>,
    status: String,
    before: String,
    comment: String,
    /// The comment without its commands, such as `[%clk]`.
    remark: String,
    nags: Vec<u8>,
    glyphs: String,
}

impl Node {
    fn new(position: &Position) -> Self {
        let status = match Arbiter::new(position).outcome() {
            Some(outcome) => format!("{outcome}: {}.", outcome.result()),
            None => words::turn(position),
        };
        Self {
            parent: None,
            r#move: None,
            position: Board::new(position),
            moves: Choice::list(position, position.legal_moves()),
            status,
            before: String::new(),
            comment: String::new(),
            remark: String::new(),
            nags: Vec::new(),
            glyphs: String::new(),
        }
    }

    /// Makes a move in `position`, or for `None` a null move.
    fn after(position: &mut Position, made: Option<Move>) -> Result<Self> {
        let r#move = Some(Step::new(position, made));
        let played = match made {
            Some(made) => position.play(made),
            None => position.play_null(),
        };
        played.map_err(Error::found_wrong)?;
        Ok(Self {
            r#move,
            ..Self::new(position)
        })
    }
}

/// A move to try in a position.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Attempt {
    fen: String,
    r#move: String,
}

/// The node that a move leads to.
pub fn attempt(attempt: &Attempt) -> Result<Node> {
    let (mut position, _) = read_fen(&attempt.fen)?;
    let made = read_move(attempt.r#move.trim(), &position);
    let made = made.map_err(|why| Error::found_wrong(why).in_field("move"))?;
    Node::after(&mut position, Some(made))
}

fn check_size(moves: usize) -> Result<()> {
    match moves {
        ..=MAX_MOVES => Ok(()),
        _ => Err(Error::limit(format!(
            "the game is past the analysis board's limit of {MAX_MOVES} moves"
        ))),
    }
}
