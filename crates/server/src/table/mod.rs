//! A game as it follows from its log: the seats, the board, the clocks and any rematch.

mod commands;
mod events;
mod log;

use std::time::Duration;

use axum::http::StatusCode;
use guarini_game::wire::Player;
use guarini_game::{Entry, Game, SavedGame};
use guarini_play::view::Both;
use guarini_rules::Color;

pub(crate) use self::commands::{Caller, Wish};
pub(crate) use self::events::{Event, Ply};
use self::log::{Damage, Fact, Line};
pub(crate) use self::log::{Holder, Occasion, Seat, Terms};
use crate::failure::{Failure, Result};
use crate::secret::{Digest, Secret};
use crate::store::Row;

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) id: Secret,
    pub(crate) terms: Terms,
    pub(crate) seats: Both<Option<Seat>>,
    pub(crate) game: Game,
    /// The seat that each player who wants a rematch would take in it.
    pub(crate) rematch_offers: Both<Option<Seat>>,
    pub(crate) has_rematch: bool,
    /// The uptime at which each side had moved, and the clocks started.
    started: Option<Duration>,
    key: Digest,
    log: Vec<Line>,
}

impl Table {
    /// A new game, with those players who are known.
    pub(crate) fn open(
        id: Secret,
        terms: Terms,
        seats: Both<Option<Seat>>,
        uptime: Duration,
    ) -> Result<Self> {
        let joined = Color::ALL
            .into_iter()
            .filter_map(|player| Some(Fact::Joined(Player(player), seats[player].clone()?)));
        let facts = [Fact::Opened(Box::new(terms))].into_iter().chain(joined);
        let lines = facts.map(|fact| Ok(Occasion::at(uptime).line(fact)));
        Self::follow(id, lines).map_err(damaged)
    }

    /// The game that these stored events describe.
    pub(crate) fn load(id: Secret, bodies: &[String]) -> Result<Self> {
        if bodies.is_empty() {
            return Err(Failure::new(StatusCode::NOT_FOUND, "there is no such game"));
        }
        Self::follow(
            id,
            bodies.iter().map(|body| Ok(serde_json::from_str(body)?)),
        )
        .map_err(damaged)
    }

    /// Goes back to just after event `number`.
    pub(crate) fn rewind(&mut self, number: usize) {
        let kept = self.log.drain(..=number).map(Ok);
        *self = Self::follow(self.id.clone(), kept).expect("the same log has been followed before");
    }

    fn follow(
        id: Secret,
        mut lines: impl Iterator<Item = Result<Line, Damage>>,
    ) -> Result<Self, Damage> {
        let first = lines.next().ok_or("its log is empty")??;
        let Fact::Opened(terms) = &first.fact else {
            return Err("its log does not begin with its terms".into());
        };
        let mut table = Self {
            key: id.digest(),
            id,
            terms: Terms::clone(terms),
            seats: Both::default(),
            game: terms.game("?", "?")?,
            rematch_offers: Both::default(),
            has_rematch: false,
            started: None,
            log: vec![first],
        };
        for line in lines {
            let line = line?;
            if let Fact::Played(entry) = &line.fact {
                table.game.append(entry.resolve(table.game.position())?)?;
            }
            table.note(line)?;
        }
        Ok(table)
    }

    /// Adds a line to the log. If it is an entry of the game, the game has it already.
    fn note(&mut self, line: Line) -> Result<(), Damage> {
        match &line.fact {
            Fact::Opened(_) => return Err("its log begins twice".into()),
            Fact::Joined(..) if !self.game.record().is_empty() => {
                return Err("a seat is taken during play".into());
            }
            Fact::Joined(player, seat) => {
                self.seats[player.0] = Some(seat.clone());
                let name = |player| self.seats[player].as_ref().map(|seat| seat.name.as_str());
                let [white, black] = Color::ALL
                    .map(|player| name(player).filter(|name| !name.is_empty()).unwrap_or("?"));
                self.game = self.terms.game(white, black)?;
            }
            Fact::Played(_) if self.game.positions().len() > 2 => {
                self.started
                    .get_or_insert(Duration::from_millis(line.at_ms));
            }
            Fact::Played(_) => {}
            Fact::RematchOffered(player, seat) => {
                self.rematch_offers[player.0] = Some(seat.clone())
            }
            Fact::RematchDeclined(_) => self.rematch_offers = Both::default(),
            Fact::RematchAgreed(_) => {
                (self.rematch_offers, self.has_rematch) = (Both::default(), true)
            }
        }
        self.log.push(line);
        Ok(())
    }

