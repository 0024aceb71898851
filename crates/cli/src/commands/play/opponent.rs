//! An engine that plays one side. It thinks on another thread, so that the clocks and keys stay alive.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use guarini_answers::{Error, Result};
use guarini_game::{Action, Game};
use guarini_play::Order;
use guarini_rules::{Color, Move};
use guarini_uci::{Engine, Level};

use super::Session;

#[derive(Debug, clap::Args)]
pub(super) struct OpponentArgs {
    /// Play against this UCI engine, such as stockfish
    #[arg(long, value_name = "PATH")]
    engine: Option<PathBuf>,

    /// The engine's colour [default: black, or its side in a resumed game]
    #[arg(long, value_name = "COLOUR", requires = "engine", ignore_case = true)]
    engine_plays: Option<Side>,

    /// The engine's strength, from 1 to 5
    #[arg(long, default_value = "3", requires = "engine", value_parser = level)]
    level: Level,
}

#[derive(Clone, Copy, Debug, clap::ValueEnum)]
enum Side {
    White,
    Black,
}

fn level(text: &str) -> Result<Level, String> {
    let level = text.parse().ok().and_then(Level::new);
    level.ok_or_else(|| format!("the levels are 1 to {}", Level::ALL.len()))
}

impl OpponentArgs {
    /// Starts the engine, if one is named. `resumed` is the game that it joins, if that has begun.
    pub(super) fn start(&self, resumed: Option<&Game>) -> Result<Option<Opponent>> {
        let Some(path) = &self.engine else {
            return Ok(None);
        };
        let mut engine =
            Engine::start(path).map_err(|why| Error::new(format!("{}: {why}", path.display())))?;
        let (name, level) = (engine.name().to_owned(), self.level);
        let color = match self.engine_plays {
            Some(Side::White) => Color::White,
            None if resumed.is_some_and(|game| game.setup().name(Color::White) == name) => {
                Color::White
            }
            Some(Side::Black) | None => Color::Black,
        };
        let ((questions, asked), (answering, answers)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            asked
                .iter()
                .try_for_each(|(game, now)| answering.send(engine.choose(&game, now, level)))
        });
        Ok(Some(Opponent {
            color,
            name,
            questions,
            answers,
            asked_at: None,
        }))
    }
}

#[derive(Debug)]
pub(super) struct Opponent {
    pub(super) color: Color,
    pub(super) name: String,
    questions: Sender<(Game, Duration)>,
    answers: Receiver<Result<Move, guarini_uci::Error>>,
    /// How many positions the game had when the engine was asked, until it has answered.
    asked_at: Option<usize>,
}

impl Opponent {
    /// Whether the game is waiting for it.
    pub(super) fn is_due(&self, session: &Session) -> bool {
        let game = session.game();
        let is_live = game.outcome().is_none() && !game.is_paused() && !session.is_held();
        (is_live && game.position().turn() == self.color) || game.has_open_offer(!self.color)
    }

    /// What it does now, if it has decided within `patience`. It declines every draw.
    pub(super) fn poll(
        &mut self,
        session: &Session,
        patience: Duration,
    ) -> Option<Result<Order, String>> {
        let game = session.game();
        if game.has_open_offer(!self.color) {
            return Some(Ok(Order::Act(self.color, Action::Decline)));
        } else if !self.is_due(session) {
            return None;
        }
        let positions = Some(game.positions().len());
        if self.asked_at.is_none() {
            self.questions.send((game.clone(), session.now())).ok()?;
            self.asked_at = positions;
        }
        let answer = self.answers.recv_timeout(patience).ok()?;
        let answer = answer.map(|chosen| Order::Act(self.color, Action::Move(chosen)));
        // Someone may have moved for it meanwhile.
        (self.asked_at.take() == positions).then(|| answer.map_err(|why| why.to_string()))
    }
}
