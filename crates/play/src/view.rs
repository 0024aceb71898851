//! Positions and moves with everything worked out, for a page that holds no rule of chess.

use std::time::Duration;

pub use guarini_game::Both;
use guarini_game::wire::Player;
use guarini_rules::{Color, Move, MoveNumber, Piece, Position, Role, San, Square};
use serde::{Serialize, Serializer};
use serde_with::{As, DisplayFromStr};

/// The usual values, in pawns. They are advice to players, and no rule uses them.
const VALUES: [(Role, i32); 5] = [
    (Role::Queen, 9),
    (Role::Rook, 5),
    (Role::Bishop, 3),
    (Role::Knight, 3),
    (Role::Pawn, 1),
];

/// A square, which serialises as its name.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Name(pub(crate) Square);

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // A position has hundreds of these, and this is several times as fast as formatting.
        let name = [b'a' + self.0.file(), b'1' + self.0.rank()];
        serializer.serialize_str(str::from_utf8(&name).unwrap_or_default())
    }
}

/// A time as JSON has it: seconds, to the millisecond.
pub fn seconds(time: Duration) -> f64 {
    time.as_millis() as f64 / 1000.0
}

/// What a board shows.
#[derive(Debug, Serialize)]
pub struct Board {
    /// The position as FEN.
    pub fen: String,
    turn: Player,
    /// A letter or a dot for each square, from a8 to h1.
    pieces: String,
    check: Option<Name>,
    /// The opponent's pieces that each side is up.
    captured: Both<String>,
    /// White's lead in pawns.
    lead: i32,
}

impl Board {
    /// The board in `position`.
    pub fn new(position: &Position) -> Self {
        let mut pieces = ['.'; 64];
        let mut white_surplus = [0_i32; Role::ALL.len()];
        for (square, piece) in position.pieces() {
            pieces[usize::from(8 * (7 - square.rank()) + square.file())] = piece.letter();
            white_surplus[piece.role as usize] += if piece.color == Color::White { 1 } else { -1 };
        }
        let (mut captured, mut lead) = (Both::<String>::default(), 0);
        for (role, value) in VALUES {
            let surplus = white_surplus[role as usize];
            let color = if surplus > 0 {
                Color::Black
            } else {
                Color::White
            };
            captured[!color].extend((0..surplus.abs()).map(|_| Piece { color, role }.letter()));
            lead += surplus * value;
        }
        let turn = position.turn();
        Self {
            fen: position.to_string(),
            turn: Player(turn),
            pieces: pieces.iter().collect(),
            check: position.is_check().then(|| Name(position.king(turn))),
            captured,
            lead,
        }
    }
}

/// A move that can be made, and the squares to point at for it.
#[derive(Debug, Serialize)]
pub struct Choice {
    from: Name,
    to: Name,
    #[serde(with = "As::<DisplayFromStr>")]
    uci: Move,
    #[serde(with = "As::<DisplayFromStr>")]
    san: San,
    #[serde(skip_serializing_if = "Option::is_none")]
    promotion: Option<char>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rook: Option<Name>,
}

impl Choice {
    /// Those of `moves` that are legal in `position`.
    pub fn list(position: &Position, moves: Vec<Move>) -> Vec<Self> {
        let choice = |legal: Move| {
            let rook = legal.castling_rook();
            // In Chess960 the king's destination may be an ordinary step too; its rook is never in doubt.
            let is_ordinary = || legal.uci() != legal.uci_chess960();
            Some(Self {
                from: Name(legal.from()),
                to: Name(rook.filter(|_| !is_ordinary()).unwrap_or(legal.to())),
                uci: legal,
                san: position.san(legal).ok()?,
                promotion: legal
                    .promotion()
                    .map(|role| role.letter().to_ascii_lowercase()),
                rook: rook.map(Name),
            })
        };
        let mut choices = Vec::with_capacity(moves.len());
        choices.extend(moves.into_iter().filter_map(choice));
        choices
    }
}

/// A move that has been made, as a move list and a screen reader give it.
#[derive(Debug, Serialize)]
pub struct Step {
    number: u32,
    color: Player,
    san: String,
    label: String,
    uci: String,
    from: Option<Name>,
    to: Option<Name>,
    spoken: String,
    capture: bool,
}

impl Step {
    /// The legal move `made` from `before`. `None` is a null move.
    pub fn new(before: &Position, made: Option<Move>) -> Self {
        let san = made.and_then(|made| before.san(made).ok());
        let san = san.as_ref().map_or("--", |san| san.as_str());
        let (number, color) = (before.fullmove_number(), before.turn());
        Self {
            number,
            color: Player(color),
            san: san.to_owned(),
            label: format!("{} {san}", MoveNumber(number, color)),
            uci: made.map_or("--".to_owned(), |made| made.to_string()),
            from: made.map(|made| Name(made.from())),
            to: made.map(|made| Name(made.to())),
            spoken: made.map_or("passes".to_owned(), |made| spoken(before, made, san)),
            capture: made.is_some_and(|made| before.captured_by(made).is_some()),
        }
    }
}

fn spoken(before: &Position, made: Move, san: &str) -> String {
    let (role, from, to) = (made.role(), made.from(), made.to());
    let mut words = match (made.castling_side(), before.captured_by(made)) {
        (Some(side), _) => format!("castles {side}"),
        _ if made.is_en_passant() => format!("pawn from {from} takes en passant on {to}"),
        (None, Some(victim)) => format!("{role} from {from} takes {victim} on {to}"),
        (None, None) => format!("{role} from {from} to {to}"),
    };
    words.extend(made.promotion().map(|role| format!(", promotes to {role}")));
    words.extend(san.ends_with('+').then_some(", check"));
    words.extend(san.ends_with('#').then_some(", checkmate"));
    words
}
