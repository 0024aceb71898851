//! What a seated player may ask for: the commands of `guarini play`, and a few for playing apart.

use std::time::Duration;

use guarini_game::wire::Player;
use guarini_game::{Action, Event};
use guarini_play::view::Both;
use guarini_play::{Command, Order, Question};
use guarini_rules::Color;

use super::log::Fact;
use super::{Holder, Occasion, Seat, Table, Terms};
use crate::failure::{Failure, Result};
use crate::limits;
use crate::secret::{Digest, Secret};
use crate::store::Row;

const HELP: &str = "\
e4, Nf3, g1f3    make a move, in SAN or UCI
draw             claim a draw if that is right, or else offer or accept one
offer            offer a draw
accept, decline  answer the opponent's offer
claim [MOVE]     claim a draw by repetition or 50 moves, now or after MOVE
resign           resign: a loss, unless the opponent cannot mate
forfeit          give up the game in any position
abort            call the game off, before each side has moved
claim-win        win against an opponent who has been gone too long
rematch          offer or accept a rematch
decline-rematch  decline one, or take back the offer
moves, board, history, help";

/// Who gives a command.
#[derive(Clone, Debug)]
pub(crate) struct Caller {
    pub(crate) player: Color,
    /// The computer has none.
    pub(crate) token: Option<Secret>,
    /// How long a message takes there and back.
    pub(crate) lag: Duration,
}

/// A command that has been read, and is this player's to give.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Wish {
    Act(Action),
    ClaimWin,
    Rematch,
    DeclineRematch,
    Ask(Question),
}

impl Table {
    pub(crate) fn answer(&self, question: Question, uptime: Duration) -> String {
        match question {
            Question::Help => HELP.to_owned(),
            _ => question.answer(&self.game, self.time(uptime)),
        }
    }

    pub(crate) fn read(&self, player: Color, text: &str) -> Result<Wish> {
        match text.trim().to_ascii_lowercase().as_str() {
            "" => return Err(Failure::bad("the command is empty").in_field("command")),
            "claim-win" => return Ok(Wish::ClaimWin),
            "rematch" => return Ok(Wish::Rematch),
            "decline-rematch" => return Ok(Wish::DeclineRematch),
            _ if Command::named_player(text) == Some(!player) => {
                return Err(Failure::forbidden(format!(
                    "this seat is {player}'s, and cannot act for {}",
                    !player
                )));
            }
            _ => {}
        }
        match Command::parse_for(player, text, &self.game).map_err(Failure::refused)? {
            Command::Order(Order::Act(_, action)) => Ok(Wish::Act(action)),
            Command::Order(Order::Pause | Order::Resume) => Err(Failure::forbidden(
                "one side cannot stop or start the clocks",
            )),
            Command::Ask(question) => Ok(Wish::Ask(question)),
            Command::Quit => Err(Failure::refused(
                "`quit` does nothing here; `resign` or `abort` ends the game",
            )),
        }
    }

    /// The numbers of the first and last event that the command with this digest led to.
    pub(crate) fn events_of(&self, command: Digest) -> Option<(usize, usize)> {
        let last = self
            .log
            .iter()
            .rposition(|line| line.command == Some(command))?;
        let before = self.log[..last]
            .iter()
            .rposition(|line| line.command != Some(command))?;
        Some((before + 1, last))
    }

    pub(crate) fn act(
        &mut self,
        player: Color,
        action: Action,
        lag: Duration,
        occasion: Occasion,
    ) -> Result<()> {
        let is_empty_claim = |announced: Option<_>| {
            self.game.claims().is_empty()
                && announced.is_none_or(|made| !self.game.moves_to_claim().contains(&made))
        };
        match action {
            Action::Abort => {}
            _ if self.free_seat().is_some() && self.game.outcome().is_none() => {
                return Err(Failure::conflict(
                    "the game starts when both seats are taken",
                ));
            }
            Action::Offer if !self.game.has_open_offer(!player) => self.check_offers(player)?,
            Action::Claim(announced) if is_empty_claim(announced) => self.check_offers(player)?,
            _ => {}
        }
        let (now, lag) = (self.time(occasion.uptime), lag.min(limits::LAG));
        let entries = self
            .game
            .act_with_lag(player, action, now, lag)
            .map_err(Failure::refused)?
            .to_vec();
        self.add_entries(&entries, occasion)
    }

    fn check_offers(&self, player: Color) -> Result<()> {
        let draws = self.game.record().iter().filter(|entry| {
            matches!(*entry.event(), Event::Offered(by) | Event::ClaimRejected(by) if by == player)
        });
        let rematches = self
            .log
            .iter()
            .filter(|line| matches!(line.fact, Fact::RematchOffered(by, _) if by.0 == player));
        match draws.count() + rematches.count() {
            ..limits::OFFERS => Ok(()),
            _ => Err(Failure::refused(format!(
                "{player} has reached the limit of {} offers and wrong claims in a game",
                limits::OFFERS
            ))),
        }
    }

    /// Offers a rematch, or accepts one. Then it gives the new game's first events, to store with this one's.
    pub(crate) fn rematch(&mut self, caller: &Caller, occasion: Occasion) -> Result<Vec<Row>> {
        let player = caller.player;
        let seat = match &self.seats[player] {
            _ if self.has_rematch => Err("the rematch has begun"),
            _ if self.rematch_offers[player].is_some() => {
                Err("the offer of a rematch already stands")
            }
            Some(seat) if self.free_seat().is_none() && self.game.outcome().is_some() => Ok(seat),
            _ => Err("a rematch can follow only a game that two have finished"),
        };
        let seat = seat.map_err(Failure::refused)?;
        let holder = caller.token.as_ref().map_or(seat.holder, |token| {
            Holder::Token(token.for_rematch().digest())
        });
        let seat = Seat {
            holder,
            ..seat.clone()
        };
        let mut seats = Both::from_fn(|color: Color| self.rematch_offers[!color].clone());
        if seats[player].is_none() {
            self.check_offers(player)?;
            self.add(Fact::RematchOffered(Player(player), seat), occasion)?;
            return Ok(Vec::new());
        }
        seats[!player] = Some(seat);
        let terms = Terms {
            date: Terms::today(),
            ..self.terms.clone()
        };
        let next = Self::open(self.id.for_rematch(), terms, seats, occasion.uptime)?;
        self.add(Fact::RematchAgreed(Player(player)), occasion)?;
        Ok(next.rows(0))
    }

    pub(crate) fn decline_rematch(&mut self, player: Color, occasion: Occasion) -> Result<()> {
        if Color::ALL
            .iter()
            .all(|&by| self.rematch_offers[by].is_none())
        {
            return Err(Failure::refused("no rematch is on offer"));
        }
        self.add(Fact::RematchDeclined(Player(player)), occasion)
    }
}
