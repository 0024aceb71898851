//! The record of a game: what happened, and when.

use std::fmt;
use std::time::Duration;

use guarini_rules::{Color, IllegalMove, Move, MoveError, MoveNumber, Position, Role, San};

use crate::seconds::Seconds;
use crate::{Outcome, Reason};

/// One line of a game's record. It prints as a sentence without its full stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub(crate) time: Duration,
    pub(crate) event: Event,
}

impl Entry {
    /// When it happened, counted from the start of the game.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// What happened.
    pub fn event(&self) -> &Event {
        &self.event
    }
}

/// Something that happened in a game. An event is a fact, so replaying it takes no judgement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A move was made. Any offer by the opponent lapses.
    Moved(PlayedMove),
    /// This player offered a draw, in words or by a wrong claim.
    Offered(Color),
    /// This player accepted the opponent's offer.
    Accepted(Color),
    /// This player declined the opponent's offer.
    Declined(Color),
    /// This player claimed a draw, perhaps announcing a move. The end follows if the claim was
    /// right.
    Claimed(Color, Option<PlayedMove>),
    /// This player's claim was wrong.
    ClaimRejected(Color),
    /// This player's clock was given more time.
    TimeAdded(Color, Duration),
    /// This player resigned.
    Resigned(Color),
    /// This player forfeited.
    Forfeited(Color),
    /// This player ran out of time.
    FlagFell(Color),
    /// The game was paused.
    Paused,
    /// The game went on after a pause.
    Resumed,
    /// The game ended. Nothing follows.
    Ended(Outcome),
    /// This player called the game off.
    Aborted(Color),
}

impl Event {
    /// The player whom the event names.
    pub fn player(&self) -> Option<Color> {
        match *self {
            Self::Moved(played) => Some(played.player),
            Self::Offered(player)
            | Self::Accepted(player)
            | Self::Declined(player)
            | Self::Claimed(player, _)
            | Self::ClaimRejected(player)
            | Self::TimeAdded(player, _)
            | Self::Resigned(player)
            | Self::Forfeited(player)
            | Self::Aborted(player)
            | Self::FlagFell(player) => Some(player),
            Self::Paused | Self::Resumed | Self::Ended(_) => None,
        }
    }

    /// The event with this [name](Self::name), of those that say nothing but their `player`, if any.
    pub(crate) fn named(name: &str, player: Option<Color>) -> Option<Self> {
        let events: &[Self] = match player {
            None => &[Self::Paused, Self::Resumed],
            Some(player) => &[
                Self::Offered(player),
                Self::Accepted(player),
                Self::Declined(player),
                Self::Claimed(player, None),
                Self::ClaimRejected(player),
                Self::Resigned(player),
                Self::Forfeited(player),
                Self::Aborted(player),
                Self::FlagFell(player),
            ],
        };
        events.iter().copied().find(|event| event.name() == name)
    }

    /// The word for this kind of event in saved games and JSON, such as `offer`. It never changes.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Moved(_) => "move",
            Self::Offered(_) => "offer",
            Self::Accepted(_) => "accept",
            Self::Declined(_) => "decline",
            Self::Claimed(..) => "claim",
            Self::ClaimRejected(_) => "wrong-claim",
            Self::TimeAdded(..) => "add-time",
            Self::Resigned(_) => "resign",
            Self::Forfeited(_) => "forfeit",
            Self::Aborted(_) => "abort",
            Self::FlagFell(_) => "flag",
            Self::Paused => "pause",
            Self::Resumed => "resume",
            Self::Ended(_) => "end",
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.event {
            Event::Moved(played) => write!(f, "{} plays {played}", played.player),
            Event::Offered(player) => write!(f, "{player} offers a draw"),
            Event::Accepted(player) => write!(f, "{player} accepts the draw"),
            Event::Declined(player) => write!(f, "{player} declines the draw"),
            Event::Claimed(player, None) => write!(f, "{player} claims a draw"),
            Event::Claimed(player, Some(announced)) => {
                write!(f, "{player} claims a draw, announcing {announced}")
            }
            Event::ClaimRejected(player) => write!(f, "{player}'s claim is wrong"),
            Event::TimeAdded(player, time) => {
                write!(f, "{player} gets {} more seconds", Seconds(time))
            }
            Event::Resigned(player) => write!(f, "{player} resigns"),
            Event::Forfeited(player) => write!(f, "{player} forfeits"),
            Event::Aborted(player) => write!(f, "{player} calls the game off"),
            Event::FlagFell(player) => write!(f, "{player}'s flag falls"),
            Event::Paused => f.write_str("The game is paused"),
            Event::Resumed => f.write_str("The game goes on"),
            Event::Ended(outcome) if outcome.reason() == Reason::Aborted => outcome.fmt(f),
            Event::Ended(outcome) => write!(f, "{outcome}: {}", outcome.result()),
        }
    }
}

/// A move as the scoresheet has it. It prints with its number: `1. e4`, `1... e5`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::Display)]
#[display("{} {san}", MoveNumber(*number, *player))]
pub struct PlayedMove {
    player: Color,
    number: u32,
    chess_move: Move,
    san: San,
    captured: Option<Role>,
    clock: Option<Duration>,
}

impl PlayedMove {
    pub(crate) fn new(before: &Position, chess_move: Move) -> Result<Self, IllegalMove> {
        Ok(Self {
            player: before.turn(),
            number: before.fullmove_number(),
            chess_move,
            san: before.san(chess_move)?,
            captured: before.captured_by(chess_move),
            clock: None,
        })
    }

    pub(crate) fn parse(before: &Position, text: &str) -> Result<Self, MoveError> {
        Ok(Self::new(before, before.parse_move(text)?)?)
    }

    pub(crate) fn with_clock(self, clock: Option<Duration>) -> Self {
        Self { clock, ..self }
    }

    /// Whose move it is.
    pub fn player(&self) -> Color {
        self.player
    }

    /// Its number, which White's move shares with Black's reply.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The move, which gives the piece, its squares and any promotion.
    pub fn chess_move(&self) -> Move {
        self.chess_move
    }

    /// The move in SAN.
    pub fn san(&self) -> San {
        self.san
    }

    /// The piece that it took.
    pub fn captured(&self) -> Option<Role> {
        self.captured
    }

    /// The player's time after the move, any increment included. It is `None` without a clock, and
    /// for a move that was only announced.
    pub fn clock(&self) -> Option<Duration> {
        self.clock
    }
}