    fn add(&mut self, fact: Fact, occasion: Occasion) -> Result<()> {
        self.note(occasion.line(fact)).map_err(damaged)
    }

    fn add_entries(&mut self, entries: &[Entry], occasion: Occasion) -> Result<()> {
        for &entry in entries {
            self.add(Fact::Played(entry.into()), occasion)?;
        }
        Ok(())
    }

    /// Gives the free seat away.
    pub(crate) fn join(&mut self, seat: Seat, uptime: Duration) -> Result<Color> {
        let player = self
            .free_seat()
            .ok_or_else(|| Failure::conflict("both seats are taken"))?;
        if self.game.outcome().is_some() {
            return Err(Failure::conflict("the game was called off"));
        }
        self.add(Fact::Joined(Player(player), seat), Occasion::at(uptime))?;
        Ok(player)
    }

    /// Lets a flag fall.
    pub(crate) fn tick(&mut self, uptime: Duration) -> Result<()> {
        let fallen = self.game.tick(self.time(uptime)).to_vec();
        self.add_entries(&fallen, Occasion::at(uptime))
    }

    pub(crate) fn free_seat(&self) -> Option<Color> {
        Color::ALL
            .into_iter()
            .find(|&player| self.seats[player].is_none())
    }

    /// Whether both seats are taken and the game is not over.
    pub(crate) fn is_in_play(&self) -> bool {
        self.free_seat().is_none() && self.game.outcome().is_none()
    }

    /// The colour that `token` acts for.
    pub(crate) fn seat_of(&self, token: &Secret) -> Result<Color> {
        let holder = Holder::Token(token.digest());
        let holds = |&player: &Color| {
            self.seats[player]
                .as_ref()
                .is_some_and(|seat| seat.holder == holder)
        };
        Color::ALL.into_iter().find(holds).ok_or_else(|| {
            Failure::new(
                StatusCode::UNAUTHORIZED,
                "the token is not one of this game's",
            )
        })
    }

    /// The computer's level, if it sits in `player`'s seat.
    pub(crate) fn computer(&self, player: Color) -> Option<u8> {
        match self.seats[player].as_ref()?.holder {
            Holder::Computer(level) => Some(level),
            Holder::Token(_) => None,
        }
    }

    /// The number of the last event.
    pub(crate) fn last_number(&self) -> usize {
        self.log.len() - 1
    }

    /// The game's time. It stands at zero until each side has moved, and in a game with no clock.
    ///
    /// A command is timed as it arrives, so it can be overtaken by one that arrived just after it.
    pub(crate) fn time(&self, uptime: Duration) -> Duration {
        let started = self.started.filter(|_| self.terms.clock.is_some());
        let time = started.map_or(Duration::ZERO, |started| uptime.saturating_sub(started));
        let last = self.game.record().last();
        last.map_or(time, |last| time.max(last.time()))
    }

    /// The uptime at which a flag will fall, if a clock is running.
    pub(crate) fn deadline(&self) -> Option<Duration> {
        self.started?.checked_add(self.game.deadline()?)
    }

    /// The events from `first` on, ready to store.
    pub(crate) fn rows(&self, first: usize) -> Vec<Row> {
        let row = |(line, number)| Row {
            game: self.key,
            number,
            body: serde_json::to_string(line).expect("a line is plain data"),
        };
        self.log[first..].iter().zip(first..).map(row).collect()
    }

    pub(crate) fn pgn(&self, uptime: Duration) -> String {
        let mut saved = SavedGame::new(&self.game, self.time(uptime));
        saved.tags_mut().set("Date", &self.terms.date);
        if self.terms.chess960 {
            saved.tags_mut().set("Variant", "Chess960");
        }
        saved.to_string()
    }
}

fn damaged(why: Damage) -> Failure {
    Failure::internal(format!("the game is damaged: {why}"))
}
