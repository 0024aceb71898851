//! A game as it stands, for a client to draw.

use std::time::Duration;

use guarini_game::Outcome;
use guarini_game::wire::Player;
use guarini_play::view::{Board, Both, Choice, seconds};
use guarini_play::{Premoves, words};
use guarini_rules::Color;
use serde::Serialize;

use super::Visit;
use crate::secret::Secret;
use crate::store::UNWRITABLE;
use crate::table::Table;

/// What never changes.
#[derive(Debug, Serialize)]
pub(crate) struct Heading {
    id: Secret,
    control: Option<String>,
    chess960: bool,
    start: Board,
}

impl Heading {
    pub(crate) fn of(table: &Table) -> Self {
        Self {
            id: table.id.clone(),
            control: table.terms.clock.clone(),
            chess960: table.terms.chess960,
            start: Board::new(table.game.setup().start()),
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct State {
    n: usize,
    phase: &'static str,
    players: Both<Option<Occupant>>,
    watchers: usize,
    status: String,
    fen: String,
    position: Board,
    moves: Vec<Choice>,
    premoves: Premoves,
    clock: Option<Clocks>,
    offers: Vec<Player>,
    claims: Vec<&'static str>,
    claim_with: Vec<Choice>,
    abortable: bool,
    result: &'static str,
    reason: Option<&'static str>,
    winner: Option<Player>,
    rematch: Rematch,
    trouble: Option<String>,
}

#[derive(Debug, Serialize)]
struct Occupant {
    name: String,
    computer: Option<u8>,
    present: bool,
    abandons_in: Option<f64>,
}

#[derive(Debug, Serialize)]
struct Clocks {
    white: f64,
    black: f64,
    running: Option<Player>,
}

#[derive(Debug, Serialize)]
struct Rematch {
    offers: Vec<Player>,
    game: Option<Secret>,
}

/// The part of the state that changes with no event.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Surroundings {
    present: Both<bool>,
    has_abandoned: Both<bool>,
    watchers: usize,
    trouble: Option<String>,
}

impl Visit<'_> {
    pub(crate) fn state(&self) -> State {
        let (table, game) = (&self.table, &self.table.game);
        let (position, outcome) = (game.position(), game.outcome());
        let live = table.is_in_play().then_some(*position);
        let (phase, status) = match (outcome, table.free_seat()) {
            (Some(_), _) => ("over", words::status(game)),
            (None, Some(free)) => ("waiting", format!("Waiting for someone to play {free}.")),
            (None, None) => ("playing", words::status(game)),
        };
        let board = Board::new(position);
        let wants_rematch = |&player: &Color| table.rematch_offers[player].is_some();
        State {
            n: table.last_number(),
            phase,
            players: Both::from_fn(|player| self.occupant(player)),
            watchers: self.presence.watchers,
            status,
            fen: board.fen.clone(),
            position: board,
            moves: Choice::list(position, live.map_or(Vec::new(), |live| live.legal_moves())),
            premoves: Premoves(live),
            clock: self.clocks(),
            offers: words::offerers(game).map(Player).collect(),
            claims: game.claims().iter().map(|ground| ground.name()).collect(),
            claim_with: Choice::list(position, game.moves_to_claim()),
            abortable: game.is_abortable(),
            result: outcome.map_or("*", Outcome::result),
            reason: outcome.map(|outcome| outcome.reason().name()),
            winner: outcome.and_then(Outcome::winner).map(Player),
            rematch: Rematch {
                offers: Color::ALL
                    .into_iter()
                    .filter(wants_rematch)
                    .map(Player)
                    .collect(),
                game: table.has_rematch.then(|| table.id.for_rematch()),
            },
            trouble: self.trouble(),
        }
    }

    pub(super) fn surroundings(&self) -> Surroundings {
        Surroundings {
            present: Both::from_fn(|player| self.is_present(player)),
            has_abandoned: Both::from_fn(|player| self.abandons_in(player) == Some(Duration::ZERO)),
            watchers: self.presence.watchers,
            trouble: self.trouble(),
        }
    }

    /// How long until the game can be won by `player`'s absence.
    pub(super) fn abandons_in(&self, player: Color) -> Option<Duration> {
        let is_under_way = self.table.is_in_play() && !self.table.game.is_abortable();
        let can_be_won = is_under_way && self.limits_absence();
        self.presence
            .absence_left(player)
            .filter(|_| can_be_won && self.table.computer(player).is_none())
    }

    /// A game without a clock may be played over days.
    pub(super) fn limits_absence(&self) -> bool {
        self.table.terms.clock.is_some() || self.room.services.limits.absence.is_some()
    }

    fn is_present(&self, player: Color) -> bool {
        self.table.computer(player).is_some() || self.presence.absence_left(player).is_none()
    }

    fn occupant(&self, player: Color) -> Option<Occupant> {
        Some(Occupant {
            name: self.table.seats[player].as_ref()?.name.clone(),
            computer: self.table.computer(player),
            present: self.is_present(player),
            abandons_in: self.abandons_in(player).map(seconds),
        })
    }

    fn clocks(&self) -> Option<Clocks> {
        let (game, now) = (&self.table.game, self.table.time(self.store().now()));
        let is_running = self.table.deadline().is_some() && !self.store().is_failing();
        Some(Clocks {
            white: seconds(game.time_left(Color::White, now)?),
            black: seconds(game.time_left(Color::Black, now)?),
            running: is_running.then(|| Player(game.position().turn())),
        })
    }

    fn trouble(&self) -> Option<String> {
        if self.store().is_failing() {
            return Some(format!(
                "Moves are refused and the clocks stand still: {UNWRITABLE}."
            ));
        }
        self.engine_trouble
            .clone()
            .filter(|_| self.table.is_in_play())
    }
}
